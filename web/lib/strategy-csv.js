// A strategy as a table for a spreadsheet, which the page and the command share.
/** @import { Held, Strategy } from './types.js' */
import { toCsv } from './csv.js';
import { resultCell, sweptCells, sweptNames } from './results.js';

export const STRATEGY_CSV_VERSION = 1;

/**
 * What a name holds, as a player would say it: "3 3 2". A pool with no entries is "none".
 * @param {Held} held
 * @returns {string}
 */
export function heldText(held) {
  if (!Array.isArray(held)) return String(held);
  return held.map(resultCell).join(' ') || 'none';
}

/**
 * One row for each option of each situation. `rank` is 1 for the pick, and `best` is "yes" for all that tie with it.
 * @param {...Strategy} strategies Several are those of a sweep or a list.
 * @returns {string}
 */
export function strategyCsv(...strategies) {
  const swept = sweptNames(strategies);
  const names = new Set(strategies.flatMap(({ choices }) => choices.flatMap((choice) => choice.names)));
  /** @param {Held | undefined} held */
  const cell = (held) => (typeof held === 'number' ? held : held === undefined ? '' : heldText(held));
  /** @type {(string | number | bigint)[][]} */
  const rows = [
    [...swept, 'choice', ...names, 'option', 'rank', 'best', 'mean', 'numerator', 'denominator', 'complete'],
  ];
  for (const { values, choices } of strategies) {
    for (const { formula, situations, complete } of choices) {
      for (const { names: held, options, ties } of situations) {
        const where = [...sweptCells({ values }, swept), formula, ...[...names].map((name) => cell(held[name]))];
        for (const [place, { text, mean, exactMean }] of options.entries()) {
          const worth = [mean, exactMean.numerator, exactMean.denominator];
          rows.push([...where, text, place + 1, place < ties ? 'yes' : 'no', ...worth, complete ? 'yes' : 'no']);
        }
      }
    }
  }
  return toCsv(rows);
}
