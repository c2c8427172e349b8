// The centre of the table once a card is tapped: its odds, and the rest of a move about it.

/** @import { Ask, Move, TurnsView } from "../shared/types" */

import { button, h } from "../shared/dom.js";
import { showWhy } from "../shared/help.js";
import { prompt, rankName, rankPad } from "../shared/table.js";

/**
 * @typedef {object} Entering
 * @property {(move: Move) => unknown} choose for a tap that does not finish the move
 * @property {(line: string) => unknown} enter
 * @property {Ask} ask
 */

/**
 * @param {TurnsView} state
 * @param {Move & {position: number}} move
 * @param {Entering} entering
 */
export function aboutACard(state, { position, rank, isFaceUp }, { choose, enter, ask }) {
  const { board } = state;
  const card = board.cards[position];
  const owner = Math.floor(position / board.hand);
  const withRank = (/** @type {number} */ rank) => `${card.name} ${rankName(board.ranks, rank)}`;
  const mayBeUp = card.status !== "face up" && board.phase !== "over";
  const footer = h(
    "div",
    { class: "in-a-row" },
    button("Back", () => choose({})),
    button("Why?", () => showWhy(ask, board, position)),
    mayBeUp && button("It is up", () => choose({ position, isFaceUp: true })),
  );
  if (isFaceUp) {
    const pad = rankPad(board.ranks, card, (rank) => enter(`faceup ${withRank(rank)}`));
    return [prompt(`${card.name} lies face up, as`), pad, button("Back", () => choose({}))];
  }
  if (!state.playable.includes(position)) {
    return [prompt(card.name), rankPad(board.ranks, card, null), footer];
  }

  if (board.phase === "guess" && rank !== undefined) {
    const guess = `guess ${board.players[board.actor ?? 0]} ${withRank(rank)}`;
    return [
      prompt(`${rankName(board.ranks, rank)} for ${card.name} was`),
      outcomes((right) => enter(`${guess} ${right ? "right" : "wrong"}`)),
      button("Back", () => choose({ position })),
    ];
  }
  if (board.phase === "guess") {
    const pad = rankPad(board.ranks, card, (rank) => choose({ position, rank }));
    return [prompt(`The guess at ${card.name}`), pad, footer];
  }

  const happened = `${card.name} was ${board.phase === "show" ? "shown" : "turned up"}`;
  const isMine = owner === board.me;
  if (isMine || (board.phase === "show" && (owner + 2) % 4 !== board.me)) {
    const seen = isMine ? withRank(state.chances.best[position]) : card.name;
    const confirm = () => enter(`${board.phase} ${seen}`);
    return [
      !isMine && rankPad(board.ranks, card, null),
      button(happened, confirm, { class: "primary", "data-focus": true }),
      footer,
    ];
  }
  return [
    prompt(`${happened}, as`),
    rankPad(board.ranks, card, (rank) => enter(`${board.phase} ${withRank(rank)}`)),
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
