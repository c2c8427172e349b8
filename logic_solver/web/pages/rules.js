// The rules in a minute, with pictures made of the table's own cards.

/** @import { Card, Colour } from "./types" */

import { cardFace, plainCard } from "./cards.js";
import { button, draw, h } from "./dom.js";
import { hostKey, remember } from "./memory.js";
import { playNovices } from "./new-table.js";
import { topBar } from "./parts.js";

/** @type {[Colour, string][]} */
const ROW = [
  ["black", "Q"],
  ["red", "10"],
  ["red", "7"],
  ["black", "7"],
  ["black", "3"],
  ["red", "A"],
];

/** @param {Record<number, string>} statuses by place; any other card is face down */
function row(statuses) {
  return ROW.map(([colour, rank], place) =>
    statuses[place] ? plainCard("", colour, rank, statuses[place]) : plainCard("", colour),
  );
}

/** @type {{title: string, text: string, picture: Card[], alt: string}[]} */
const LESSONS = [
  {
    title: "Four players, two teams",
    text: "The deck is the hearts and spades, ace to queen. You get six cards, and sort them from high to low.",
    picture: row(Array(6).fill("own")),
    alt: "A hand: queen, ten, seven, seven, three, ace",
  },
  {
    title: "Everyone sees the colours",
    text: "Rows lie face down, with the red cards sideways. The ranks are the secret.",
    picture: row({}),
    alt: "The same row face down: black, red, red, black, black, red",
  },
  {
    title: "On your turn, your partner shows you a card",
    text: "Only you see its rank. The opponents see which card it was.",
    picture: row({ 1: "shown" }),
    alt: "The second card is shown to be a ten",
  },
  {
    title: "Then you guess an opponent's card",
    text: "If you are right, it is turned up. If you are wrong, you turn up one of your own.",
    picture: row({ 4: "face up" }),
    alt: "The fifth card lies face up, a three",
  },
  {
    title: "Work out the rest, and declare",
    text: "At any moment, grab the spoon and name every face-down card of the other three. All right wins. One wrong loses.",
    picture: row({
      0: "deduced",
      1: "shown",
      2: "deduced",
      3: "deduced",
      4: "face up",
      5: "deduced",
    }),
    alt: "Every card is known. A tick marks those that were worked out",
  },
];

export function rulesPage() {
  remember("has seen the rules", "yes");
  const lessons = LESSONS.map(({ title, text, picture, alt }) =>
    h(
      "li",
      { class: "panel stack" },
      h("h2", {}, title),
      h(
        "div",
        { class: "felt cards", role: "img", "aria-label": alt },
        picture.map((card) => h("span", { class: "card" }, cardFace(card))),
      ),
      h("p", {}, text),
    ),
  );
  const onward = hostKey()
    ? [
        h("a", { class: "button", href: "#home" }, "Skip"),
        button("Play against novices", playNovices, { class: "primary" }),
      ]
    : button("Back", () => history.back(), { class: "primary" });
  draw(
    topBar("Logic in a minute", null),
    h("ol", { class: "stack bare" }, lessons),
    h("div", { class: "toolbar" }, onward),
  );
}
