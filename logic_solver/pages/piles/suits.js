// The cards of a whole deck, which the server names as the log does: "Qs", "10h".

import { classes, h } from "../shared/dom.js";

const SIGNS = /** @type {Record<string, string>} */ ({ c: "♣", d: "♦", h: "♥", s: "♠" });
const CARD = /^(10|[2-9AJQK])([cdhs])$/;
const AS_TEXT = "\uFE0E"; // or a phone draws the suit as an emoji

/** @param {string} word */
export function isACard(word) {
  return CARD.test(word);
}

/** @param {string} card */
export function suitOf(card) {
  return card.slice(-1);
}

/**
 * The text with each card in its colour and with its suit's sign.
 * @param {string} text
 * @param {string[]} names words that are no cards, whatever they look like
 */
export function withSuits(text, names = []) {
  return text.split(/([\s,.[\]]+)/).map((word) => {
    const [, rank, suit] = CARD.exec(word) ?? [];
    if (!rank || names.includes(word)) return word;
    const look = classes("suited", "dh".includes(suit) && "red");
    return h("span", { class: look }, rank + SIGNS[suit] + AS_TEXT);
  });
}
