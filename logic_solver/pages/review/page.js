// A game to step through from any seat, with the chart and the coach's notes.

/** @import { Child, Coaching, Moment, Replay } from "../shared/types" */

import { fetchPuzzle } from "../puzzles/page.js";
import { button, draw, h } from "../shared/dom.js";
import { openSheet, toast } from "../shared/notices.js";
import { download, entry, switcher, topBar } from "../shared/parts.js";
import { proofsOnTheTable } from "../shared/proof.js";
import { request } from "../shared/server.js";
import { prompt, rankPad, tableView } from "../shared/table.js";
import { plural } from "../shared/words.js";
import { solvingPage } from "../solve/page.js";
import { raceChart } from "./chart.js";

/** @typedef {{back: string, here: string, log?: string}} Links */

const ONLOOKER = "table";

/**
 * @param {string} key
 * @param {string} path
 * @param {Links} links
 * @param {string[]} address after `links.here`: whose seat, and for a puzzle its line and any card
 * @param {AbortSignal} leaving
 */
export async function reviewPage(key, path, links, address, leaving) {
  const [viewer = "", line, card] = address.map(decodeURIComponent);
  if (!line) return new ReviewPage(key, path, links, leaving).lookFrom(viewer);
  const source = { viewer, line: Number(line), card };
  const { puzzle, help } = await fetchPuzzle(key, `${path}/puzzle`, source);
  const back = `${links.here}/${address[0]}`;
  const title = card ? `What is ${card}?` : "Name every card";
  solvingPage(puzzle, { title, back, onward: { words: "Review", href: back }, ...help }, leaving);
}

class ReviewPage {
  /** @type {Replay | null} */
  #replay = null;
  /** The notes, or else what to say in their place. @type {Coaching | string} */
  #coaching = "";
  /** The layouts left at each step, for the seats fetched so far. @type {Map<string, number[]>} */
  #race = new Map();
  #step = 0;
  /** @type {number | null} */
  #selected = null;

  /**
   * @param {string} key
   * @param {string} path
   * @param {Links} links
   * @param {AbortSignal} leaving
   */
  constructor(key, path, links, leaving) {
    this.links = links;
    this.leaving = leaving;
    this.fetch = (/** @type {string} */ part, name = "") =>
      request(key, `${path}/${part}${name && `?as=${encodeURIComponent(name)}`}`);
  }

  /** @param {string} name */
  async lookFrom(name) {
    /** @type {Replay} */
    const replay = await this.fetch("steps", name);
    this.#replay = replay;
    this.#enter(replay);
    // So that going back from a puzzle comes to the same seat.
    if (name && !this.leaving.aborted)
      history.replaceState(null, "", `${this.links.here}/${encodeURIComponent(name)}`);
    this.#coaching = replay.viewer
      ? "The coach is going over the game…"
      : "Choose a player for the coach's notes.";
    this.#show();
    // The chart can do without a seat that fails to come.
    await this.#fetchTheRace(replay).catch(() => {});
    if (!replay.viewer || this.#replay !== replay) return;
    const coaching = await this.fetch("coaching", replay.viewer).catch((error) => error.message);
    if (this.#replay !== replay) return;
    this.#coaching = coaching;
    this.#show();
  }

  /** @param {Replay} replay */
  async #fetchTheRace(replay) {
    for (const name of replay.seats) {
      if (this.#race.has(name) || this.#replay !== replay || this.leaving.aborted) continue;
      this.#enter(await this.fetch("steps", name));
      this.#show();
    }
  }

  /** @param {Replay} replay */
  #enter({ viewer, steps }) {
    const layouts = steps.map((step) => step.layouts);
    if (viewer) this.#race.set(viewer, layouts);
  }

  /** @param {number} step */
  #goTo(step) {
    this.#step = step;
    this.#selected = null;
    this.#show();
  }

  #show() {
    if (!this.#replay || this.leaving.aborted) return;
    const { seats, viewer, steps } = this.#replay;
    const { board, event, layouts, line } = steps[this.#step];
    const selected = this.#selected;
    const onTap = (/** @type {number} */ position) => {
      this.#selected = position === selected ? null : position;
      this.#show();
    };
    const centre =
      selected === null
        ? [
            h("p", { class: "quiet" }, line ? `Line ${line}` : "The deal"),
            h(
              "p",
              { class: "prompt", "aria-live": "polite" },
              event?.text ?? "Step through with the arrows.",
            ),
            h(
              "p",
              {},
              layouts === 1 ? "Every card is known." : `${plural(layouts, "layout")} left`,
            ),
          ]
        : [prompt(board.cards[selected].name), rankPad(board.ranks, board.cards[selected], null)];
    /** @type {[string, string][]} */
    const viewers = [
      ...seats.map((name) => /** @type {[string, string]} */ ([name, name])),
      [ONLOOKER, "Onlooker"],
    ];
    const save = () => this.fetch("text").then(({ file, text }) => download(file, text), toast);
    draw(
      topBar("Review", this.links.back, button("Download", save)),
      h(
        "div",
        { class: "review" },
        h(
          "div",
          { class: "game" },
          tableView(board, { onTap, selected, latest: event?.position }, centre),
          this.#stepper(steps.length),
        ),
        h(
          "div",
          { class: "stack" },
          switcher("As seen by", viewers, viewer ?? ONLOOKER, (name) =>
            this.lookFrom(name).catch(toast),
          ),
          this.#race.size > 0 && raceChart(this.#race, board.players, this.#step),
          this.#notes(steps),
          this.links.log &&
            h("a", { class: "button", href: this.links.log }, "Mend it, or deal again"),
        ),
      ),
    );
  }

  /** @param {number} steps */
  #stepper(steps) {
    const step = this.#step;
    const oninput = (/** @type {Event} */ event) =>
      this.#goTo(Number(/** @type {HTMLInputElement} */ (event.target).value));
    return h(
      "div",
      { class: "stepper" },
      button("‹", () => this.#goTo(Math.max(0, step - 1)), {
        "aria-label": "Previous move",
        "data-repeats": true,
      }),
      h("input", {
        type: "range",
        min: 0,
        max: steps - 1,
        value: step,
        oninput,
        "aria-label": "Move",
      }),
      button("›", () => this.#goTo(Math.min(steps - 1, step + 1)), {
        "aria-label": "Next move",
        "data-repeats": true,
      }),
    );
  }

  /** @param {Moment} moment */
  #addressOf({ line, card }) {
    const parts = [this.#replay?.viewer ?? "", line, ...(card ? [card] : [])];
    return [this.links.here, ...parts.map(encodeURIComponent)].join("/");
  }

  /** @param {Moment | null} moment */
  #puzzleLink(moment) {
    return moment && h("a", { class: "button", href: this.#addressOf(moment) }, "Try the puzzle");
  }

  /** @param {Replay["steps"]} steps */
  #notes(steps) {
    const lines = steps.map((step) => step.line);
    const coaching = this.#coaching;
    if (typeof coaching === "string") return h("p", { class: "quiet" }, coaching);
    /** @type {(line: number, title: string, ...details: Child[]) => HTMLElement} */
    const note = (line, title, ...details) => {
      const look = () => {
        this.#goTo(Math.max(0, lines.indexOf(line)));
        scrollTo(0, 0);
      };
      const heading = h(
        "div",
        { class: "spread" },
        h("h2", {}, title),
        button(line ? `Line ${line}` : "Deal", look),
      );
      return h("section", { class: "panel stack" }, heading, details);
    };
    const said = (/** @type {string} */ move, /** @type {string} */ reason) => [
      h("p", { class: "quoted" }, move),
      h("p", {}, reason),
    ];
    const point = coaching.turning_point;
    return [
      coaching.suspicions.map(({ line, text }) =>
        note(line, "CHECK FIRST: this line looks mistyped", h("p", { class: "warning" }, text)),
      ),
      point && note(point.line, "The turning point", said(point.moves.join("; "), point.reason)),
      coaching.passed_up.map((call) =>
        note(
          call.since,
          call.safe ? "A safe call passed up" : "A good gamble passed up",
          h("p", {}, call.reason),
          this.#puzzleLink(call.puzzle),
        ),
      ),
      coaching.could_have_known.map(({ line, move, card, since, proof, puzzle }) => {
        const { board } = steps[Math.max(0, lines.indexOf(since))];
        const when = atLine(since);
        const showWhy = () => openSheet(`${card}, ${when}`, proofsOnTheTable(board, [proof], card));
        return note(
          line,
          "It could have been known",
          h("p", { class: "quoted" }, move),
          // The conclusion would spoil the puzzle.
          h(
            "p",
            {},
            puzzle
              ? `${card} could have been worked out ${atLine(puzzle.line)}.`
              : `${proof.conclusion} It was clear ${when}.`,
          ),
          h("div", { class: "pair" }, this.#puzzleLink(puzzle), button("Show why", showWhy)),
        );
      }),
      coaching.costliest.map(({ line, move, better, reason }) =>
        note(line, "There was a better move", said(move, `Better: ${better}. ${reason}`)),
      ),
      coaching.best.map(({ line, move, instead_of, reason }) =>
        note(line, "Well played", said(move, `It beats ${instead_of}. ${reason}`)),
      ),
      coaching.moments.length > 0 && h("h2", {}, "Puzzles from this game"),
      coaching.moments.map((moment) =>
        entry(
          this.#addressOf(moment),
          `${moment.card ?? "Every card"}, ${moment.level}`,
          moment.reason,
        ),
      ),
    ];
  }
}

/** @param {number} line */
function atLine(line) {
  return line ? `after line ${line}` : "at the deal";
}
