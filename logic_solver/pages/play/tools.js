// The foot of a hosted game: the moves so far, a hint, and the spoon.

/** @import { Ask, Deal, Table, Tap } from "../shared/types" */

import { button, classes, h } from "../shared/dom.js";
import { showAdvice } from "../shared/help.js";
import { closeSheet, openSheet } from "../shared/notices.js";
import { showRules } from "./rules.js";

/**
 * @param {Table} table
 * @param {Deal} deal
 * @param {(tap: Tap) => unknown} act
 * @param {Ask} ask
 */
export function toolbar(table, deal, act, ask) {
  const grab = () => {
    closeSheet();
    act({ action: "grab_spoon", token: table.token }); // the sheet may outlast its deal
  };
  const isSafe = deal.chances?.verdict === "safe";
  const hasHints = table.help === "hints" && table.chair !== null;
  const canGrab = deal.offers.some((offer) => offer.action === "grab_spoon");
  return h(
    "nav",
    { class: "toolbar", "aria-label": "Tools" },
    button("Rules", showRules),
    button("Moves", () => showMoves(deal)),
    hasHints && button("Hint", () => showAdvice(ask), { disabled: deal.board.phase === "over" }),
    button("Declare", isSafe ? grab : () => confirmDeclaring(grab), {
      class: classes(isSafe && canGrab && "primary"),
      disabled: !canGrab,
    }),
  );
}

/** @param {Deal} deal */
function showMoves({ events }) {
  const moves = events.map((event) => h("li", {}, event.text));
  const list = moves.length ? h("ol", { class: "moves" }, moves) : h("p", {}, "None yet.");
  const body = openSheet("The moves so far", list);
  body.scrollTop = body.scrollHeight;
}

/** @param {() => unknown} grab */
function confirmDeclaring(grab) {
  openSheet(
    "Declare?",
    h("p", {}, "You must then name every face-down card of the other three. One mistake loses."),
    button("Grab the spoon", grab, { class: "primary tall" }),
  );
}
