// Prints a chance that may be known only within bounds. Dice that explode leave some weight unresolved, and any of
// it may belong to the outcome in question. So "never", "0%" and "100%" are kept for exact chances.

import { oneIn, percent } from './format.js';

/** @typedef {{ value: number, unresolved?: number }} Chance The truth lies from `value` to `value + unresolved`. */

/**
 * The ends of a chance that is not exact. They are kept below 1, so that rounding does not make it certain.
 * @param {Chance} chance
 */
const endsOf = ({ value, unresolved = 0 }) =>
  [value, value + unresolved].map((end) => Math.min(end, 1 - Number.EPSILON));

/**
 * Rounds up to two figures, so that "less than" stays true of what is printed.
 * @param {number} bound
 */
function roundedUp(bound) {
  const [digits, exponent] = bound.toExponential().split('e');
  return Math.min(Number(`${Math.floor(Number(digits) * 10) + 1}e${Number(exponent) - 1}`), 1 - Number.EPSILON);
}

/**
 * Such as "13.89%", "<0.0037%" or "12.1% to 12.4%".
 * @param {Chance} chance
 */
export function chancePercent(chance) {
  if (!chance.unresolved) return percent(chance.value);
  const [low, high] = endsOf(chance);
  if (low === 0) {
    const bound = percent(roundedUp(high));
    if (bound.startsWith('>')) return 'unknown';
    return bound.startsWith('<') ? bound : `<${bound}`;
  }
  const [from, to] = [percent(low), percent(high)];
  return from === to ? from : `${from} to ${to}`;
}

/**
 * Such as "1 in 7.2", "about 1 in 7.2" or "rarer than 1 in 27,000".
 * @param {Chance} chance
 */
export function chanceOneIn(chance) {
  if (!chance.unresolved) return chance.value === 1 ? 'always' : oneIn(chance.value);
  const [low, high] = endsOf(chance);
  if (low === 0) return high > 0.9 ? 'unknown' : `rarer than ${oneIn(roundedUp(high))}`;
  const [rarest, likeliest] = [oneIn(low), oneIn(high)];
  if (rarest !== likeliest) return `${rarest} to ${likeliest}`;
  return rarest.startsWith('1 in') ? `about ${rarest}` : rarest;
}
