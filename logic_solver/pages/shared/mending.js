// Putting a log right: its lines, the repairs for a refusal, and the questions about lines.

/** @import { Check, Fault, Notebook, Tap } from "./types" */
/** @typedef {(tap: Tap) => Promise<void>} Act */

import { button, classes, h } from "./dom.js";
import { closeSheet, openSheet } from "./notices.js";
import { download, form, submit, textField } from "./parts.js";

/**
 * A sheet's line numbers may go out of date, so its taps quote the state that it was opened on.
 * @param {Notebook} state
 * @param {Act} act
 * @returns {Act}
 */
export function fromASheet(state, act) {
  return (tap) => {
    closeSheet();
    return act({ ...tap, token: state.token });
  };
}

/**
 * @param {string} file
 * @param {Notebook} state
 * @param {Act} act
 */
export function showLog(file, state, act) {
  const lines = state.lines.map((line, index) => {
    const label = [h("span", { class: "quiet" }, `${index + 1}`), h("span", {}, line)];
    return (
      line.trim() &&
      h(
        "li",
        {},
        button(label, () => editLine(state, index + 1, act)),
      )
    );
  });
  let typed = "";
  const send = fromASheet(state, act);
  const body = openSheet(
    "The log: tap a line to mend it",
    h("ol", { class: "lines bare" }, lines),
    state.notes.map((note) => h("p", { class: "warning" }, note)),
    (state.stage === "turns" || state.stage === "piles") &&
      form(
        () => send({ action: "enter", text: typed }),
        h(
          "div",
          { class: "spread to-the-foot" },
          textField("Add a line", "", (text) => (typed = text), {
            required: true,
            placeholder: state.stage === "turns" && "clue Bob.2 not 7",
          }),
          h("button", { type: "submit" }, "Add"),
        ),
      ),
    h(
      "div",
      { class: "pair" },
      state.offers.some((offer) => offer.action === "redo") &&
        button("Redo", () => send({ action: "redo" })),
      button("Download", () => download(file, `${state.lines.join("\n")}\n`)),
    ),
  );
  body.scrollTop = body.scrollHeight;
}

/**
 * @param {Notebook} state
 * @param {number} line
 * @param {Act} act
 */
function editLine(state, line, act) {
  let text = state.lines[line - 1];
  const send = fromASheet(state, act);
  const [keyword, name] = text.trim().split(/\s+/);
  const reverse = (/** @type {boolean} */ positions) =>
    send({ action: "reverse", name, positions });
  openSheet(
    `Line ${line}`,
    form(
      () => send({ action: "fix", line, text }),
      textField("It should say", text, (typed) => (text = typed), { required: true }),
      submit("Save"),
    ),
    h(
      "div",
      { class: "pair" },
      button("Remove it", () => send({ action: "drop", line })),
      button("Add before", () => insertLine(state, line, act)),
    ),
    keyword === "row" && [
      button("Turn the row round", () => reverse(false)),
      button("Turn it, and the moves on it", () => reverse(true)),
    ],
  );
}

/**
 * @param {Notebook} state
 * @param {number} line
 * @param {Act} act
 */
function insertLine(state, line, act) {
  let text = "";
  openSheet(
    `Before line ${line}`,
    form(
      () => fromASheet(state, act)({ action: "insert", line, text }),
      textField("The missed move", "", (typed) => (text = typed), { required: true }),
      state.stage === "turns" &&
        h("p", { class: "quiet" }, "Like “2 J” for a card turned up, or “Ann 4 7 no” for a guess."),
      submit("Add it"),
    ),
  );
}

/**
 * @param {Fault} fault
 * @param {Notebook} state
 * @param {Act} act
 */
export function faultView(fault, state, act) {
  const quoted = fault.quoted ?? state.lines;
  const lines = (fault.lines ?? []).filter((line) => quoted[line - 1]);
  const repairs = (fault.repairs ?? []).map((repair, index) =>
    button(repair, () => fromASheet(state, act)({ action: "take_repair", number: index + 1 })),
  );
  return [
    h("p", { class: "warning" }, fault.message),
    lines.map((line) => {
      const words = `${line}  ${quoted[line - 1]}`;
      const isSaved = state.lines[line - 1] === quoted[line - 1];
      if (!isSaved) return h("p", { class: "quoted" }, words);
      return button(words, () => editLine(state, line, act), { class: "quoted" });
    }),
    repairs.length > 0 && [h("h3", {}, "Tap the one that fits the table"), repairs],
  ];
}

/**
 * @param {Check} check
 * @param {Act} act
 */
export function checkView({ line, question, is_a_suspicion }, act) {
  return h(
    "section",
    { class: classes("check", is_a_suspicion && "warning"), "aria-label": `About line ${line}` },
    h("p", {}, is_a_suspicion && h("b", {}, `Check line ${line}. `), question),
    button("No", () => act({ action: "disown", line })),
    button("Yes", () => act({ action: "confirm", line })),
  );
}
