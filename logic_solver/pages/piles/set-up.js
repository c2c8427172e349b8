// Starting Hearts, Rummy or Casino: which game, who plays, and by which house rules.

/** @import { HouseRule, PileDraft, PileGame } from "../shared/types" */

import { button, draw, h } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { form, submit, switcher, textField, topBar } from "../shared/parts.js";
import { sentence } from "../shared/words.js";
import { withSuits } from "./suits.js";

// Words of a `rule` line that cover every house rule which the log does not name.
export const STRICT = "strict";
export const NOT_SURE = "not-sure";

export class PileSetUp {
  #me = 0;

  /**
   * @param {PileDraft} draft
   * @param {(statements: string[]) => unknown} onDone
   */
  constructor({ games, begun }, onDone) {
    this.games = games;
    this.onDone = onDone;
    this.game = games.find((game) => game.name === (begun?.game ?? recall("game"))) ?? games[0];
    this.names = begun?.players.length ? begun.players : this.#remembered("players");
    this.rules = begun?.rules ?? this.#remembered("rules");
    this.count = this.names.length || this.game.usual_players;
  }

  /** What this phone last used for this game. @param {string} what */
  #remembered(what) {
    return (recall(`${this.game.name} ${what}`) ?? "").split(" ").filter(Boolean);
  }

  show() {
    const seats = [...Array(this.count).keys()];
    const called = (/** @type {number} */ seat) => this.names[seat] || `Player ${seat + 1}`;
    const fields = seats.map((seat) =>
      textField(`Player ${seat + 1}`, this.names[seat] ?? "", (name) => this.#rename(seat, name), {
        required: true,
        maxlength: 30,
      }),
    );
    const body = form(
      () => this.#start(),
      switcher(
        "The game",
        this.games.map((game) => [game, sentence(game.name)]),
        this.game,
        (game) => this.#after(() => this.#play(game)),
      ),
      switcher(
        "How many play?",
        this.game.player_counts.map((count) => [count, `${count}`]),
        this.count,
        (count) => this.#after(() => (this.count = count)),
      ),
      h("p", { class: "quiet" }, "Name them in playing order, from the dealer's left."),
      h("div", { class: "pair", "data-key": this.game.name }, fields),
      switcher(
        "Which are you?",
        seats.map((seat) => [seat, called(seat)]),
        this.#me,
        (seat) => this.#after(() => (this.#me = seat)),
      ),
      howWePlay(this.rules, (answer) => this.#answer(answer)),
      submit("Start"),
      h("h2", {}, "House rules"),
      h("p", { class: "quiet" }, "You can change these later."),
      ruleSwitches(this.game.house_rules, this.count, this.rules, (rule) => this.#toggle(rule)),
    );
    draw(topBar("Set up", "#"), body);
  }

  /** @param {() => unknown} change */
  #after(change) {
    change();
    this.#me = Math.min(this.#me, this.count - 1);
    this.show();
  }

  /** @param {PileGame} game */
  #play(game) {
    this.game = game;
    this.rules = this.#remembered("rules");
    const lastTime = this.#remembered("players");
    if (lastTime.length) this.names = lastTime;
    this.count = lastTime.length || game.usual_players;
  }

  /**
   * A name is one word of the log.
   * @param {number} seat
   * @param {string} name
   */
  #rename(seat, name) {
    this.#after(() => (this.names[seat] = name.trim().replace(/[\s#,;:]+/g, "-")));
  }

  /** @param {string} answer */
  #answer(answer) {
    const named = this.rules.filter((rule) => ![STRICT, NOT_SURE].includes(rule));
    this.#after(() => (this.rules = [...named, answer]));
  }

  /** @param {string} rule */
  #toggle(rule) {
    const others = this.rules.filter((each) => each !== rule);
    this.#after(() => (this.rules = this.rules.includes(rule) ? others : [...others, rule]));
  }

  #start() {
    const players = this.names.slice(0, this.count).join(" ");
    const rules = rulesFor(this.game.house_rules, this.count)
      .map((rule) => rule.name)
      .filter((rule) => this.rules.includes(rule));
    rules.push(this.rules.includes(STRICT) ? STRICT : NOT_SURE);
    remember("game", this.game.name);
    remember(`${this.game.name} players`, players);
    remember(`${this.game.name} rules`, rules.join(" "));
    const heading = [`game ${this.game.name}`, `players ${players}`, `me ${this.names[this.#me]}`];
    this.onDone([...heading, ...rules.map((rule) => `rule ${rule}`)]);
  }
}

/**
 * @param {string[]} inForce
 * @param {(answer: string) => unknown} choose
 */
export function howWePlay(inForce, choose) {
  const isStrict = inForce.includes(STRICT);
  const named = inForce.filter((rule) => ![STRICT, NOT_SURE].includes(rule)).length;
  const answers = /** @type {[string, string][]} */ ([
    [NOT_SURE, "Not sure"],
    [STRICT, named ? "Only the ticked rules" : "No house rules"],
  ]);
  const meaning = isStrict
    ? "The odds allow only for the house rules that are ticked below."
    : "The odds allow for every house rule. Tick below any that you know.";
  return [
    switcher("How does your table play?", answers, isStrict ? STRICT : NOT_SURE, choose),
    h("p", { class: "quiet" }, meaning),
  ];
}

/**
 * @param {HouseRule[]} rules
 * @param {number} players
 */
function rulesFor(rules, players) {
  return rules.filter((rule) => [null, players].includes(rule.players));
}

/**
 * @param {HouseRule[]} rules
 * @param {number} players
 * @param {string[]} inForce
 * @param {(rule: string) => unknown} toggle
 */
export function ruleSwitches(rules, players, inForce, toggle) {
  return rulesFor(rules, players).map(({ name, meaning }) =>
    button(h("span", {}, withSuits(sentence(meaning))), () => toggle(name), {
      class: "house-rule",
      "aria-pressed": String(inForce.includes(name)),
      "data-key": name,
    }),
  );
}
