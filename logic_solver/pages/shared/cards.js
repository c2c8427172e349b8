// One card. A red one lies sideways, as on a real table, and each carries its suit.

/** @import { Card, Colour } from "./types" */

import { classes, h } from "./dom.js";
import { SUITS, percent } from "./words.js";

/**
 * @param {string} name
 * @param {Colour} colour
 * @param {string | null} answer
 * @param {string} status
 * @returns {Card}
 */
export function plainCard(name, colour, answer = null, status = answer ? "own" : "unknown") {
  return { name, colour, answer, status, odds: {} };
}

/** @param {Card} card */
export function likeliest(card) {
  return Object.entries(card.odds).sort(([, one], [, other]) => other - one);
}

/** @param {Card} card */
export function cardFace(card) {
  const [first, second] = likeliest(card);
  const suit = SUITS[card.colour];
  let lines = [h("b", {}, suit)];
  if (card.answer) {
    lines = [
      h("b", {}, card.answer),
      h("small", {}, card.status === "deduced" ? `${suit}✓` : suit),
    ];
  } else if (first && second) {
    const ranks = h("span", {}, first[0], h("i", {}, ` ${second[0]}`));
    lines = [ranks, h("small", {}, percent(first[1]).replace(/[<>]/, ""))];
  }
  const look = classes("face", card.colour, card.status.replace(" ", "-"));
  return h("span", { class: look, "aria-hidden": "true" }, lines);
}

/** @param {Card} card */
export function cardInWords(card) {
  const start = `${card.name}, ${card.colour}`;
  if (card.answer) return `${start} ${card.answer}, ${card.status}`;
  const chances = likeliest(card).slice(0, 2);
  const odds = chances.map(([rank, chance]) => `${rank} ${percent(chance)}`).join(", ");
  return `${start}, ${odds || "face down"}`;
}

/**
 * Cards on the felt, to be looked at and not tapped.
 * @param {Card[]} cards
 * @param {string} [description] without one, a screen reader skips it
 */
export function pictureOf(cards, description) {
  const role = description ? { role: "img", "aria-label": description } : { "aria-hidden": "true" };
  const faces = cards.map((card) => h("span", { class: "card" }, cardFace(card)));
  return h("div", { class: "felt cards", ...role }, faces);
}
