// How the work on a puzzle stands. It is worked out afresh each time, so it is never out of date.
// Python has the same rules, and both must pass tests/twins/cases.json.

/** @import { Posed, Writing } from "../shared/types" */

import { listing, plural } from "../shared/words.js";
import { judgeChance } from "./chances.js";
import { Work } from "./work.js";

/** Once the wanted cards are right, any other entries were only rough work. @param {Work} work */
export function mistakesIn({ puzzle, entries }) {
  const isRight = (/** @type {string} */ card) => puzzle.right[card].includes(entries[card]);
  return puzzle.wanted.every(isRight) ? [] : Object.keys(entries).filter((card) => !isRight(card));
}

/** The empty cards whose pencil marks leave out their true rank. @param {Work} work */
export function badMarksIn({ puzzle, writing }) {
  return Object.keys(writing).filter((card) => {
    const { rank, marks } = writing[card];
    const right = puzzle.right[card];
    return !rank && marks.length > 0 && right.length === 1 && !marks.includes(right[0]);
  });
}

/** The cards that must still be filled. @param {Work} work */
export function toGo({ puzzle, entries }) {
  return puzzle.wanted.filter((card) => !(card in entries));
}

/** @param {Work} work */
export function isComplete({ puzzle, entries, chance }) {
  return (
    puzzle.wanted.every((card) => puzzle.right[card].includes(entries[card])) &&
    (!puzzle.chance || judgeChance(chance, puzzle.chance) === "right")
  );
}

/** @param {Posed} puzzle */
export function solutionOf({ wanted, right }) {
  /** @type {[string, Writing][]} */
  const cards = wanted.map((card) => [card, { rank: right[card][0], marks: [] }]);
  return Object.fromEntries(cards);
}

/**
 * What there is to say. Until the solver has asked for a check, it does not say which are wrong.
 * @param {Work} work
 * @param {boolean} isChecked
 */
export function verdictOn(work, isChecked) {
  const { puzzle, chance } = work;
  const [mistakes, left] = [mistakesIn(work), toGo(work).length];
  if (isComplete(work)) return work.gaveUp ? "That matches the solution." : "Solved!";
  if (isChecked && mistakes.length) return mistakesInWords(work);
  if (left) return isChecked ? `Nothing is wrong so far. ${plural(left, "card")} to go.` : "";
  if (puzzle.kind === "card") return mistakesInWords(work);
  if (mistakes.length && !puzzle.chance)
    return "Every card is filled, but not all are right. Check shows which.";
  if (!isChecked || !puzzle.chance)
    return "Every card is filled. Give the chance, and press Check.";
  if (!chance.trim()) return "The cards are right. Now give their chance.";
  return judgeChance(chance, puzzle.chance) === "wrong"
    ? "The cards are right, but that is not their chance."
    : "The cards are right, but the chance cannot be read. Type a fraction or a percentage.";
}

/** @param {Work} work */
function mistakesInWords(work) {
  const mistakes = mistakesIn(work);
  const fault = work.puzzle.kind === "odds" ? "not as in the best declaration" : "wrong";
  return `${listing(mistakes)} ${mistakes.length === 1 ? "is" : "are"} ${fault}.`;
}

/** For a list of puzzles. @param {Posed} puzzle */
export function progressOf(puzzle) {
  const work = new Work(puzzle);
  if (work.gaveUp) return "Given up";
  if (isComplete(work)) return "Solved";
  const cards = plural(puzzle.wanted.length, "card");
  if (work.isBlank) return puzzle.chance ? `${cards} and a chance to find` : `${cards} to find`;
  return `${puzzle.wanted.length - toGo(work).length} of ${cards} filled`;
}
