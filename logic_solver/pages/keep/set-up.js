// Setting up a real game: who sits where, my cards, and the others' colours.

/** @import { Card, Colour, Draft, HandCard, Rank } from "../shared/types" */

import { JOKER, arrangingButtons, movable } from "../shared/arranging.js";
import { plainCard } from "../shared/cards.js";
import { button, draw, h } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { form, submit, switcher, textField, topBar } from "../shared/parts.js";
import { prompt, tableView } from "../shared/table.js";
import { DECKS, SUITS } from "../shared/words.js";

const PLACES = ["You", "On your right", "Your partner", "On your left"];
const COLOURS = /** @type {Colour[]} */ (["red", "black"]);

export class SetUp {
  /** @type {"players" | "hand" | "table"} */
  #step = "players";
  /** @type {HandCard[]} */
  #hand = [];
  /** The red cards of the other rows, by position counted from my own row. @type {Set<number>} */
  #reds = new Set();
  /** @type {number | null} */
  #selected = null;

  /**
   * Here the four are counted from my seat, and only `statements` has them in turn order.
   * @param {Draft} draft
   * @param {(statements: string[]) => unknown} onDone
   */
  constructor(draft, onDone) {
    const me = draft.me ?? 0;
    const known = draft.players.map((_, step) => draft.players[(me + step) % 4]);
    this.names = known.length ? known : (recall("players") ?? "South East North West").split(" ");
    this.first = (4 - me) % 4;
    this.decks = draft.decks;
    this.variant = draft.variant;
    this.descending = draft.descending ?? this.#usualOrder();
    this.onDone = onDone;
    if (known.length && draft.me !== null) this.#step = "hand";
  }

  get #deck() {
    return this.decks[this.variant];
  }

  /** Whether rows start high: as they last did here with this deck, or else as its rules say. */
  #usualOrder() {
    return (recall(`descending ${this.variant}`) ?? String(this.#deck.descending)) === "true";
  }

  show() {
    const views = {
      players: () => this.#players(),
      hand: () => this.#myCards(),
      table: () => this.#table(),
    };
    const body = views[this.#step]();
    draw(
      topBar("Set up", "#"),
      h("div", { class: `stack ${this.#step}-step`, "data-key": this.#step }, body),
    );
  }

  /** @param {() => unknown} change */
  #after(change) {
    change();
    this.show();
  }

  #players() {
    // Typing then replaces the name that was there.
    const onfocus = (/** @type {Event} */ event) =>
      /** @type {HTMLInputElement} */ (event.target).select();
    const fields = PLACES.map((place, step) => {
      const rename = (/** @type {string} */ name) =>
        this.#after(() => (this.names[step] = name.trim().replace(/\s+/g, "-")));
      return textField(place, this.names[step], rename, { required: true, maxlength: 30, onfocus });
    });
    return form(
      () => this.#after(() => (this.#step = "hand")),
      h("div", { class: "pair" }, fields),
      switcher("Who has the first turn?", [...this.names.entries()], this.first, (step) =>
        this.#after(() => (this.first = step)),
      ),
      switcher("The deck", DECKS, this.variant, (variant) =>
        this.#after(() => this.#useDeck(variant)),
      ),
      submit("Next: your cards"),
    );
  }

  /** @param {string} variant */
  #useDeck(variant) {
    if (variant === this.variant) return;
    this.variant = variant === "jokers" ? "jokers" : "standard";
    this.descending = this.#usualOrder();
    this.#hand = [];
    this.#reds.clear();
  }

  #myCards() {
    const grids = COLOURS.map((colour) => {
      const keys = this.#deck.ranks.map((rank) => {
        const held = this.#held(rank, colour).length;
        const label = [
          h("b", {}, held > 1 ? `2×${rank.name}` : rank.name),
          h("small", {}, SUITS[colour]),
        ];
        return button(label, () => this.#after(() => this.#toggle(rank, colour)), {
          class: `key ${colour}`,
          "aria-label": `${colour} ${rank.name}`,
          "aria-pressed": String(held > 0),
          "data-repeats": rank.value === JOKER,
        });
      });
      return h("div", { class: "pad deck" }, keys);
    });
    const isFull = this.#hand.length === this.#deck.hand;
    return [
      prompt(
        isFull
          ? "Tap a card to take it out"
          : `Tap your cards: ${this.#hand.length} of ${this.#deck.hand}`,
      ),
      grids,
      isFull &&
        button("Keep these", () => this.#after(() => (this.#step = "table")), { class: "primary" }),
      button("Change the players", () => this.#after(() => (this.#step = "players"))),
    ];
  }

  /**
   * @param {Rank} rank
   * @param {Colour} colour
   */
  #held(rank, colour) {
    return this.#hand.filter((card) => card.rank === rank.value && card.colour === colour);
  }

  /**
   * A second tap on a joker takes the other one too.
   * @param {Rank} rank
   * @param {Colour} colour
   */
  #toggle(rank, colour) {
    const held = this.#held(rank, colour);
    const jokers = this.#hand.filter((card) => card.rank === JOKER).length;
    const isFree = rank.value === JOKER ? jokers < 2 : !held.length;
    if (!isFree || this.#hand.length === this.#deck.hand) {
      this.#hand = this.#hand.filter((card) => !held.includes(card));
      return;
    }
    this.#hand.push({ rank: rank.value, name: rank.name, colour });
    if (this.#hand.length === this.#deck.hand) {
      this.#hand.sort((one, other) => (one.rank - other.rank) * (this.descending ? -1 : 1));
      this.#selected = null;
      this.#step = "table";
    }
  }

  get #cards() {
    const { hand } = this.#deck;
    return Array.from({ length: 4 * hand }, (_, position) => {
      const name = `${this.names[Math.floor(position / hand)]}.${(position % hand) + 1}`;
      const mine = this.#hand[position];
      if (mine) return plainCard(name, mine.colour, mine.name);
      return plainCard(name, this.#reds.has(position) ? "red" : "black");
    });
  }

  #table() {
    const { hand } = this.#deck;
    const board = { players: this.names, me: 0, hand, cards: this.#cards, shown: [], actor: null };
    const onTap = (/** @type {number} */ position) =>
      this.#after(() => {
        const isNew = movable(this.#hand).includes(position) && position !== this.#selected;
        this.#selected = isNew ? position : null;
        if (position >= hand && !this.#reds.delete(position)) this.#reds.add(position);
      });
    const handling = { onTap, selected: this.#selected, targets: movable(this.#hand) };
    const end = this.descending ? "highest" : "lowest";
    return [
      tableView(board, handling, this.#centre()),
      h("p", { class: "quiet" }, `Each row starts with its ${end} card, at its owner's left.`),
      h(
        "div",
        { class: "pair" },
        button("Turn my row", () => this.#after(() => this.#turnRound())),
        button("My cards", () => this.#after(() => (this.#step = "hand"))),
      ),
    ];
  }

  #turnRound() {
    this.descending = !this.descending;
    this.#hand.reverse();
    this.#selected = null;
  }

  #centre() {
    if (this.#selected !== null) {
      const moved = (/** @type {number | null} */ place) =>
        this.#after(() => (this.#selected = place));
      return [
        prompt("Make it lie as yours does"),
        arrangingButtons(this.#hand, this.#selected, moved),
        button("Done", () => moved(null)),
      ];
    }
    const fewest = this.#deck.ranks.filter((rank) => rank.value !== JOKER).length;
    const most = fewest + (this.variant === "jokers" ? 2 : 0);
    const reds = this.#cards.filter((card) => card.colour === "red").length;
    const wanted = most > fewest ? `${fewest} to ${most}` : fewest;
    return [
      prompt("Tap each red card"),
      h("p", { class: "quiet" }, "They lie sideways to their owner."),
      h("p", { "aria-live": "polite" }, `${reds} red cards, of ${wanted}`),
      movable(this.#hand).length > 0 &&
        h("p", { class: "warning" }, "Do your outlined cards lie like this? Tap one to move it."),
      button("Start", () => this.#finish(), {
        class: "primary",
        disabled: reds < fewest || reds > most,
      }),
    ];
  }

  #finish() {
    const { hand } = this.#deck;
    const spelt = this.#cards.map(asInALog);
    const inTurn = [0, 1, 2, 3].map((turn) => (this.first + turn) % 4);
    const rows = inTurn.map(
      (step) => `row ${this.names[step]} ${spelt.slice(step * hand, (step + 1) * hand).join(" ")}`,
    );
    remember("players", this.names.join(" "));
    remember(`descending ${this.variant}`, String(this.descending));
    this.onDone([
      `players ${inTurn.map((step) => this.names[step]).join(" ")}`,
      `me ${this.names[0]}`,
      `variant ${this.variant}`,
      `order ${this.descending ? "high-to-low" : "low-to-high"}`,
      ...rows,
    ]);
  }
}

/** `10h`, `JKr`, or a bare colour. @param {Card} card */
function asInALog({ answer, colour }) {
  const hasASuit = answer !== null && answer !== "JK";
  return (answer ?? "") + (hasASuit ? { red: "h", black: "s" }[colour] : colour[0]);
}
