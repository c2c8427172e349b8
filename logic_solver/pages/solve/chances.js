// Judging a chance as a person types it. The sums are in whole numbers, so they are exact.

const FRACTION = /^(\d+)\s*(?:[/⁄]|in|out\s*of|of)\s*(\d+)$/;
const DECIMAL = /^(?=[.,]?\d)(\d*)(?:[.,](\d*))?\s*(%|per\s*cent)?$/;

/**
 * It is the rule of `activities/chances.py`, for a page with no server.
 * A fraction must be equal. A decimal or a percentage must be what the chance rounds or is cut to
 * at the digits given, and is taken to whole percents at least.
 * @param {string} typed
 * @param {[number, number]} chance so many in so many
 * @returns {"right" | "wrong" | "unreadable"}
 */
export function judgeChance(typed, chance) {
  const [part, whole] = chance.map(BigInt);
  const text = typed.normalize("NFKC").trim().toLowerCase(); // a phone may type ⅔
  const fraction = FRACTION.exec(text);
  if (fraction) {
    const [top, bottom] = [BigInt(fraction[1]), BigInt(fraction[2])];
    if (!bottom) return "unreadable";
    return top * whole === part * bottom ? "right" : "wrong";
  }
  const decimal = DECIMAL.exec(text);
  if (!decimal) return "unreadable";
  const [, units, decimals = "", percentSign] = decimal;
  const isPercent = Boolean(percentSign) || Number(`${units}.${decimals}`) > 1;
  const places = isPercent ? decimals : decimals.padEnd(2, "0");
  const scale = 10n ** BigInt(places.length + (isPercent ? 2 : 0));
  const cut = (part * scale) / whole;
  const rounded = (2n * part * scale + whole) / (2n * whole);
  return [cut, rounded].includes(BigInt(units + places)) ? "right" : "wrong";
}
