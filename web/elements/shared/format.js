/** @import { Fraction } from '../../lib/types.js' */

export { faceText } from '../../lib/face-text.js';

/**
 * With thousands separators. Every digit is kept.
 * @param {number | bigint | string} value
 */
export function grouped(value) {
  return String(value).replace(
    /^(-?)(\d{4,30})(?!\d)/,
    (_, sign, whole) => sign + whole.replace(/\B(?=(\d{3})+$)/g, ','),
  );
}

/**
 * Rounded to so many places or, if that would leave a single digit, to three figures.
 * @param {number} value
 */
export function decimal(value, places = 2) {
  return grouped(Number(Math.abs(value) < 10 ** (1 - places) ? value.toPrecision(3) : value.toFixed(places)));
}

/**
 * Only the impossible reads 0%, and only the certain 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance === 0) return '0%';
  if (chance < 1e-300) return '<1e-298%';
  if (chance < 0.01) return `${Number((chance * 100).toPrecision(3))}%`;
  if (chance > 0.9999 && chance < 1) return '>99.99%';
  return `${decimal(chance * 100)}%`;
}

/** @param {number} chance */
export function oneIn(chance) {
  if (chance === 0) return 'never';
  if (chance < 1e-300) return '1 in over 1e+300';
  const rolls = 1 / chance;
  // Rounding would give "1 in 1", which is kept for the certain.
  if (chance < 1 && rolls < 1.005) return 'nearly always';
  return `1 in ${rolls >= 1e12 ? rolls.toExponential(2) : decimal(rolls, rolls < 100 ? 2 : 0)}`;
}

/**
 * What a play is worth on average, or how much less than another. Means under 10 need more places to be told apart.
 * @param {number} amount
 * @param {ReadonlyArray<{ mean: number }>} [options] Those of the choice, whose means then all have the same places.
 */
export function worthText(amount, options = [{ mean: amount }]) {
  const places = options.every(({ mean }) => Math.abs(mean) < 10) ? 4 : 2;
  const least = 10 ** -places;
  return amount > 0 && amount < least / 2 ? `under ${least.toFixed(places)}` : decimal(amount, places);
}

/** @param {Fraction} fraction */
export const fractionText = ({ numerator, denominator }) =>
  denominator === 1n ? String(numerator) : `${numerator}/${denominator}`;

/**
 * @param {number | bigint} count
 * @param {string} one
 */
export const counted = (count, one, many = `${one}s`) => `${grouped(count)} ${Number(count) === 1 ? one : many}`;

/**
 * @param {string} text
 * @param {number} most
 */
export const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
