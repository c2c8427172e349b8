"use strict";

// "2/3", "2 in 3", "67%" or "0.67", as a number from 0 to 1.
function readChance(text) {
  const [part, whole] = text.replace(",", ".").split(/\/|in/).map(parseFloat);
  if (whole) return part / whole;
  return text.includes("%") || part > 1 ? part / 100 : part;
}

function setUp(puzzle) {
  const find = (selector) => puzzle.querySelector(selector);
  const slots = [...puzzle.querySelectorAll("button.slot")];
  const ranks = [...puzzle.querySelectorAll("[data-rank]")].map((key) => key.dataset.rank);
  const solution = document.getElementById(`solution-${puzzle.dataset.number}`);
  const hints = [...solution.querySelectorAll(".hint")];
  const [message, pencil, chance] = [".message", "[data-action=pencil]", "[data-chance]"].map(find);
  const hinted = new Set();
  let selected = slots[0];
  let entries = {};
  try {
    entries = JSON.parse(localStorage.getItem(puzzle.dataset.id)) ?? {};
  } catch {
    // Some browsers give a local file no storage. The page works without it.
  }

  const entry = (slot) => (entries[slot.dataset.card] ??= { rank: "", marks: [] });
  const isRight = (slot) => entry(slot).rank === slot.dataset.answer;
  const slotOf = (hint) => slots.find((slot) => slot.dataset.card === hint.dataset.card);
  const pencilling = () => pencil.getAttribute("aria-pressed") === "true";

  function draw() {
    for (const slot of slots) {
      slot.querySelector("b").textContent = entry(slot).rank;
      slot.querySelector("small").textContent = entry(slot).marks.join(" ");
      slot.classList.toggle("selected", slot === selected);
    }
    try {
      localStorage.setItem(puzzle.dataset.id, JSON.stringify(entries));
    } catch {
      // As above.
    }
  }

  function enter(rank) {
    const card = entry(selected);
    if (pencilling()) {
      card.marks = ranks.filter((mark) => card.marks.includes(mark) !== (mark === rank));
    } else {
      Object.assign(card, { rank, marks: [] });
    }
    selected.classList.remove("wrong");
  }

  const actions = {
    erase() {
      entries[selected.dataset.card] = null;
      selected.classList.remove("wrong");
    },
    pencil() {
      pencil.setAttribute("aria-pressed", String(!pencilling()));
    },
    hint() {
      const open = hints.filter((hint) => !slotOf(hint) || !isRight(slotOf(hint)));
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
      const close = !chance || Math.abs(readChance(chance.value) - chance.dataset.chance) < 0.01;
      if (wrong.length) message.textContent = `Wrong: ${wrong.map((s) => s.dataset.card).join(", ")}.`;
      else if (empty) message.textContent = `Nothing wrong so far. ${empty} to go.`;
      else if (close) message.textContent = "Solved!";
      else message.textContent = `The cards are right, but their chance is ${chance.value ? "not" : "missing"}.`;
    },
    "give-up"() {
      if (!confirm("Show the whole solution?")) return;
      for (const slot of slots) {
        entries[slot.dataset.card] = { rank: slot.dataset.answer, marks: [] };
        slot.classList.remove("wrong");
      }
      message.replaceChildren(...hints.map((hint) => hint.cloneNode(true)));
    },
  };

  puzzle.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    if (slots.includes(button)) selected = button;
    else if (button.dataset.rank) enter(button.dataset.rank);
    else actions[button.dataset.action]();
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

document.querySelectorAll(".puzzle").forEach(setUp);
document.querySelector("button.slot").focus({ preventScroll: true });
