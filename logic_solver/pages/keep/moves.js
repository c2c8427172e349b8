// The centre of the table once a card is tapped: its odds, and the rest of a move about it.

/** @import { Ask, Move, Tap, Turns } from "../shared/types" */

import { button, h } from "../shared/dom.js";
import { showWhy } from "../shared/help.js";
import { prompt, rankName, rankPad } from "../shared/table.js";

/**
 * @typedef {object} Entering
 * @property {(move: Move) => unknown} choose for a tap that does not finish the move
 * @property {(action: string, details: Tap) => unknown} enter
 * @property {Ask} ask
 */

/** @param {Turns} state */
export function dueOffer(state) {
  return state.offers.find((offer) => offer.action === state.board.phase && offer.choices.position);
}

/**
 * @param {Turns} state
 * @param {Move & {position: number}} move
 * @param {Entering} entering
 */
export function aboutACard(state, { position, rank, isFaceUp }, { choose, enter, ask }) {
  const { board } = state;
  const card = board.cards[position];
  const due = dueOffer(state);
  const faceUp = state.offers.find((offer) => offer.action === "face_up");
  const mayBeUp = faceUp?.choices.position.includes(position);
  const footer = h(
    "div",
    { class: "in-a-row" },
    button("Back", () => choose({})),
    button("Why?", () => showWhy(ask, board, position)),
    mayBeUp && button("It is up", () => choose({ position, isFaceUp: true })),
  );
  if (isFaceUp) {
    const pad = rankPad(board.ranks, card, (rank) => enter("face_up", { position, rank }));
    return [prompt(`${card.name} lies face up, as`), pad, button("Back", () => choose({}))];
  }
  if (!due?.choices.position.includes(position)) {
    return [prompt(card.name), rankPad(board.ranks, card, null), footer];
  }

  const finish = (/** @type {Tap} */ rest) =>
    enter(due.action, { seat: board.actor, position, ...rest });
  if (due.action === "guess" && rank !== undefined) {
    return [
      prompt(`${rankName(board.ranks, rank)} for ${card.name} was`),
      outcomes((right) => finish({ rank, right })),
      button("Back", () => choose({ position })),
    ];
  }
  if (due.action === "guess") {
    const pad = rankPad(board.ranks, card, (rank) => choose({ position, rank }));
    return [prompt(`The guess at ${card.name}`), pad, footer];
  }

  const happened = `${card.name} was ${due.action === "show" ? "shown" : "turned up"}`;
  const isMine = Math.floor(position / board.hand) === board.me;
  if (isMine || due.choices.rank[0] === null) {
    const confirm = () => finish({ rank: isMine ? state.chances.best[position] : null });
    return [
      !isMine && rankPad(board.ranks, card, null),
      button(happened, confirm, { class: "primary", "data-focus": true }),
      footer,
    ];
  }
  return [
    prompt(`${happened}, as`),
    rankPad(board.ranks, card, (rank) => finish({ rank })),
    footer,
  ];
}

/** @param {(right: boolean) => unknown} choose */
function outcomes(choose) {
  return h(
    "div",
    { class: "pair" },
    button("✗ Wrong", () => choose(false), { class: "tall" }),
    button("✓ Right", () => choose(true), { class: "primary tall" }),
  );
}
