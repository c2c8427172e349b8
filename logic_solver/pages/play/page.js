// A hosted game, from one chair. The host, if they have no chair, watches as an onlooker.

/** @import { Deal, Invitation, Move, Table, Tap } from "../shared/types" */

import { cardInWords } from "../shared/cards.js";
import { button, draw, focusThePrompt, h } from "../shared/dom.js";
import { showWhy } from "../shared/help.js";
import { hostKey } from "../shared/memory.js";
import { openSheet, speak, toast } from "../shared/notices.js";
import { topBar } from "../shared/parts.js";
import { Room, request } from "../shared/server.js";
import { prompt, rankName, rankPad, tableView, verdictLine } from "../shared/table.js";
import { HELP } from "../shared/words.js";
import { Calling } from "./calling.js";
import { LayingOut, laidOut } from "./laying-out.js";
import { lobbyView, presence } from "./lobby.js";
import { toolbar } from "./tools.js";

const MOVES_IN_THE_CENTRE = 3;
/** @type {Record<string, string>} */
const MY_MOVES = {
  show_card: "Show your partner a card",
  guess_card: "Tap a card to guess",
  turn_up: "Turn up one of your cards",
};

/**
 * @param {string} key
 * @param {string} path
 * @param {AbortSignal} leaving
 */
export async function playPage(key, path, leaving) {
  const invitation = await request(key, `${path}/invitation`);
  await new PlayPage(key, path, invitation, leaving).room.watch();
}

class PlayPage {
  /** @type {Move} */
  #move = {};
  /** @type {LayingOut | null} */
  #layingOut = null;
  /** @type {Calling | null} */
  #calling = null;
  #token = "";
  #wasMyMove = false;

  /**
   * @param {string} key
   * @param {string} path
   * @param {Invitation} invitation
   * @param {AbortSignal} leaving
   */
  constructor(key, path, invitation, leaving) {
    this.invitation = invitation;
    /** @type {Room<Table>} */
    this.room = new Room(key, path, leaving, (table) => this.#onState(table));
  }

  /** @param {Table} table */
  #onState({ token, deal }) {
    if (token !== this.#token) {
      this.#token = token;
      // The selected card stays selected through others' moves, until it is my move.
      const isIdle = deal?.offers.length === 1 && offerOf(deal, "grab_spoon") && !this.#wasMyMove;
      if (!isIdle) this.#move = {};
      this.#layingOut = this.#calling = null;
      if (deal) speak(`${deal.events.at(-1)?.text ?? ""} ${deal.board.due}`);
    }
    this.#wasMyMove = Boolean(deal && myMove(deal));
    if (deal && offerOf(deal, "lay_out")) this.#layingOut ??= new LayingOut(deal.hand);
    const toName = deal && offerOf(deal, "call")?.choices.position;
    if (toName) this.#calling ??= new Calling(deal, /** @type {number[]} */ (toName));
    this.#show();
  }

  /** @param {Tap} tap */
  #act = async (tap) => {
    try {
      const reply = await this.room.act(tap);
      if (reply?.error) toast(reply.error.message);
    } catch (error) {
      toast(error);
    }
  };

  /** @param {Move} move */
  #choose(move) {
    this.#move = move;
    this.#show();
    if (move.position !== undefined) focusThePrompt();
  }

  #show() {
    const table = this.room.state;
    if (!table) return;
    const { deal } = table;
    const back = hostKey() ? "#" : null;
    if (!deal) {
      draw(
        topBar("Waiting for players", back),
        h("div", { class: "stack" }, lobbyView(table, this.invitation)),
      );
      return;
    }
    const mine = (table.chair ?? 0) % 2;
    const score = `${table.chairs[mine].wins}–${table.chairs[1 - mine].wins}`;
    const players = () => openSheet("The table", lobbyView(table, this.invitation));
    const isStoodInFor = table.chair !== null && table.chairs[table.chair].bot;
    draw(
      topBar(`Deal ${table.deals} · score ${score}`, back, button("Players", players)),
      h(
        "div",
        {},
        table.trouble && h("p", { class: "warning" }, table.trouble.message),
        isStoodInFor &&
          button("A bot is playing for you. Take over", () => this.#act({ action: "take_back" }), {
            class: "primary wide",
          }),
      ),
      deal.laying_out.length ? this.#beforePlay(table, deal) : this.#game(table, deal),
    );
  }

  /**
   * @param {Table} table
   * @param {Deal} deal
   */
  #beforePlay(table, deal) {
    const mine = offerOf(deal, "lay_out") && this.#layingOut;
    const late = deal.laying_out
      .map((seat) => chairAt(table, deal, seat))
      .map((chair) => (chair.here ? chair.name : `${chair.name} (away)`))
      .join(", ");
    return h(
      "div",
      { class: "stack laying-out", "data-key": "laying out" },
      mine
        ? mine.view(
            () => this.#show(),
            (cards) => this.#act({ action: "lay_out", cards }),
          )
        : [prompt(`Waiting for ${late} to lay out`), laidOut(deal.hand)],
      h(
        "p",
        { class: "quiet" },
        `Each row runs from ${deal.board.descending ? "high to low" : "low to high"}. ${HELP[table.help]}.`,
      ),
      // Anyone may deal again, perhaps before the others have seen how the last one ended.
      table.deals > 1 && table.chair !== null && this.#reviewLink("Review the last deal"),
    );
  }

  /** @param {string} words */
  #reviewLink(words) {
    return h("a", { class: "button", href: `#seat/${this.room.key}/review` }, words);
  }

  /**
   * @param {Table} table
   * @param {Deal} deal
   */
  #game(table, deal) {
    const calling = offerOf(deal, "call") ? this.#calling : null;
    const onTap = (/** @type {number} */ position) => {
      calling?.tap(position);
      this.#choose(position === this.#move.position ? {} : { position });
    };
    const handling = {
      onTap,
      selected: calling ? calling.selected : this.#move.position,
      targets: myMove(deal)?.choices.position,
      latest: deal.events.at(-1)?.position,
      remark: (/** @type {number} */ seat) => presence(chairAt(table, deal, seat)),
    };
    const centre = calling
      ? calling.centre(
          () => this.#show(),
          (ranks) => this.#act({ action: "call", ranks }),
        )
      : this.#centre(table, deal);
    return h(
      "div",
      { class: "game", "data-key": "game" },
      deal.chances ? verdictLine(deal.chances) : h("p", { class: "verdict" }, HELP[table.help]),
      tableView({ ...deal.board, cards: calling?.cards ?? deal.board.cards }, handling, centre),
      toolbar(table, deal, this.#act, this.room.ask),
    );
  }

  /**
   * @param {Table} table
   * @param {Deal} deal
   */
  #centre(table, deal) {
    const { board, spoon } = deal;
    if (board.phase === "over") {
      const won = board.me !== null && board.winners.includes(board.me);
      return [
        board.me === null
          ? prompt(board.due)
          : h("div", { class: "result" }, prompt(won ? "You won" : "You lost")),
        h("p", {}, deal.events.at(-1)?.text),
        table.chair !== null && [
          this.#reviewLink("Review"),
          button("Next deal", () => this.#act({ action: "next_deal" }), { class: "primary" }),
        ],
      ];
    }
    if (spoon !== null) return prompt(`${board.players[spoon]} has the spoon, and is declaring`);
    if (this.#move.position !== undefined) return this.#aboutACard(deal, this.#move.position);
    const latest = deal.events.slice(-MOVES_IN_THE_CENTRE);
    const mine = myMove(deal);
    return [
      latest.map((event) => h("p", { class: "quiet" }, event.text)),
      mine ? h("div", { class: "my-move" }, prompt(MY_MOVES[mine.action])) : prompt(board.due),
    ];
  }

  /**
   * @param {Deal} deal
   * @param {number} position
   */
  #aboutACard(deal, position) {
    const { ranks, cards } = deal.board;
    const card = cards[position];
    const footer = h(
      "div",
      { class: "pair" },
      button("Back", () => this.#choose({})),
      deal.chances &&
        card.status !== "own" &&
        button("Why?", () => showWhy(this.room.ask, deal.board, position)),
    );
    const due = myMove(deal);
    if (!due?.choices.position.includes(position)) {
      return [
        prompt(deal.chances ? card.name : cardInWords(card)),
        deal.chances && rankPad(ranks, card, null),
        footer,
      ];
    }
    const { rank } = this.#move;
    if (due.action === "guess_card" && rank === undefined) {
      const choose = (/** @type {number} */ rank) => this.#choose({ position, rank });
      return [prompt(`Your guess at ${card.name}`), rankPad(ranks, card, choose), footer];
    }
    let label = `${due.action === "show_card" ? "Show" : "Turn up"} your ${card.colour} ${card.answer}`;
    if (rank !== undefined) label = `Guess ${rankName(ranks, rank)} for ${card.name}`;
    const play = () => this.#act({ action: due.action, position, rank });
    return [button(label, play, { class: "primary tall", "data-focus": true }), footer];
  }
}

/**
 * @param {Deal} deal
 * @param {string} action
 */
function offerOf(deal, action) {
  return deal.offers.find((offer) => offer.action === action);
}

/**
 * Seats turn with each deal, and chairs stay.
 * @param {Table} table
 * @param {Deal} deal
 * @param {number} seat
 */
function chairAt({ chairs }, { board }, seat) {
  return chairs.find((chair) => chair.name === board.players[seat]) ?? chairs[0];
}

/** @param {Deal} deal */
function myMove(deal) {
  return deal.offers.find((offer) => offer.action in MY_MOVES);
}
