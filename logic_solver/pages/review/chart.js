// The race to one layout, with a line for each player whose cards the log holds.

import { h } from "../shared/dom.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 130, 40, 10];

/**
 * @param {Map<string, number[]>} race by player, the layouts left at each step
 * @param {string[]} players all four, in turn order
 * @param {number} step the one that the board shows
 */
export function raceChart(race, players, step) {
  const runners = players.flatMap((name, seat) => {
    const counts = race.get(name);
    return counts ? [{ name, counts, pen: `seat-${seat}` }] : [];
  });
  const lastStep = Math.max(1, runners[0].counts.length - 1);
  const top = Math.log10(Math.max(10, ...runners.flatMap(({ counts }) => counts)));
  const x = (/** @type {number} */ at) => LEFT + ((WIDTH - LEFT - MARGIN) * at) / lastStep;
  // Each halving of the layouts is an equal step down.
  const y = (/** @type {number} */ layouts) =>
    HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * Math.log10(layouts)) / top;
  const grid = Array.from({ length: top + 1 }, (_, power) => 10 ** power).map((layouts) => [
    h("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(layouts), y2: y(layouts), class: "grid" }),
    h("text", { x: LEFT - 6, y: y(layouts) + 4 }, inBrief(layouts)),
  ]);
  const curves = runners.map(({ counts, pen }) =>
    h("polyline", { class: pen, points: counts.map((left, at) => [x(at), y(left)]).join(" ") }),
  );
  const key = runners.map(({ name, counts, pen }) =>
    h(
      "li",
      {},
      h(
        "svg",
        { width: 28, height: 8, "aria-hidden": "true" },
        h("polyline", { class: pen, points: "0,4 28,4" }),
      ),
      `${name}: ${counts[step].toLocaleString("en")}`,
    ),
  );
  const told = runners.map(({ name, counts }) => `${name}: ${[...new Set(counts)].join(", ")}`);
  return h(
    "figure",
    { class: "panel chart" },
    h("figcaption", {}, "The race, in layouts left"),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": told.join(". ") },
      grid,
      h("line", { x1: x(step), x2: x(step), y1: MARGIN, y2: y(1), class: "now" }),
      curves,
    ),
    h("ul", { class: "bare" }, key),
  );
}

/** @param {number} layouts */
function inBrief(layouts) {
  return layouts.toLocaleString("en", { notation: "compact" });
}
