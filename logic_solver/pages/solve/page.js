// The solving board, for any puzzle: in the web app, in a drill, and in the booklet.

/** @import { Posed, Proof, Setting } from "../shared/types" */
/** @import { Tool } from "./keys.js" */

import { button, draw, focusThePrompt, h } from "../shared/dom.js";
import { closeSheet, openSheet, speak, toast } from "../shared/notices.js";
import { topBar } from "../shared/parts.js";
import { rowsView, writingInWords } from "../shared/rows.js";
import { chanceField, keypad, scrollReadingTo, toolsView } from "./controls.js";
import { Hinting, Objection } from "./hints.js";
import { cluesView, howToSolve, legendView } from "./instructions.js";
import { blankBeside, listenToKeys } from "./keys.js";
import { isComplete, mistakesIn, toGo, verdictOn } from "./marking.js";
import { Solution } from "./solution.js";
import { Work } from "./work.js";

/**
 * @param {Posed} puzzle
 * @param {Setting} setting
 * @param {AbortSignal} leaving
 */
export function solvingPage(puzzle, setting, leaving) {
  if (!leaving.aborted) new SolvingPage(puzzle, setting, leaving).show();
}

class SolvingPage {
  #isPencil = false;
  /** The board as it was at the last check. That holds until the board changes. */
  #checked = "";
  #verdict = "";
  /** While it is being read. @type {Solution | null} */
  #solution = null;
  /** Presses of Hint wait their turn. */
  #presses = Promise.resolve();

  /**
   * @param {Posed} puzzle
   * @param {Setting} setting
   * @param {AbortSignal} leaving
   */
  constructor(puzzle, setting, leaving) {
    this.puzzle = puzzle;
    this.setting = setting;
    this.leaving = leaving;
    this.work = new Work(puzzle);
    this.hinting = new Hinting(this.work, setting.hint, this.show);
    this.objection = new Objection(this.work, this.show);
    this.selected = toGo(this.work)[0] ?? puzzle.wanted[0];
    const move = (/** @type {number} */ down, /** @type {number} */ along) =>
      this.#pick(blankBeside(puzzle, this.selected, down, along));
    const isListening = () => !this.#solution;
    listenToKeys(puzzle, { isListening, write: this.#write, use: this.#use, move }, leaving);
    // Another tab may have the same puzzle open.
    addEventListener("storage", ({ key }) => key === puzzle.key && this.show(), {
      signal: leaving,
    });
    document.addEventListener("visibilitychange", this.show, { signal: leaving });
  }

  /** The focus goes with the selection, so the keys never write on another card. */
  #select(/** @type {string} */ card) {
    this.selected = card;
    this.show();
    focusThePrompt();
  }

  #deselectStep() {
    this.hinting.deselectStep();
    this.objection.deselectStep();
  }

  #pick = (/** @type {string} */ card) => {
    this.#deselectStep();
    this.#select(card);
  };

  #write = (/** @type {string} */ rank) => {
    const { work, selected } = this;
    const changed = this.#isPencil
      ? work.toggleMark(selected, rank)
      : work.fill({ [selected]: rank });
    this.#afterAChange([selected]);
    return changed;
  };

  #use = (/** @type {Tool} */ tool) => {
    if (tool === "undo") this.#afterAChange(this.work.undo());
    else if (tool === "redo") this.#afterAChange(this.work.redo());
    else if (tool === "check") this.#check();
    else if (tool === "hint") this.#presses = this.#presses.then(this.#hint).catch(toast);
    else if (tool === "erase") {
      this.work.erase(this.selected, this.#isPencil);
      this.#afterAChange([this.selected]);
    } else {
      this.#isPencil = !this.#isPencil;
      this.show();
    }
  };

  /** @param {string[]} changed */
  #afterAChange(changed) {
    this.#deselectStep();
    const card = this.puzzle.cards.find(({ name }) => changed.includes(name));
    if (card) speak(`${card.name}, ${writingInWords(card, this.work.writing[card.name])}`);
    this.#pointTo(card?.name);
  }

  /** Select it, but leave the focus on a tool that may be pressed again. @param {string} [card] */
  #pointTo(card) {
    if (card && document.activeElement?.matches(".slot")) return this.#select(card);
    this.selected = card ?? this.selected;
    this.show();
  }

  get #board() {
    return JSON.stringify([this.work.entries, this.work.chance]);
  }

  #check = () => {
    this.#checked = this.#board;
    this.show();
    scrollReadingTo(".finding");
  };

  #hint = async () => {
    if (isComplete(this.work)) return this.#check();
    this.#checked = "";
    const { kind, card } = await this.hinting.press();
    this.#pointTo(card);
    if (kind === "mistake") return this.#check();
    scrollReadingTo(isComplete(this.work) ? ".finding" : ".latest");
  };

  #showMore = () => {
    const startAgain = () => {
      closeSheet();
      this.work.startAgain();
      this.#afterAChange([]);
      toast("The board is clear. Undo brings your work back.");
    };
    const isOver = this.work.gaveUp || isComplete(this.work);
    const giveUp = () =>
      openSheet(
        "Give up?",
        h("p", {}, "Your own entries are kept, but the puzzle will not count as solved."),
        button("Show the solution", this.#showSolution, { class: "primary" }),
      );
    openSheet(
      this.setting.title,
      h(
        "div",
        { class: "pair" },
        button("Start again", startAgain, { disabled: this.work.isBlank }),
        isOver ? button("The solution", this.#showSolution) : button("Give up", giveUp),
      ),
      this.setting.extras,
      howToSolve(),
      this.puzzle.id && [h("h3", {}, "This puzzle's id"), h("p", { class: "id" }, this.puzzle.id)],
    );
  };

  #showSolution = () => this.setting.solution().then(this.#openSolution, toast);

  #openSolution = (/** @type {Proof[]} */ proofs) => {
    if (this.leaving.aborted) return;
    closeSheet();
    if (!isComplete(this.work)) this.work.giveUp();
    this.#solution = new Solution(this.work, proofs, this.show);
    this.show();
    focusThePrompt();
  };

  #closeSolution = () => {
    this.#solution = null;
    this.show();
  };

  show = () => {
    if (this.leaving.aborted) return;
    const { work, setting } = this;
    if (this.#checked !== this.#board) this.#checked = "";
    setting.onWork?.(work);
    const verdict = verdictOn(work, Boolean(this.#checked));
    const clues = button("Clues", () => scrollReadingTo(".clues", true));
    draw(
      h(
        "div",
        { class: "solving", "data-key": this.#solution ? "solution" : "board" },
        topBar(setting.title, setting.back, clues, button("More", this.#showMore)),
        this.#solution?.view(this.#closeSolution, this.#onward()) ?? this.#boardView(verdict),
      ),
    );
    if (verdict && verdict !== this.#verdict) scrollReadingTo(".finding");
    this.#verdict = verdict;
  };

  #onward() {
    const { onward } = this.setting;
    return onward && h("a", { class: "button primary", href: onward.href }, onward.words);
  }

  /** @param {string} verdict */
  #boardView(verdict) {
    const { puzzle, work, hinting, objection, selected } = this;
    const { writing } = work;
    const isOver = isComplete(work);
    const wrong = this.#checked ? mistakesIn(work) : [];
    const typeChance = (/** @type {string} */ typed) => {
      work.typeChance(typed);
      this.show();
    };
    return [
      rowsView(puzzle, {
        writing,
        wrong,
        ...(objection.onTheTable ?? (wrong.length ? { lit: wrong } : hinting.onTheTable)),
        asked: puzzle.kind === "card" ? puzzle.wanted[0] : null,
        selected,
        select: this.#pick,
      }),
      h(
        "div",
        { class: "reading stack", role: "region", "aria-label": "Hints and clues", tabindex: 0 },
        h(
          "div",
          { class: "news-of-the-board", "aria-live": "polite" },
          verdict &&
            h(
              "div",
              { class: `finding spread ${isOver ? "over" : ""}` },
              h("p", {}, verdict),
              isOver &&
                h(
                  "div",
                  { class: "spread" },
                  button("See why", this.#showSolution),
                  this.#onward(),
                ),
            ),
          isOver &&
            this.setting.afterwards &&
            h("div", { class: "spread" }, this.setting.afterwards()),
          objection.view() ?? (!wrong.length && hinting.view()),
        ),
        h("p", {}, h("b", {}, puzzle.task), work.isBlank && " Tap a dark card, and then its rank."),
        puzzle.chance && chanceField(work, typeChance, this.#check),
        h("p", {}, puzzle.rules),
        legendView(puzzle),
        cluesView(puzzle, selected),
      ),
      h(
        "div",
        { class: "controls" },
        keypad(puzzle.ranks, this.#isPencil ? writing[selected].marks : null, this.#write),
        toolsView(work, this.#isPencil, hinting.nextPress, this.#use),
      ),
    ];
  }
}
