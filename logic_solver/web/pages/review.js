// A game to step through from any seat, with the chart and the coach's notes.

/** @import { Child, Coaching, Replay } from "./types" */

import { prompt, rankPad, tableView } from "./board.js";
import { chancesChart } from "./chart.js";
import { button, draw, h } from "./dom.js";
import { proofView } from "./help.js";
import { toast } from "./notices.js";
import { download, switcher, topBar } from "./parts.js";
import { request } from "./server.js";
import { plural } from "./words.js";

/** @typedef {{back: string, log?: string}} Links */

const ONLOOKER = "table";

/**
 * @param {string} key
 * @param {string} path
 * @param {Links} links
 * @param {AbortSignal} leaving
 */
export function reviewPage(key, path, links, leaving) {
  return new ReviewPage(key, path, links, leaving).lookFrom("");
}

class ReviewPage {
  /** @type {Replay | null} */
  #replay = null;
  /** The notes, or else what to say in their place. @type {Coaching | string} */
  #coaching = "";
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
    this.#coaching = replay.viewer
      ? "The coach is going over the game…"
      : "Choose a player for the coach's notes.";
    this.#show();
    if (!replay.viewer) return;
    const coaching = await this.fetch("coaching", replay.viewer).catch((error) => error.message);
    if (this.#replay !== replay) return;
    this.#coaching = coaching;
    this.#show();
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
          this.#notes(steps.map((step) => step.line)),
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

  /** @param {number[]} lines */
  #notes(lines) {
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
      chancesChart(coaching, lines, this.#step),
      point && note(point.line, "The turning point", said(point.moves.join("; "), point.reason)),
      coaching.passed_up.map((call) =>
        note(
          call.since,
          call.safe ? "A safe call passed up" : "A good gamble passed up",
          h("p", {}, call.reason),
        ),
      ),
      coaching.could_have_known.map(({ line, move, since, proof }) => {
        const when = since ? `after line ${since}` : "from the deal";
        const unfolding = h(
          "details",
          {},
          h("summary", {}, `${proof.conclusion} It was clear ${when}.`),
          proofView(proof),
        );
        return note(line, "It could have been known", h("p", { class: "quoted" }, move), unfolding);
      }),
      coaching.costliest.map(({ line, move, better, reason }) =>
        note(line, "There was a better move", said(move, `Better: ${better}. ${reason}`)),
      ),
      coaching.best.map(({ line, move, instead_of, reason }) =>
        note(line, "Well played", said(move, `It beats ${instead_of}. ${reason}`)),
      ),
    ];
  }
}
