// Settling my own row: which of two equal cards comes first, and where and how a joker lies.

/** @import { HandCard } from "./types" */

import { button, h } from "./dom.js";

export const JOKER = 0;

/**
 * @param {HandCard[]} hand
 * @param {number} place
 * @param {number} other
 */
function maySwap(hand, place, other) {
  const [one, neighbour] = [hand[place].rank, hand[other]?.rank];
  return neighbour !== undefined && (one === neighbour || one === JOKER || neighbour === JOKER);
}

/** The places of the cards that could lie otherwise. @param {HandCard[]} hand */
export function movable(hand) {
  const hasATwin = (/** @type {HandCard} */ card) =>
    hand.some((other) => other !== card && other.rank === card.rank);
  return [...hand.keys()].filter((place) => hand[place].rank === JOKER || hasATwin(hand[place]));
}

/**
 * Buttons that change `hand` in place, and then report where the card has got to.
 * @param {HandCard[]} hand
 * @param {number} place
 * @param {(place: number) => unknown} onMoved
 */
export function arrangingButtons(hand, place, onMoved) {
  const card = hand[place];
  const mover = (/** @type {string} */ label, /** @type {number} */ other) => {
    const swap = () => {
      [hand[place], hand[other]] = [hand[other], hand[place]];
      onMoved(other);
    };
    return button(label, swap, { "data-repeats": true, disabled: !maySwap(hand, place, other) });
  };
  const turn = () => {
    card.colour = card.colour === "red" ? "black" : "red";
    onMoved(place);
  };
  const other = card.colour === "red" ? "black" : "red";
  return [
    h("div", { class: "pair" }, mover("‹ Left", place - 1), mover("Right ›", place + 1)),
    card.rank === JOKER && button(`Lay it as ${other}`, turn, { "data-key": "turn" }),
  ];
}
