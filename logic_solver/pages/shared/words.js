// Figures and small phrases. Those that Python words too must pass tests/twins/cases.json.

const ONE_PERCENT = 0.01;
const LONGEST_ODDS = 1e-18; // below this, "1 in N" has too many digits to read

/** A possible thing is never 0%, and only a certain one is 100%. @param {number} chance */
export function percent(chance, isCertain = false) {
  if (isCertain) return "100%";
  if (chance < ONE_PERCENT) return "<1%";
  return chance > 1 - ONE_PERCENT ? ">99%" : `${rounded(100 * chance)}%`;
}

/** A chance short of certain, with small ones as "1 in 266". @param {number} chance */
export function longOdds(chance) {
  const isLong = LONGEST_ODDS < chance && chance < ONE_PERCENT;
  return isLong ? `1 in ${BigInt(rounded(1 / chance)).toLocaleString("en")}` : percent(chance);
}

/** A half goes to the even number, as in Python. @param {number} number */
function rounded(number) {
  return number % 1 === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function plural(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** "A, B and C" @param {string[]} things */
export function listing(things) {
  return [things.slice(0, -1).join(", "), things.at(-1)].filter(Boolean).join(" and ");
}

/**
 * Ranks in the deck's order, with three or more in a row as one run, such as "5–8".
 * @param {string[]} names
 * @param {import("./types").Deck} deck
 */
export function runsOf(names, deck) {
  /** @type {string[][]} */
  const runs = [];
  let last = NaN;
  for (const { name, value } of deck.ranks.filter((rank) => names.includes(rank.name))) {
    if (value !== last + 1) runs.push([]);
    runs.at(-1)?.push(name);
    last = value;
  }
  return runs.flatMap((run) => (run.length < 3 ? run : `${run[0]}–${run.at(-1)}`));
}

/** Short enough that the line over the table never wraps. @param {number} number */
export function layouts(number) {
  if (number < 100_000) return plural(number, "layout");
  return `${number.toLocaleString("en", { notation: "compact" })} layouts`;
}

/** U+FE0E stops a phone from drawing them as emoji. */
export const SUITS = { red: "♥\uFE0E", black: "♠\uFE0E" };

export const HELP = {
  none: "No odds or hints",
  odds: "Odds are allowed",
  hints: "Odds and hints are allowed",
};

/** With a capital letter. @param {string} words */
export function sentence(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {{jokers: boolean, help: keyof typeof HELP}} table */
export function tableInWords({ jokers, help }) {
  return `${jokers ? "With kings and jokers" : "Ace to queen"}. ${HELP[help]}.`;
}

/** Each deck's name in a log, and on the screen. @type {[string, string][]} */
export const DECKS = [
  ["standard", "Ace to queen"],
  ["jokers", "Kings and jokers"],
];

/** @param {string} file */
export function titleOf(file) {
  return file.replace(/\.log(ic)?$/i, "");
}
