// Making a declaration at a hosted table: a rank for each face-down card of the other three.

/** @import { Card, Deal } from "../shared/types" */

import { button, h } from "../shared/dom.js";
import { prompt, rankName, rankPad } from "../shared/table.js";
import { percent } from "../shared/words.js";

export class Calling {
  /** @type {Map<number, number>} */
  #ranks = new Map();

  /**
   * Cards that I have been shown, or that the odds have settled, are filled in already.
   * @param {Deal} deal
   * @param {number[]} toName
   */
  constructor(deal, toName) {
    this.deal = deal;
    this.toName = toName;
    for (const position of toName) {
      const known = deal.board.ranks.find(({ name }) => name === deal.board.cards[position].answer);
      if (known) this.#ranks.set(position, known.value);
    }
    /** @type {number | null} */
    this.selected = this.#nextBlank();
  }

  /** With my calls written on them. @returns {Card[]} */
  get cards() {
    const { cards, ranks } = this.deal.board;
    return cards.map((card, position) => {
      const rank = this.#ranks.get(position);
      return rank === undefined
        ? card
        : { ...card, answer: rankName(ranks, rank), status: "called" };
    });
  }

  /**
   * @param {() => unknown} onChange
   * @param {(ranks: unknown[]) => unknown} onCall
   */
  centre(onChange, onCall) {
    const { board, chances } = this.deal;
    const position = this.selected;
    if (position === null) {
      const call = () => onCall(this.toName.map((each) => this.#ranks.get(each)));
      return [
        prompt("Every card has a rank"),
        h("p", { class: "quiet" }, "Tap a card to change it."),
        button("Make this call", call, { class: "primary tall", "data-key": "call" }),
      ];
    }
    const name = (/** @type {[number, number][]} */ ranks) => {
      for (const [each, rank] of ranks) this.#ranks.set(each, rank);
      this.selected = this.#nextBlank();
      onChange();
    };
    return [
      prompt(`Name ${board.cards[position].name}`),
      rankPad(board.ranks, board.cards[position], (rank) => name([[position, rank]])),
      chances &&
        button(`Fill in the best: ${percent(chances.chance, chances.layouts === 1)}`, () =>
          name(this.toName.map((each) => [each, chances.best[each]])),
        ),
    ];
  }

  /** @param {number} position */
  tap(position) {
    if (this.toName.includes(position)) this.selected = position;
  }

  #nextBlank() {
    return this.toName.find((position) => !this.#ranks.has(position)) ?? null;
  }
}
