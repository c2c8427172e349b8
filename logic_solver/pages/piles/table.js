// Keeping Hearts, Rummy or Casino: the picker for the next move, and under it what is known.

/** @import { Grid, LeftOpen, Notebook, Piles, Tap } from "../shared/types" */
/** @import { Act } from "../shared/mending.js" */

import { button, draw, h, redraw } from "../shared/dom.js";
import { fromASheet, showLog } from "../shared/mending.js";
import { openSheet, speak } from "../shared/notices.js";
import { topBar } from "../shared/parts.js";
import { prompt } from "../shared/table.js";
import { percent, sentence } from "../shared/words.js";
import { Picker, keyRows } from "./picker.js";
import { NOT_SURE, STRICT, howWePlay, ruleSwitches } from "./set-up.js";
import { withSuits } from "./suits.js";

const MOST_COLUMNS = 7; // that fit side by side on a phone

/** It shows one state of the log. Each new state gets a new one. */
export class PileTable {
  /**
   * @param {string} file
   * @param {Piles} state
   * @param {Act} act
   */
  constructor(file, state, act) {
    this.file = file;
    this.state = state;
    this.act = act;
    const enter = (/** @type {string} */ text) => act({ action: "enter", text });
    this.picker = new Picker(state.question, state.moves, enter, () => this.show());
    speak(`${state.last ?? ""}. ${state.question}`);
  }

  show() {
    const { file, state, act } = this;
    const text = (/** @type {string} */ words) => withSuits(words, state.players);
    const views = (/** @type {Piles["headlines"]} */ lines) =>
      lines.map((line) => h("p", { class: line.is_warning && "warning" }, text(line.text)));
    const others = state.headlines.filter((line) => !line.is_for_the_move);
    const facts = others.filter((line) => !line.is_warning);
    const grids = (/** @type {boolean} */ forTheMove) =>
      state.sections
        .filter((grid) => grid.is_for_the_move === forTheMove)
        .map((grid) => gridView(grid, state.players));
    const hasHands = Object.keys(state.whereabouts).length > 0;
    draw(
      topBar(
        sentence(state.game),
        "#",
        button("Log", () => showLog(file, state, act)),
      ),
      h(
        "div",
        { class: "stack piles", "data-key": "piles" },
        state.last && h("p", { class: "quiet" }, "Saved: ", text(state.last)),
        latestNotes(state).map((note) => h("p", { class: "warning" }, text(note))),
        !hasHands && state.scores.length > 0 && scoreView(state),
        state.winners.length > 0 && [
          prompt(`${state.winners.join(" and ")} won`),
          button("New game", () => act({ action: "next_deal" }), { class: "primary" }),
        ],
        views(state.headlines.filter((line) => line.is_for_the_move)),
        state.suspected_rule &&
          button(`Add ${state.suspected_rule}`, () =>
            act({ action: "enter", text: state.suspected_rule }),
          ),
        state.moves.length > 0 && h("div", { class: "stack picker" }, this.picker.view()),
        views(others.filter((line) => line.is_warning)),
        grids(true),
        facts.length > 0 && h("div", { class: "panel" }, views(facts)),
        grids(false),
      ),
      h(
        "nav",
        { class: "toolbar", "aria-label": "Tools" },
        button("Undo", () => act({ action: "undo" }), { disabled: !state.last }),
        button("Cards", () => showWhereabouts(state), { disabled: !hasHands }),
        button("Score", () => openSheet("Score", scoreView(state))),
        button("Rules", () => showHouseRules(state, act)),
      ),
    );
  }
}

/** Notes on the last line only. The log sheet has the rest. @param {Piles} state */
function latestNotes({ notes, lines }) {
  return notes.filter((note) => note.startsWith(`line ${lines.length}:`)).map(sentence);
}

/**
 * Columns that do not fit go in a further table below.
 * @param {Grid} grid
 * @param {string[]} names
 */
function gridView({ title, columns, rows }, names) {
  const bands = Math.ceil(columns.length / MOST_COLUMNS);
  const width = Math.ceil(columns.length / bands);
  const tables = Array.from({ length: bands }, (_, band) => {
    const part = (/** @type {string[]} */ cells) => cells.slice(band * width, (band + 1) * width);
    const headings = part(columns).map((each) => h("th", { scope: "col" }, withSuits(each, names)));
    const body = rows.map(([label, ...cells]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, withSuits(label, names)),
        part(cells).map((cell) => h("td", {}, withSuits(cell))),
      ),
    );
    return h("table", {}, h("thead", {}, h("tr", {}, h("td", {}), headings)), h("tbody", {}, body));
  });
  return h("section", { class: "panel grid" }, h("h2", {}, title), tables);
}

/** @param {Piles} state */
function scoreView({ players, scores, totals, score_gaps }) {
  const deals = scores.map((points, deal) => [`Deal ${deal + 1}`, ...points.map(String)]);
  const rows = [...deals, ["Total", ...totals.map(String)]];
  return [
    gridView({ title: "Points", columns: players, rows }, players),
    score_gaps.map((gap) => h("p", { class: "warning" }, sentence(gap))),
  ];
}

/** @param {Piles} state */
function showWhereabouts({ whereabouts }) {
  const answer = h("p", { class: "panel", role: "status" }, "Tap a card that you cannot see.");
  const key = (/** @type {string} */ card) => {
    const holders = Object.entries(whereabouts[card]).sort(([, one], [, other]) => other - one);
    const odds = holders.map(([holder, chance]) =>
      holders.length > 1 ? `${holder} ${percent(chance)}` : `${holder}, for certain`,
    );
    const tell = () => redraw(answer, withSuits(card), `: ${odds.join(", ")}`);
    return button(withSuits(card), tell, { class: "pick" });
  };
  openSheet(
    "Where is it?",
    answer,
    keyRows(Object.keys(whereabouts), Object.keys(whereabouts), key),
  );
}

/**
 * @param {Piles} state
 * @param {Act} act
 */
function showHouseRules(state, act) {
  const send = fromASheet(state, act);
  const toggle = (/** @type {string} */ rule) => {
    const line = state.rule_lines[rule];
    return send(line ? { action: "drop", line } : { action: "enter", text: `rule ${rule}` });
  };
  const answer = (/** @type {string} */ rule) => {
    const line = state.rule_lines[STRICT] ?? state.rule_lines[NOT_SURE];
    const text = `rule ${rule}`;
    return send(line ? { action: "fix", line, text } : { action: "enter", text });
  };
  const inForce = Object.keys(state.rule_lines);
  openSheet(
    "House rules",
    howWePlay(inForce, answer),
    ruleSwitches(state.house_rules, state.players.length, inForce, toggle),
  );
}

/**
 * The same tap is sent again, with the line that the answer completes.
 * @param {LeftOpen} leftOpen
 * @param {Tap} tap
 * @param {Notebook} state
 * @param {Act} act
 */
export function askWhatIsLeftOpen({ question, answers }, tap, state, act) {
  const buttons = answers.map(({ answer, text }) =>
    button(withSuits(answer), () => fromASheet(state, act)({ ...tap, text })),
  );
  openSheet(
    "One thing more",
    h("p", {}, withSuits(`${sentence(question)}?`)),
    h("div", { class: "switcher" }, buttons),
  );
}
