// A roll's result as a player would say it: "17", "Messy critical", or "3 hits, glitch".

import { decimal } from '../shared/format.js';

/** @import { Result } from '../../lib/types.js' */
/** @typedef {{ result: Result, parts: ReadonlyArray<string | null> }} Outcome `parts` names the parts of a tuple. */

/**
 * @param {Result | Result[]} value
 * @returns {string}
 */
export function valueText(value) {
  if (typeof value === 'number') return decimal(value, 6);
  return typeof value === 'string' ? value : value.map(valueText).join(', ');
}

/**
 * A name from a formula, as words: `gear_banes` is "gear banes".
 * @param {string} name
 */
export const nameText = (name) => name.replace(/_/g, ' ');

/** What games count. Any other name stays as it was written, as its last letter may not mark a plural: `bonus`, `stress`. */
const PLURALS =
  /\b(?:(success|miss|six)es|(hit|bane|boon|advantage|threat|triumph|despair|failure|wound|raise|crit|critical|one|point)s)$/i;

/**
 * @param {number} value
 * @param {string} name
 */
const unitOf = (value, name) => (value === 1 ? nameText(name).replace(PLURALS, '$1$2') : nameText(name));

/**
 * The parts of a result. A number has its part's name as a unit. A word speaks for itself, and an empty one is left out.
 * @param {Outcome} outcome
 * @returns {{ text: string, unit: string }[]}
 */
export function resultParts({ result, parts }) {
  const values = typeof result === 'object' ? result : [result];
  const all = values.map((value, place) => ({
    text: valueText(value),
    unit: typeof value === 'number' ? unitOf(value, parts[place] ?? '') : '',
  }));
  const shown = all.filter(({ text }) => text.trim() !== '');
  return shown.length > 0 ? shown : [{ text: '“”', unit: '' }];
}

/** @param {Outcome} outcome */
export const spokenResult = (outcome) =>
  resultParts(outcome)
    .map(({ text, unit }) => (unit ? `${text} ${unit}` : text))
    .join(', ');

/**
 * Which roll of a sweep this is, such as "ac 15". It is empty for any other roll.
 * @param {{ values?: Record<string, number> }} roll
 */
export const sweepText = ({ values = {} }) =>
  Object.entries(values)
    .map(([name, value]) => `${nameText(name)} ${valueText(value)}`)
    .join(', ');

const MOST_SPOKEN = 20;

/**
 * The results of a list of rolls, on one line.
 * @param {ReadonlyArray<Outcome>} rolls
 */
export function spokenResults(rolls) {
  const separator = rolls.every(({ result }) => typeof result === 'number') ? ', ' : '; ';
  const spoken = rolls.slice(0, MOST_SPOKEN).map(spokenResult).join(separator);
  return rolls.length > MOST_SPOKEN ? `${spoken}${separator}…` : spoken;
}
