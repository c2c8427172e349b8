// Who is at a hosted table: the chairs, the score, the invitation and what the host may do.

/** @import { Chair, Invitation, Table, Tap } from "../shared/types" */

import { button, h } from "../shared/dom.js";
import { hostKey } from "../shared/memory.js";
import { closeSheet, openSheet, toast } from "../shared/notices.js";
import { request } from "../shared/server.js";
import { plural, tableInWords } from "../shared/words.js";
import { LEVELS } from "./new-table.js";

/** @param {Chair} chair */
export function presence(chair) {
  if (chair.bot) return chair.is_a_person ? "bot" : chair.bot;
  return chair.here ? "" : "away";
}

/**
 * @param {Table} table
 * @param {Invitation} invitation
 */
export function lobbyView(table, invitation) {
  const isHost = Boolean(hostKey());
  const teams = [0, 1].map((first) => {
    const chairs = [first, first + 2].map((number) => {
      const chair = table.chairs[number];
      const canBeHanded = isHost && !chair.here && !chair.bot;
      return h(
        "li",
        { class: "spread" },
        h("span", {}, h("b", {}, chair.name ?? "A free chair"), " ", chair.name && presence(chair)),
        canBeHanded && button("Seat a bot", () => chooseBot(invitation.id, number)),
      );
    });
    const isMine = table.chair !== null && table.chair % 2 === first;
    let team = isMine ? "Your team" : "Opponents";
    if (table.chair === null) team = `Team ${first + 1}`;
    if (table.deals > 0) team += ` · won ${plural(table.chairs[first].wins, "deal")}`;
    return h(
      "div",
      { class: "panel" },
      h("p", { class: "quiet" }, team),
      h("ul", { class: "bare" }, chairs),
    );
  });
  const isFull = table.chairs.every((chair) => chair.name);
  return [
    !isFull && invitationView(invitation),
    teams,
    h("p", { class: "quiet" }, tableInWords(table)),
    isHost && button("Close the table", () => confirmClosing(invitation.id)),
  ];
}

/** @param {Invitation} invitation */
function invitationView({ link, picture, friends_can_reach_it }) {
  const field = h("input", {
    type: "text",
    readonly: true,
    value: link,
    "aria-label": "The invitation",
  });
  const copy = () => {
    /** @type {HTMLInputElement} */ (document.querySelector(".invitation input")).select();
    // The newer clipboard interface is withheld from pages on plain HTTP.
    if (document.execCommand("copy")) toast("The link is copied.");
  };
  return h(
    "div",
    { class: "panel stack invitation" },
    h("h2", {}, "Friends scan this to join"),
    h("img", { src: picture, alt: "The invitation as a QR code" }),
    h("div", { class: "spread" }, field, button("Copy", copy)),
    !friends_can_reach_it &&
      h(
        "p",
        { class: "warning" },
        "It works only on this computer. For phones, start the server with --lan.",
      ),
  );
}

/**
 * @param {string} id
 * @param {Tap} tap
 */
function actAsHost(id, tap) {
  closeSheet();
  return request(hostKey(), `tables/${id}/act`, tap);
}

/**
 * @param {string} id
 * @param {number} chair
 */
function chooseBot(id, chair) {
  const seat = (/** @type {string} */ bot) =>
    actAsHost(id, { action: "hand_to_a_bot", chair, bot }).catch(toast);
  openSheet(
    "Which bot?",
    LEVELS.map(([bot, label]) => button(label, () => seat(bot))),
  );
}

/** @param {string} id */
function confirmClosing(id) {
  const close = () => actAsHost(id, { action: "close" }).then(() => (location.hash = ""), toast);
  openSheet(
    "Close the table?",
    h("p", {}, "Its links stop working. The games stay in the folder."),
    button("Yes, close the table", close, { class: "primary" }),
  );
}
