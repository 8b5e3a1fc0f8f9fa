// Many outputs against all their outcomes. Bars, the transposed chart and the transposed table each read it their own way.

import { allResults } from '../../lib/results.js';
import { chanceAt } from '../chart/chances.js';

/** @import { Chance, Mode } from '../chart/chances.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Shown } from './series.js' */

/**
 * @typedef {object} Matrix
 * @property {ReadonlyArray<Shown>} outputs
 * @property {Result[]} results Every result that any output has.
 * @property {boolean} ordered All are numbers. Words and tuples have no "at least".
 * @property {Mode} mode
 * @property {(output: Shown, result: Result) => Chance} chance
 */

/**
 * @param {ReadonlyArray<Shown>} outputs
 * @param {Mode} wanted
 * @returns {Matrix}
 */
export function matrixOf(outputs, wanted) {
  const all = outputs.map(({ odds }) => odds);
  const ordered = all.every(({ numeric }) => numeric);
  const mode = ordered ? wanted : 'exactly';
  return {
    outputs,
    results: allResults(all),
    ordered,
    mode,
    chance: ({ odds }, result) => chanceAt(odds, mode, result),
  };
}
