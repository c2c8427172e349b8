// Keeping a real game: each move is tapped in, and the odds follow.

/** @import { Notebook, Tap, Turns } from "./types" */

import { prompt, rankName, rankPad, tableView, verdictLine } from "./board.js";
import { button, classes, draw, h } from "./dom.js";
import { moveInWords, showAdvice, showWhy } from "./help.js";
import { safeScreen, showDeclaring } from "./keep-declaring.js";
import { faultView, showLog, suspicionView } from "./keep-mending.js";
import { SetUp } from "./keep-set-up.js";
import { hostKey } from "./memory.js";
import { openSheet, speak, toast } from "./notices.js";
import { topBar } from "./parts.js";
import { Room } from "./server.js";

/**
 * @param {string} file
 * @param {AbortSignal} leaving
 */
export function keepPage(file, leaving) {
  return new KeepPage(file, leaving).room.watch();
}

class KeepPage {
  /** The card and the rank that have been tapped so far. @type {{position?: number, rank?: number}} */
  #move = {};
  /** Whether the next move is only to be tried, and then what came of it. @type {boolean | Turns} */
  #whatIf = false;
  /** @type {SetUp | null} */
  #setUp = null;
  #token = "";
  #tips = "";
  #isPastTheSafeScreen = false;

  /**
   * @param {string} file
   * @param {AbortSignal} leaving
   */
  constructor(file, leaving) {
    this.file = file;
    this.title = file.replace(/\.logic$/i, "");
    /** @type {Room<Notebook>} */
    this.room = new Room(hostKey(), `logs/${encodeURIComponent(file)}`, leaving, (state) =>
      this.#onState(state),
    );
  }

  /** @param {Notebook} state */
  #onState(state) {
    if (state.token === this.#token) return;
    const wasWatching = Boolean(this.#token);
    this.#token = state.token;
    this.#move = {};
    this.#whatIf = this.#isPastTheSafeScreen = false;
    this.#tips = "";
    if (state.next_file && wasWatching)
      location.hash = `keep/${encodeURIComponent(state.next_file)}`;
    if (state.stage === "turns") {
      this.#setUp = null;
      speak(
        `${state.last?.text ?? ""} ${state.chances.safe ? "Safe to declare." : state.board.due}`,
      );
      if (state.chances.safe && !state.board.winners.length && wasWatching)
        navigator.vibrate?.(200);
      this.#fetchTips(state).catch(() => {}); // they are an extra, and Advice would give the reason
    }
    this.#show();
  }

  /** @param {Turns} state */
  async #fetchTips(state) {
    const questions = state.to_advise.map((decision) =>
      this.room.ask({ about: "advice", decision }),
    );
    const best = (await Promise.all(questions)).map((advice) => advice.options[0]);
    const tip = best.find((option) => option.move !== "wait");
    if (tip && state.token === this.#token && !this.room.leaving.aborted) {
      this.#tips = `Advice: ${moveInWords(tip)}${tip.declaration ? ", as a gamble" : ""}`;
      this.#show();
    }
  }

  /** @param {Tap} tap */
  #act = async (tap) => {
    try {
      const reply = await this.room.act(tap);
      if (reply?.stale) toast("The game had moved on. Look again before you tap.");
      const supposed = reply?.supposed;
      if (supposed?.stage === "turns") {
        this.#move = {};
        this.#after(() => (this.#whatIf = supposed));
      }
      if (reply?.error) openSheet("Not saved", faultView(reply.error, reply.state, this.#act));
    } catch (error) {
      toast(error);
    }
  };

  /** @param {() => unknown} change */
  #after(change) {
    change();
    this.#show();
  }

  #show() {
    const state = this.room.state;
    if (state?.stage === "set-up") {
      this.#setUp ??= new SetUp(state.draft, (statements) =>
        this.#act({ action: "set_up", statements }),
      );
      this.#setUp.show();
    } else if (state?.stage === "faulty") {
      const log = button("Open the log", () => showLog(this.file, state, this.#act));
      const body = h("div", { class: "stack" }, faultView(state.fault, state, this.#act), log);
      draw(topBar("This log needs mending", "#"), body);
    } else if (state?.chances.safe && !state.board.winners.length && !this.#isPastTheSafeScreen) {
      draw(
        safeScreen(state, this.#act, () => this.#after(() => (this.#isPastTheSafeScreen = true))),
      );
    } else if (state) {
      this.#showTable(state);
    }
  }

  /** @param {Turns} state */
  #showTable(state) {
    const supposed = typeof this.#whatIf === "object" ? this.#whatIf : null;
    const { board, chances, last } = supposed ?? state;
    const onTap = (/** @type {number} */ position) =>
      this.#after(() => (this.#move = position === this.#move.position ? {} : { position }));
    const targets = supposed ? [] : dueOffer(state)?.choices.position;
    const handling = { onTap, targets, selected: this.#move.position, latest: last?.position };
    draw(
      topBar(
        this.title,
        "#",
        button("Log", () => showLog(this.file, state, this.#act)),
      ),
      h(
        "div",
        { class: classes("game", supposed && "supposed"), "data-key": "game" },
        supposed ? supposedLine(supposed) : verdictLine(chances),
        h(
          "div",
          {},
          state.suspicions.slice(0, 1).map((each) => suspicionView(each, state, this.#act)),
        ),
        tableView(board, handling, supposed ? this.#supposedCentre(supposed) : this.#centre(state)),
        this.#toolbar(state),
      ),
    );
  }

  /** @param {Turns} state */
  #toolbar(state) {
    const isOver = { disabled: state.board.phase === "over" };
    const toggleWhatIf = () =>
      this.#after(() => {
        this.#whatIf = !this.#whatIf;
        this.#move = {};
      });
    return h(
      "nav",
      { class: "toolbar", "aria-label": "Tools" },
      button("Undo", () => this.#act({ action: "undo" }), { disabled: !canUndo(state) }),
      button("What if", toggleWhatIf, { ...isOver, "aria-pressed": String(Boolean(this.#whatIf)) }),
      button("Advice", () => showAdvice(this.room.ask), isOver),
      button("Declare", () => showDeclaring(state, this.#act), isOver),
    );
  }

  /** @param {Turns} supposed */
  #supposedCentre({ board, last }) {
    const { position } = this.#move;
    if (position !== undefined) return rankPad(board.ranks, board.cards[position], null);
    const back = button("Back to the game", () => this.#after(() => (this.#whatIf = false)));
    return [prompt("What if"), h("p", {}, last?.text), back];
  }

  /** @param {Turns} state */
  #centre(state) {
    const { position } = this.#move;
    if (position !== undefined) return this.#aboutACard(state, position);
    const { board, last, learnt } = state;
    if (board.phase === "over") {
      return [
        prompt(board.due),
        h("a", { class: "button", href: `#review/${encodeURIComponent(this.file)}` }, "Review"),
        button("Next deal", () => this.#act({ action: "next_deal" }), { class: "primary" }),
      ];
    }
    const deduced = learnt.filter((card) => card.status === "deduced");
    const showCalls = () => this.#after(() => (this.#isPastTheSafeScreen = false));
    return [
      h("p", { class: "quiet" }, last?.text),
      deduced.length > 0 &&
        h(
          "p",
          { class: "news" },
          `Now certain: ${deduced.map((c) => `${c.name} ${c.answer}`).join(", ")}`,
        ),
      prompt(this.#whatIf ? "Tap in the move to try" : board.due),
      this.#tips && h("p", { class: "tip" }, this.#tips),
      state.chances.safe && button("Show the calls", showCalls, { class: "primary" }),
      !this.#whatIf && button("I missed it", () => this.#act({ action: "skip" })),
    ];
  }

  /**
   * Its odds, and the rest of the move if one may be about it.
   * @param {Turns} state
   * @param {number} position
   */
  #aboutACard(state, position) {
    const { board } = state;
    const card = board.cards[position];
    const due = dueOffer(state);
    const why = button("Why?", () => showWhy(this.room.ask, card, position));
    const cancel = button("Back", () => this.#after(() => (this.#move = {})));
    const footer = h("div", { class: "pair" }, cancel, why);
    if (!due?.choices.position.includes(position)) {
      return [prompt(card.name), rankPad(board.ranks, card, null), footer];
    }

    const { action } = due;
    const enter = (/** @type {Tap} */ rest) => {
      const tap = { action, seat: board.actor, position, ...rest };
      return this.#act(this.#whatIf ? { ...tap, action: "what_if", move: action } : tap);
    };
    if (action === "guess") return this.#aboutAGuess(state, position, enter, footer);
    const verb = action === "show" ? "shown" : "turned up";
    const isMine = Math.floor(position / board.hand) === board.me;
    if (isMine || due.choices.rank[0] === null) {
      const rank = isMine ? state.chances.best[position] : null;
      const confirm = button(`${card.name} was ${verb}`, () => enter({ rank }), {
        class: "primary",
        "data-focus": true,
      });
      return [!isMine && rankPad(board.ranks, card, null), confirm, footer];
    }
    const pad = rankPad(board.ranks, card, (rank) => enter({ rank }));
    return [prompt(`${card.name} was ${verb}, as`), pad, footer];
  }

  /**
   * @param {Turns} state
   * @param {number} position
   * @param {(rest: Tap) => unknown} enter
   * @param {HTMLElement} footer
   */
  #aboutAGuess({ board }, position, enter, footer) {
    const card = board.cards[position];
    const { rank } = this.#move;
    if (rank === undefined) {
      const choose = (/** @type {number} */ rank) =>
        this.#after(() => (this.#move = { position, rank }));
      return [prompt(`The guess at ${card.name}`), rankPad(board.ranks, card, choose), footer];
    }
    const outcome = (/** @type {string} */ label, /** @type {boolean} */ right) =>
      button(label, () => enter({ rank, right }), { class: "primary tall" });
    return [
      prompt(`${rankName(board.ranks, rank)} for ${card.name} was`),
      h(
        "div",
        { class: "pair", "data-key": "outcome" },
        outcome("✗ Wrong", false),
        outcome("✓ Right", true),
      ),
      button("Back", () => this.#after(() => (this.#move = { position }))),
    ];
  }
}

/** @param {Turns} state */
function dueOffer(state) {
  return state.offers.find((offer) => offer.action === state.board.phase && offer.choices.position);
}

/** Not past the first move, where it would take the set-up away. @param {Turns} state */
function canUndo(state) {
  return state.last !== null && state.offers.some((offer) => offer.action === "undo");
}

/** It never says SAFE, since the move has not been made. @param {Turns} supposed */
function supposedLine({ chances }) {
  const left = chances.safe
    ? "You would know every card"
    : `${chances.layouts.toLocaleString("en")} layouts`;
  return h("p", { class: "verdict" }, h("b", {}, "WHAT IF"), ` ${left} · not saved`);
}
