// Exact fractions, as [numerator, denominator], so that three thirds make one.

const ZERO = [0n, 1n];
const FRACTION_SIGNS = { "1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾" };

function fraction(top, bottom = 1) {
  let [a, b] = [BigInt(top), BigInt(bottom)];
  while (b) [a, b] = [b, a % b];
  if (a < 0n) a = -a;
  return [BigInt(top) / a, BigInt(bottom) / a];
}

const plus = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
const minus = (x, [c, d]) => plus(x, [-c, d]);
const times = ([a, b], [c, d]) => fraction(a * c, b * d);
const sum = (amounts) => amounts.reduce(plus, ZERO);
const isLess = (x, y) => minus(x, y)[0] < 0n;
const least = (x, y) => (isLess(x, y) ? x : y);
const atLeastZero = (x) => (isLess(x, ZERO) ? ZERO : x);
/** How many whole times one goes into the other. */
const quotient = ([a, b], [c, d]) => Number((a * d) / (b * c));

function spelled([top, bottom]) {
  if (top < 0n) return `−${spelled([-top, bottom])}`;
  const [whole, part] = [top / bottom, `${top % bottom}/${bottom}`];
  if (bottom === 1n) return `${whole}`;
  return `${whole || ""}${FRACTION_SIGNS[part] ?? ` ${part}`}`.trim();
}

/** Reads 2, 1.5, 1,5, 2/3, 1 1/2, 1½, 2+2 or 16×⅔, with any word before or after it. Null if it is none of these. */
function amountOf(text) {
  const plain = text
    .replace(/[¼-¾⅐-⅞]/g, (sign) => ` ${sign}`)
    .normalize("NFKC")
    .replaceAll("⁄", "/")
    .replace(/^[\p{L}\s]+|[\p{L}\s]+$/gu, "");
  if (!plain) return ZERO;
  const terms = plain.split("+").map((term) => term.split(/[*x×]/i).map((factor) => numberOf(factor.trim())));
  return terms.flat().includes(null) ? null : sum(terms.map((factors) => factors.reduce(times)));
}

function numberOf(text) {
  const [, whole = 0, top, bottom] = text.match(/^(?:(\d+)\s+)?(\d+)\/(0*[1-9]\d*)$/) ?? [];
  if (top) return plus(fraction(whole), fraction(top, bottom));
  const [, units, decimals = ""] = text.match(/^(\d*)(?:[.,](\d+))?$/) ?? [];
  return units || decimals ? fraction(units + decimals, 10n ** BigInt(decimals.length)) : null;
}
