// Judging a chance as a person types it. The sums are in whole numbers, so they are exact.
// Python has the same rule, and both must pass tests/twins/cases.json.

const FIGURE = /^(\d*[.,]?\d+) ?(?:(%|per ?cent)|(?:[/⁄]|in|of|out of) ?(\d+))?$/;
const LONGEST = 40; // characters

/**
 * A fraction must be exact. A decimal may have been rounded or cut short.
 * @param {string} typed
 * @param {[number, number]} chance so many in so many
 * @returns {"right" | "wrong" | "unreadable"}
 */
export function judgeChance(typed, chance) {
  const named = readChance(typed);
  if (!named || !named.bottom || named.top > named.bottom) return "unreadable";
  const [part, whole] = chance.map(BigInt);
  const shortfall = part * named.bottom - named.top * whole; // `whole` is one in the last place
  const isNear = named.isFraction ? !shortfall : -whole <= 2n * shortfall && shortfall < whole;
  return isNear ? "right" : "wrong";
}

/** A decimal's `bottom` gives its last place, which is a whole percent at most. @param {string} typed */
function readChance(typed) {
  const text = typed.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " "); // ⅔ becomes 2⁄3
  const figure = FIGURE.exec(text);
  if (!figure || text.length > LONGEST) return null;
  const [, number, percentSign, outOf] = figure;
  const [units, decimals = ""] = number.split(/[.,]/);
  const [top, scale] = [BigInt(units + decimals), 10n ** BigInt(decimals.length)];
  if (outOf) return { top, bottom: scale * BigInt(outOf), isFraction: true };
  if (percentSign || top > scale) return { top, bottom: 100n * scale };
  return scale < 100n ? { top: (100n * top) / scale, bottom: 100n } : { top, bottom: scale };
}
