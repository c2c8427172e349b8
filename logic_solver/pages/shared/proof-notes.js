// Notes under a proof, on whatever in its steps a new solver would stop at.

/** @import { Posed, Step } from "./types" */

import { h } from "./dom.js";

const CITATION = /\bline \d+|\blines \d+(?:, \d+)* and \d+/gi;
const SAME_COLOUR = /also (?:red|black)/;

/**
 * @param {Step[]} steps those on the screen
 * @param {Posed["story"]} story
 */
export function notesOn(steps, story) {
  const text = steps.map((step) => step.text).join("\n");
  const cited = (text.match(CITATION)?.join().match(/\d+/g) ?? []).map(Number);
  const sameColour = text.match(SAME_COLOUR)?.[0];
  const notes = [
    ...story
      .filter(({ line }) => cited.includes(line))
      .map((clue) => `Line ${clue.line}: ${clue.text}`),
    sameColour && `It says “${sameColour}” because cards of one colour cannot tie in rank.`,
    steps.length > 1 && "Tap a step to see it on the table. Blue ranks are what the steps leave.",
  ];
  return h(
    "div",
    { class: "proof-notes quiet" },
    notes.map((note) => note && h("p", {}, note)),
  );
}
