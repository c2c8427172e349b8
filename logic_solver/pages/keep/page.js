// Keeping a real game: each move is tapped in, and the odds follow.

/** @import { Ask, Move, NotebookView, TurnsView, WatchLog } from "../shared/types" */
/** @import { Act } from "../shared/mending.js" */

import { PileSetUp } from "../piles/set-up.js";
import { askWhatIsLeftOpen, PileTable } from "../piles/table.js";
import { button, classes, draw, focusThePrompt, h } from "../shared/dom.js";
import { moveInWords, showAdvice } from "../shared/help.js";
import { hostKey } from "../shared/memory.js";
import { checkView, faultView, fromASheet, showLog } from "../shared/mending.js";
import { openSheet, speak, toast } from "../shared/notices.js";
import { topBar } from "../shared/parts.js";
import { WatchedGame, request } from "../shared/server.js";
import { prompt, rankPad, tableView, verdictLine } from "../shared/table.js";
import { plural, sentence, titleOf } from "../shared/words.js";
import { safeScreen, showDeclaring } from "./declaring.js";
import { aboutACard } from "./moves.js";
import { SetUp } from "./set-up.js";

/**
 * @param {string} file
 * @param {AbortSignal} leaving
 */
export function keepPage(file, leaving) {
  return new KeepPage(file, leaving).game.watch();
}

class KeepPage {
  /** The card and the rank that have been tapped so far. @type {Move} */
  #move = {};
  /** True while a trial move is being entered, and then its result. @type {boolean | TurnsView} */
  #whatIf = false;
  /** @type {SetUp | null} */
  #setUp = null;
  /** @type {PileSetUp | null} */
  #pileSetUp = null;
  /** @type {PileTable | null} */
  #pileTable = null;
  #token = "";
  #log = "";
  #tips = "";
  #isPastTheSafeScreen = false;

  /**
   * @param {string} file
   * @param {AbortSignal} leaving
   */
  constructor(file, leaving) {
    this.file = file;
    this.title = titleOf(file);
    /** @type {WatchedGame<WatchLog>} */
    this.game = new WatchedGame(hostKey(), { type: "watch_log", file }, leaving, (state) =>
      this.#onState(state),
    );
  }

  /** @param {NotebookView} state */
  #onState(state) {
    if (state.token === this.#token) return;
    const wasWatching = Boolean(this.#token);
    this.#token = state.token;
    const log = state.lines.join("\n");
    if (log !== this.#log) this.#setUp = this.#pileSetUp = null;
    this.#log = log;
    this.#move = {};
    this.#whatIf = this.#isPastTheSafeScreen = false;
    this.#tips = "";
    this.#pileTable = state.stage === "piles" ? new PileTable(this.file, state, this.#act) : null;
    if (state.next_file && wasWatching)
      location.hash = `keep/${encodeURIComponent(state.next_file)}`;
    if (state.stage === "turns") {
      const { verdict } = state.chances;
      const news = { safe: "Safe to declare.", check: "Check first.", not_safe: state.board.due };
      speak(`${state.last?.text ?? ""} ${news[verdict]}`);
      if (verdict === "safe" && !state.board.winners.length && wasWatching)
        navigator.vibrate?.(200);
      this.#fetchTips(state).catch(() => {}); // tips are optional, and Advice shows any error
    }
    this.#show();
  }

  /** @param {TurnsView} state */
  async #fetchTips(state) {
    const questions = state.to_advise.map((decision) => this.#ask({ type: "advise", decision }));
    const best = (await Promise.all(questions)).map((advice) => advice.options[0]);
    const tip = best.find((option) => option.move !== "wait");
    if (tip && state.token === this.#token && !this.game.leaving.aborted) {
      this.#tips = `Advice: ${moveInWords(tip)}${tip.declaration ? ", as a gamble" : ""}`;
      this.#show();
    }
  }

  /** @type {Ask} */
  #ask = (question) => request(hostKey(), { ...question, file: this.file });

  /** @type {Act} */
  #act = async (action, token = this.#token) => {
    try {
      const reply = await this.game.act({ type: "keep", file: this.file, token, action });
      if (reply?.stale) toast("The game had moved on. Look again before you tap.");
      const supposed = reply?.supposed;
      if (supposed?.stage === "turns") {
        this.#move = {};
        this.#after(() => (this.#whatIf = supposed));
      }
      if (reply?.left_open) askWhatIsLeftOpen(reply.left_open, action, reply.state, this.#act);
      if (reply?.mending) openSheet("Mend it", faultView(reply.mending, reply.state, this.#act));
      if (reply?.error) openSheet("Not saved", faultView(reply.error, reply.state, this.#act));
    } catch (error) {
      toast(error);
    }
  };

  /** @param {() => unknown} change */
  #after(change) {
    change();
    this.#show();
  }

  /** @param {Move} move */
  #choose = (move) => {
    this.#after(() => (this.#move = move));
    if (move.position !== undefined) focusThePrompt();
  };

  #show() {
    const state = this.game.state;
    if (state?.stage === "set-up") {
      this.#setUp ??= new SetUp(state, (statements) => this.#act({ type: "set_up", statements }));
      this.#setUp.show();
    } else if (state?.stage === "pile set-up") {
      this.#pileSetUp ??= new PileSetUp(state, (statements) =>
        this.#act({ type: "set_up", statements }),
      );
      this.#pileSetUp.show();
    } else if (state?.stage === "piles") {
      this.#pileTable?.show();
    } else if (state?.stage === "faulty") {
      const log = button("Open the log", () => showLog(this.file, state, this.#act));
      const body = h("div", { class: "stack" }, faultView(state.fault, state, this.#act), log);
      draw(topBar("This log needs mending", "#"), body);
    } else if (
      state?.chances.layouts === 1 &&
      !state.board.winners.length &&
      !this.#isPastTheSafeScreen
    ) {
      draw(
        safeScreen(state, this.#act, () => this.#after(() => (this.#isPastTheSafeScreen = true))),
      );
    } else if (state) {
      this.#showTable(state);
    }
  }

  /** @param {TurnsView} state */
  #showTable(state) {
    const supposed = typeof this.#whatIf === "object" ? this.#whatIf : null;
    const { board, chances, last } = supposed ?? state;
    const onTap = (/** @type {number} */ position) =>
      this.#choose(position === this.#move.position ? {} : { position });
    const targets = supposed ? [] : state.playable;
    const handling = { onTap, targets, selected: this.#move.position, latest: last?.position };
    draw(
      topBar(
        this.title,
        "#",
        button("Log", () => showLog(this.file, state, this.#act)),
      ),
      h(
        "div",
        { class: classes("game", supposed && "supposed"), "data-key": "game" },
        supposed ? supposedLine(supposed) : verdictLine(chances),
        h(
          "div",
          {},
          state.notes
            .filter((note) => !note.startsWith("line ")) // those are shown in the log sheet
            .map((note) => h("p", { class: "quiet" }, `${sentence(note)}.`)),
        ),
        tableView(board, handling, supposed ? this.#supposedCentre(supposed) : this.#centre(state)),
        this.#toolbar(state),
      ),
    );
  }

  /** @param {TurnsView} state */
  #toolbar(state) {
    const isOver = { disabled: state.board.phase === "over" };
    const toggleWhatIf = () =>
      this.#after(() => {
        this.#whatIf = !this.#whatIf;
        this.#move = {};
      });
    return h(
      "nav",
      { class: "toolbar", "aria-label": "Tools" },
      this.#whatIf // it takes back the trial, and no real move
        ? button("Undo", toggleWhatIf)
        : button("Undo", () => this.#act({ type: "undo" }), { disabled: !canUndo(state) }),
      button("What if", toggleWhatIf, { ...isOver, "aria-pressed": String(Boolean(this.#whatIf)) }),
      button("Advice", () => showAdvice(this.#ask), isOver),
      button("Declare", () => showDeclaring(state, this.#act), isOver),
    );
  }

  /** @param {TurnsView} supposed */
  #supposedCentre({ board, last }) {
    const { position } = this.#move;
    const back = button("Back to the game", () => this.#after(() => (this.#whatIf = false)));
    if (position === undefined) return [prompt("What if"), h("p", {}, last?.text), back];
    const card = board.cards[position];
    return [prompt(card.name), rankPad(board.ranks, card, null), back];
  }

  /** @param {TurnsView} state */
  #centre(state) {
    const { position } = this.#move;
    if (position !== undefined) {
      const enter = (/** @type {string} */ text) =>
        this.#act(this.#whatIf ? { type: "what_if", text } : { type: "enter", text });
      return aboutACard(
        state,
        { ...this.#move, position },
        { choose: this.#choose, enter, ask: this.#ask },
      );
    }
    const { board, last, learnt } = state;
    if (board.phase === "over") {
      return [
        prompt(board.due),
        h("a", { class: "button", href: `#review/${encodeURIComponent(this.file)}` }, "Review"),
        button("Next deal", () => this.#act({ type: "next_deal" }), { class: "primary" }),
      ];
    }
    const deduced = learnt.filter((card) => card.status === "deduced");
    const showCalls = () => this.#after(() => (this.#isPastTheSafeScreen = false));
    // A question waits behind a button, since in full it would push a row off the screen.
    const check = state.checks.find((each) => each.is_a_suspicion || state.chances.layouts > 1);
    const title = check?.is_a_suspicion
      ? `Check line ${check.line}`
      : "While you wait: check a row";
    const showCheck = () =>
      check && openSheet(title, checkView(check, fromASheet(state, this.#act)));
    return [
      h("p", { class: "quiet" }, last?.text),
      deduced.length > 0 &&
        h(
          "p",
          { class: "news" },
          `Now certain: ${deduced.map((c) => `${c.name} is ${c.answer}`).join(", ")}`,
        ),
      prompt(this.#whatIf ? "Tap in the move to try" : board.due),
      check &&
        !this.#whatIf &&
        button(title, showCheck, { class: classes(check.is_a_suspicion && "warning") }),
      // It is always there, or a late tip would replace the button below while it is being pressed.
      h("p", { class: "tip" }, this.#tips),
      state.chances.layouts === 1 && button("Show the calls", showCalls, { class: "primary" }),
      !this.#whatIf &&
        state.offers.includes("skip") &&
        button("I missed it", () => this.#act({ type: "skip" }), { class: "lesser" }),
    ];
  }
}

/** Before the first move, Undo would remove the set-up. @param {TurnsView} state */
function canUndo(state) {
  return state.last !== null && state.offers.includes("undo");
}

/** It never says SAFE, since the move has not been made. @param {TurnsView} supposed */
function supposedLine({ chances }) {
  const left = chances.layouts === 1 ? "All would be known" : plural(chances.layouts, "layout");
  return h("p", { class: "verdict" }, h("b", {}, "WHAT IF"), ` ${left} · not saved`);
}
