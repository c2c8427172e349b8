// A side's chance of winning through a game.

/** @import { Coaching } from "./types" */

import { h } from "./dom.js";
import { estimate } from "./words.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 110, 40, 10];

/**
 * @param {Coaching} coaching
 * @param {number[]} lines of the log, one for each step
 * @param {number} step the one that the board shows
 */
export function chancesChart({ turns, won_by }, lines, step) {
  const x = (/** @type {number} */ at) =>
    LEFT + ((WIDTH - LEFT - MARGIN) * at) / Math.max(1, lines.length - 1);
  const y = (/** @type {number} */ chance) => HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * chance;
  const [side] = Object.keys(turns[0].chances);
  const points = turns.map((turn) => [x(lines.indexOf(turn.line)), y(turn.chances[side])]);
  if (won_by) points.push([x(lines.length - 1), y(Number(won_by === side))]);
  const grid = [0, 0.5, 1].map((chance) => [
    h("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(chance), y2: y(chance), class: "grid" }),
    h("text", { x: LEFT - 6, y: y(chance) + 4 }, `${100 * chance}%`),
  ]);
  const told = turns.map((turn) => estimate(turn.chances[side])).join(", ");
  return h(
    "figure",
    { class: "panel chart" },
    h("figcaption", {}, `The chance for ${side}, by following the advisor`),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `Turn by turn: ${told}` },
      grid,
      h("line", { x1: x(step), x2: x(step), y1: y(0), y2: y(1), class: "now" }),
      h("polyline", { points: points.join(" ") }),
      points.map(([cx, cy]) => h("circle", { cx, cy, r: 3 })),
    ),
  );
}
