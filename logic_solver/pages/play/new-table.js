// Starting a hosted game, and taking a chair at one.

/** @import { Invitation, Table } from "../shared/types" */

import { button, draw, h } from "../shared/dom.js";
import { hostKey, randomId, recall, remember } from "../shared/memory.js";
import { toast } from "../shared/notices.js";
import { form, submit, switcher, textField, topBar } from "../shared/parts.js";
import { request } from "../shared/server.js";
import { tableInWords } from "../shared/words.js";
import { showRules } from "./rules.js";

const OTHERS = ["On your right", "Your partner", "On your left"];

/** @type {[string, string][]} */
export const LEVELS = [
  ["novice", "Novice"],
  ["club", "Club"],
  ["expert", "Expert"],
  ["advisor", "Advisor"],
];

const FIRST_GAME = {
  chairs: ["person", "novice", "novice", "novice"],
  jokers: false,
  help: "hints",
  pace: "relaxed",
};

export function playNovices() {
  return openTable({ ...FIRST_GAME, id: randomId() }, recall("name") ?? "Player").catch(toast);
}

export function newTablePage() {
  const settings = { ...structuredClone(FIRST_GAME), id: randomId() };
  let name = recall("name") ?? "";
  const set = (/** @type {object} */ target, /** @type {object} */ change) => {
    Object.assign(target, change);
    show();
  };
  const chairs = () =>
    OTHERS.map((place, index) =>
      switcher(place, [["person", "Friend"], ...LEVELS], settings.chairs[index + 1], (kind) =>
        set(settings.chairs, { [index + 1]: kind }),
      ),
    );
  const show = () =>
    draw(
      topBar("Host a game", "#"),
      form(
        () => openTable(settings, name).catch(toast),
        nameField(name, (typed) => (name = typed)),
        h("p", { class: "quiet" }, "Seat a friend, or a bot of any level:"),
        chairs(),
        switcher(
          "Help for everyone",
          [
            ["none", "None"],
            ["odds", "Odds"],
            ["hints", "Odds and hints"],
          ],
          settings.help,
          (help) => set(settings, { help }),
        ),
        switcher(
          "The deck",
          [
            [false, "Ace to queen"],
            [true, "Kings and jokers"],
          ],
          settings.jokers,
          (jokers) => set(settings, { jokers }),
        ),
        switcher(
          "The bots' pace",
          [
            ["relaxed", "Relaxed"],
            ["quick", "Quick"],
          ],
          settings.pace,
          (pace) => set(settings, { pace }),
        ),
        submit("Open the table"),
      ),
    );
  show();
}

/**
 * @param {typeof FIRST_GAME & {id: string}} settings
 * @param {string} name
 */
async function openTable(settings, name) {
  /** @type {Invitation} */
  const invitation = await request(hostKey(), "tables", settings);
  await sitDown(invitation.key, invitation.id, 0, name);
}

/**
 * @param {string} invitation
 * @param {AbortSignal} leaving
 */
export async function joinPage(invitation, leaving) {
  /** @type {Pick<Table, "chairs" | "help" | "jokers"> & {id: string}} */
  const table = await request(invitation, "join");
  if (leaving.aborted) return;
  const mine = recall(`seat ${table.id}`);
  if (mine) return location.replace(`#seat/${mine}`);

  const free = [...table.chairs.keys()].filter((chair) => !table.chairs[chair].name);
  if (!free.length)
    throw new Error("Every chair is taken. If one is yours, open the link that you played on.");
  // Two free chairs that face each other are one choice.
  const offered = free.filter((chair) => !free.includes(chair - 2));
  /** @type {[number, string][]} */
  const choices = offered.map((chair) => [
    chair,
    table.chairs[(chair + 2) % 4].name ?? "someone to come",
  ]);
  let [chosen] = free;
  let name = recall("name") ?? "";
  const join = () =>
    sitDown(invitation, table.id, chosen, name).catch((error) => {
      toast(error);
      joinPage(invitation, leaving).catch(toast); // someone may have been quicker to the chair
    });
  const show = () =>
    draw(
      topBar("Join a game of Logic", null),
      form(
        join,
        h("p", {}, tableInWords(table)),
        nameField(name, (typed) => (name = typed)),
        choices.length === 1
          ? h("p", {}, `Your partner: ${choices[0][1]}.`)
          : switcher("Your partner", choices, chosen, (chair) => {
              chosen = chair;
              show();
            }),
        submit("Sit down"),
        button("The rules, in a minute", showRules),
      ),
    );
  show();
}

/**
 * @param {string} name
 * @param {(name: string) => unknown} onChange
 */
function nameField(name, onChange) {
  return textField("Your name, in one word", name, onChange, { required: true, maxlength: 16 });
}

/**
 * The ticket is kept, so that a second try gets the same chair.
 * @param {string} invitation
 * @param {string} id
 * @param {number} chair
 * @param {string} name
 */
async function sitDown(invitation, id, chair, name) {
  const ticket = recall(`ticket ${id}`) ?? randomId();
  remember(`ticket ${id}`, ticket);
  const { key } = await request(invitation, "join", { ticket, chair, name });
  remember("name", name.trim());
  remember(`seat ${id}`, key);
  location.replace(`#seat/${key}`);
}
