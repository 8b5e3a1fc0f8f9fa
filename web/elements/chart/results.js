// The results of a formula: numbers, words or tuples.

import { decimal } from '../shared/format.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Result } from '../../lib/types.js' */

/**
 * Words may have numbers among them, as in `if(d20=1, "fumble", d8)`.
 * @param {Odds} odds
 */
export function kindOf(odds) {
  if (odds.numeric) return 'numbers';
  return odds.parts.length > 0 ? 'tuples' : 'words';
}

/**
 * @param {Result} result
 * @returns {string}
 */
export function resultText(result) {
  if (Array.isArray(result)) return `(${result.map(resultText).join(', ')})`;
  return typeof result === 'number' ? decimal(result, 6) : result;
}
