// In a drill, why the answer on the board is wrong.

/** @import { Work } from "./work.js" */

import { h } from "../shared/dom.js";
import { Reading } from "../shared/proof.js";

export class Objection {
  /**
   * @param {Work} work
   * @param {() => unknown} onChange
   */
  constructor(work, onChange) {
    this.work = work;
    this.reading = new Reading(onChange);
  }

  /** None unless there is a wrong answer to object to. */
  get #steps() {
    const { puzzle, entries } = this.work;
    return puzzle.objections?.[entries[puzzle.wanted[0]]]?.steps;
  }

  /** What the rows should show of it. */
  get onTheTable() {
    const steps = this.#steps;
    if (!steps) return null;
    return this.reading.inHand ? this.reading.onTheTable(steps) : { lit: steps[0].cards };
  }

  putTheStepDown() {
    this.reading.inHand = null;
  }

  view() {
    const steps = this.#steps;
    if (!steps) return null;
    const { reading, work } = this;
    return h(
      "div",
      { class: "hint objection" },
      reading.stepsView(steps),
      reading.notesView(steps, work.puzzle.story),
    );
  }
}
