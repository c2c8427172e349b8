"use strict";

/**
 * The page is made together with this script, so what is looked for is there.
 * @param {ParentNode} parent
 * @param {string} selector
 */
function one(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** "2/3", "2 in 3", "67%" or "0.67", as a number from 0 to 1. @param {string} text */
function readChance(text) {
  const [part, whole] = text.replace(",", ".").split(/\/|in/).map(parseFloat);
  if (whole) return part / whole;
  return text.includes("%") || part > 1 ? part / 100 : part;
}

/** @param {HTMLElement} puzzle */
function setUp(puzzle) {
  const id = String(puzzle.dataset.id);
  const slots = all(puzzle, "button.slot");
  const ranks = all(puzzle, "[data-rank]").map((key) => String(key.dataset.rank));
  const hints = all(document, `#solution-${puzzle.dataset.number} .hint`);
  const message = one(puzzle, ".message");
  const pencil = one(puzzle, "[data-action=pencil]");
  /** @type {HTMLInputElement | null} */
  const chance = puzzle.querySelector("[data-chance]");
  const hinted = new Set();
  let selected = slots[0];
  /** @type {Record<string, {rank: string, marks: string[]}>} */
  let entries = {};
  try {
    entries = JSON.parse(localStorage.getItem(id) ?? "{}") ?? {};
  } catch {
    // Some browsers give a local file no storage. The page works without it.
  }

  /** @param {HTMLElement} slot */
  const entry = (slot) => (entries[String(slot.dataset.card)] ??= { rank: "", marks: [] });
  /** @param {HTMLElement} slot */
  const isRight = (slot) => entry(slot).rank === slot.dataset.answer;
  /** @param {HTMLElement} hint */
  const slotOf = (hint) => slots.find((slot) => slot.dataset.card === hint.dataset.card);
  const pencilling = () => pencil.getAttribute("aria-pressed") === "true";

  function draw() {
    for (const slot of slots) {
      one(slot, "b").textContent = entry(slot).rank;
      one(slot, "small").textContent = entry(slot).marks.join(" ");
      slot.classList.toggle("selected", slot === selected);
    }
    try {
      localStorage.setItem(id, JSON.stringify(entries));
    } catch {
      // As above.
    }
  }

  /** @param {string} rank */
  function enter(rank) {
    const card = entry(selected);
    if (pencilling()) {
      card.marks = ranks.filter((mark) => card.marks.includes(mark) !== (mark === rank));
    } else {
      Object.assign(card, { rank, marks: [] });
    }
    selected.classList.remove("wrong");
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    erase() {
      Object.assign(entry(selected), { rank: "", marks: [] });
      selected.classList.remove("wrong");
    },
    pencil() {
      pencil.setAttribute("aria-pressed", String(!pencilling()));
    },
    hint() {
      const open = hints.filter((hint) => {
        const slot = slotOf(hint);
        return !slot || !isRight(slot);
      });
      const next = open.find((hint) => !hinted.has(hint)) ?? open[0];
      if (!next) return actions.check();
      hinted.add(next);
      selected = slotOf(next) ?? selected;
      message.replaceChildren(next.cloneNode(true));
    },
    check() {
      const wrong = slots.filter((slot) => entry(slot).rank && !isRight(slot));
      const empty = slots.filter((slot) => !entry(slot).rank).length;
      for (const slot of slots) slot.classList.toggle("wrong", wrong.includes(slot));
      const close =
        !chance || Math.abs(readChance(chance.value) - Number(chance.dataset.chance)) < 0.01;
      if (wrong.length)
        message.textContent = `Wrong: ${wrong.map((s) => s.dataset.card).join(", ")}.`;
      else if (empty) message.textContent = `Nothing wrong so far. ${empty} to go.`;
      else if (close) message.textContent = "Solved!";
      else
        message.textContent = `The cards are right, but their chance is ${chance.value ? "not" : "missing"}.`;
    },
    "give-up"() {
      if (!confirm("Show the whole solution?")) return;
      for (const slot of slots) {
        Object.assign(entry(slot), { rank: slot.dataset.answer, marks: [] });
        slot.classList.remove("wrong");
      }
      message.replaceChildren(...hints.map((hint) => hint.cloneNode(true)));
    },
  };

  puzzle.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button) return;
    if (slots.includes(button)) selected = button;
    else if (button.dataset.rank) enter(button.dataset.rank);
    else actions[String(button.dataset.action)]();
    draw();
  });

  puzzle.addEventListener("keydown", (event) => {
    if (event.target === chance || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const rank = { 1: "A", T: "10", 0: "10", "*": "JK" }[key] ?? key;
    if (ranks.includes(rank)) enter(rank);
    else if (key === "BACKSPACE" || key === "DELETE") actions.erase();
    draw();
  });

  draw();
}

all(document, ".puzzle").forEach(setUp);
one(document, "button.slot").focus({ preventScroll: true });
