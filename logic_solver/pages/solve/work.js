// What the solver has written on one puzzle. It is saved at each change, and can be undone.

/** @import { Entries, Posed, Writing } from "../shared/types" */

import { stored, store } from "../shared/memory.js";

/**
 * Each card's Writing under its name, beside `chance`, `gaveUp` and `helped`. Old booklets
 * read and write it too, so its form must not change.
 * @typedef {Record<string, any>} Saved
 */

/**
 * Only the undo history is held in memory. Each change starts from what is saved, and undoing it puts
 * back only what it touched, so two tabs never wipe out each other's work.
 */
export class Work {
  /** @type {Saved[]} */
  #undone = [];
  /** @type {Saved[]} */
  #done = [];

  /** @param {Posed} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
  }

  /** On every blank, by name. @returns {Record<string, Writing>} */
  get writing() {
    const saved = this.#saved();
    const ranks = this.puzzle.ranks.map((rank) => rank.name);
    const blanks = Object.keys(this.puzzle.right).map((card) => {
      const { rank, marks } = saved[card] ?? {};
      const sound = {
        rank: ranks.includes(rank) ? rank : "",
        marks: ranks.filter((mark) => Array.isArray(marks) && marks.includes(mark)),
      };
      return [card, sound];
    });
    return Object.fromEntries(blanks);
  }

  /** @returns {Entries} */
  get entries() {
    const filled = Object.entries(this.writing).filter(([, { rank }]) => rank);
    return Object.fromEntries(filled.map(([card, { rank }]) => [card, rank]));
  }

  /** As it was typed. */
  get chance() {
    return String(this.#saved().chance ?? "");
  }

  get gaveUp() {
    return Boolean(this.#saved().gaveUp);
  }

  get wasHelped() {
    return Boolean(this.#saved().helped);
  }

  get isBlank() {
    return !this.chance && Object.values(this.writing).every((w) => !w.rank && !w.marks.length);
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** As one step. @param {Entries} entries */
  fill(entries) {
    const cards = Object.entries(entries).map(([card, rank]) => [card, { rank, marks: [] }]);
    return this.#change(Object.fromEntries(cards));
  }

  /** From a hint. @param {Entries} entries */
  takeAnswer(entries) {
    this.fill(entries);
    if (this.puzzle.wanted.some((card) => card in entries)) this.noteHelp();
  }

  noteHelp() {
    this.#save({ helped: true });
  }

  /**
   * @param {string} card
   * @param {string} mark
   */
  toggleMark(card, mark) {
    const { rank, marks } = this.writing[card];
    const toggled = marks.includes(mark) ? marks.filter((m) => m !== mark) : [...marks, mark];
    return this.#change({ [card]: { rank, marks: toggled } });
  }

  /**
   * With Pencil on it erases the marks. Otherwise it erases the rank, or the marks if there is none.
   * @param {string} card
   * @param {boolean} isPencil
   */
  erase(card, isPencil) {
    const { rank, marks } = this.writing[card];
    this.#change({ [card]: isPencil || !rank ? { rank, marks: [] } : { rank: "", marks } });
  }

  /** A run of typing is one step. @param {string} chance */
  typeChance(chance) {
    const isStillTyping = Object.keys(this.#done.at(-1) ?? {}).join() === "chance";
    if (this.#change({ chance }) && isStillTyping) this.#done.pop();
  }

  startAgain() {
    const cards = Object.keys(this.puzzle.right).map((card) => [card, { rank: "", marks: [] }]);
    this.#change({ ...Object.fromEntries(cards), chance: "" });
  }

  /** A solution cannot be unseen, so this is no step to undo. */
  giveUp() {
    this.#save({ gaveUp: true });
  }

  undo() {
    return this.#move(this.#done, this.#undone);
  }

  redo() {
    return this.#move(this.#undone, this.#done);
  }

  /**
   * It applies the last step of `from`, and returns the names of what changed.
   * @param {Saved[]} from
   * @param {Saved[]} to
   */
  #move(from, to) {
    const step = from.pop();
    if (step) to.push(this.#save(step));
    return Object.keys(step ?? {});
  }

  /** Whether anything changed. @param {Saved} changes */
  #change(changes) {
    const now = this.#now();
    const real = Object.entries(changes).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(now[name]),
    );
    if (!real.length) return false;
    this.#done.push(this.#save(Object.fromEntries(real)));
    this.#undone = [];
    return true;
  }

  /** It returns the changes that would put things back. @param {Saved} changes */
  #save(changes) {
    const before = this.#now();
    store(this.puzzle.key, JSON.stringify({ ...this.#saved(), ...changes }));
    return Object.fromEntries(Object.keys(changes).map((name) => [name, before[name]]));
  }

  /** @returns {Saved} */
  #now() {
    return { ...this.writing, chance: this.chance };
  }

  /** @returns {Saved} */
  #saved() {
    try {
      return JSON.parse(stored(this.puzzle.key) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }
}
