// The table as it lies from my seat. Each row faces its owner, so card 1 is at that player's left.

/** @import { Board, Card, Chances, Child, Rank } from "./types" */

import { cardFace, cardInWords } from "./cards.js";
import { button, classes, h } from "./dom.js";
import { layouts, percent } from "./words.js";

const SIDES = ["near", "right", "far", "left"]; // play goes counter-clockwise

/**
 * @typedef {object} Handling
 * @property {(position: number) => unknown} onTap
 * @property {number | null} [selected]
 * @property {(number | null)[]} [targets] the cards that the move which is due may be about
 * @property {number | null} [latest] the card of the last move
 * @property {(seat: number) => string} [remark] to go after a name
 */

/**
 * @param {Pick<Board, "players" | "me" | "hand" | "cards" | "shown" | "actor">} board
 * @param {Handling} handling
 * @param {Child[]} centre
 */
export function tableView(board, handling, ...centre) {
  const rows = SIDES.map((side, step) => {
    const seat = ((board.me ?? 0) + step) % 4;
    const name = board.players[seat];
    const places = Array.from({ length: board.hand }, (_, place) => seat * board.hand + place);
    const isDue = seat === board.actor;
    return h(
      "div",
      { class: `row ${side}`, role: "group", "aria-label": `${name}'s row` },
      h(
        "p",
        { class: classes("name", isDue && "due") },
        h("bdi", {}, name),
        handling.remark && h("small", {}, handling.remark(seat)),
      ),
      h(
        "div",
        { class: "cards" },
        places.map((position) => cardButton(board, position, handling)),
      ),
    );
  });
  // The centre is first, so that the Tab key leads from its question to the cards.
  return h("div", { class: "table" }, h("div", { class: "centre" }, centre), rows);
}

/**
 * @param {Pick<Board, "hand" | "cards" | "shown">} board
 * @param {number} position
 * @param {Handling} handling
 */
function cardButton(board, position, handling) {
  const card = board.cards[position];
  const isTarget = handling.targets?.includes(position);
  const wasShown = board.shown.includes(position);
  const remarks = [wasShown && "shown to partner", isTarget && "can be played"].filter(Boolean);
  const place = h(
    "span",
    { class: "place", "aria-hidden": "true" },
    `${(position % board.hand) + 1}`,
  );
  const words = h("span", { class: "unseen" }, [cardInWords(card), ...remarks].join(", "));
  return button([cardFace(card), place, words], () => handling.onTap(position), {
    class: classes(
      "card",
      isTarget && "target",
      wasShown && "was-shown",
      position === handling.latest && "latest",
    ),
    "data-card": card.name,
    "aria-pressed": String(position === handling.selected),
  });
}

/**
 * A key for each rank, with the card's odds on it. Without `choose` it only shows them.
 * @param {Rank[]} ranks
 * @param {Card} card
 * @param {((rank: number) => unknown) | null} choose
 */
export function rankPad(ranks, card, choose) {
  const possible = Object.keys(card.odds).length;
  const hasOdds = possible > 0;
  const keys = ranks.map(({ value, name }) => {
    const chance = card.odds[name];
    const odds = chance ? percent(chance, possible === 1) : "no";
    const label = [h("b", {}, name), hasOdds && h("small", {}, odds)];
    const look = { class: classes("key", hasOdds && (chance ? "possible" : "ruled-out")) };
    if (!choose) return h("span", look, label);
    return button(label, () => choose(value), { ...look, "data-rank": name });
  });
  return h("div", { class: "pad", role: "group", "aria-label": `Ranks for ${card.name}` }, keys);
}

/**
 * The question at the centre. It takes the focus when a redraw removes the focused control.
 * @param {string} words
 */
export function prompt(words) {
  return h("h2", { class: "prompt", tabindex: -1, "data-focus": true }, words);
}

/** @param {Chances} chances */
export function verdictLine(chances) {
  if (chances.verdict === "check")
    return h("p", { class: "verdict" }, h("b", {}, "CHECK FIRST"), " The log looks mistyped");
  if (chances.verdict === "safe")
    return h("p", { class: "verdict safe" }, h("b", {}, "SAFE"), " Every card is known");
  const odds = ` ${layouts(chances.layouts)} · best call ${percent(chances.chance)}`;
  return h("p", { class: "verdict" }, h("b", {}, "NOT SAFE"), odds);
}

/**
 * @param {Rank[]} ranks
 * @param {number} value
 */
export function rankName(ranks, value) {
  return ranks.find((rank) => rank.value === value)?.name ?? "?";
}
