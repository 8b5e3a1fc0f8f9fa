// Looks up the engine's chances. Nothing here adds or multiplies one.

import { countBefore } from '../../lib/odds-class.js';
import { METHODS, placeOf } from '../../lib/results.js';
import { chancePercent } from '../shared/chance.js';
import { decimal, percent } from '../shared/format.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Estimate, Result } from '../../lib/types.js' */
/** @typedef {import('../shared/chance.js').Chance & { margin?: number }} Chance With a margin, it is an estimate. */
/** @typedef {'exactly' | 'at-least' | 'at-most'} Mode */

/** @type {Record<Mode, string>} */
export const MODES = { exactly: 'Exactly', 'at-least': 'At least', 'at-most': 'At most' };

/**
 * The first place in ascending `values` that holds `value` or more.
 * @param {ArrayLike<number>} values
 * @param {number} value
 */
export const lowerBound = (values, value) => countBefore(values, (other) => other >= value);

/**
 * A double rounds the tails of 1000d6 to 0 and 1. They are kept just inside, so that neither is called certain.
 * @param {number} chance
 * @param {{ possible: boolean, certain: boolean | null }} facts Null where it is not known.
 */
export function truthful(chance, { possible, certain }) {
  if (!possible) return 0;
  return certain ? 1 : Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

/**
 * The estimate that some odds stand for, or nothing if they are exact.
 * @param {Odds} odds
 * @returns {Estimate | undefined}
 */
export const estimateOf = (odds) => Reflect.get(odds, 'estimate');

/**
 * @param {Estimate} estimate
 * @param {Mode} mode
 * @param {Result} result
 */
function marginOf({ numeric, outcomes, results, margins, marginsAtLeast, marginsAtMost, unseenMargin }, mode, result) {
  if (!numeric || typeof result !== 'number') {
    const key = JSON.stringify(result);
    return margins[results.findIndex((each) => JSON.stringify(each) === key)] ?? unseenMargin;
  }
  const place = lowerBound(outcomes, result);
  const seen = outcomes[place] === result;
  if (mode === 'exactly') return seen ? margins[place] : unseenMargin;
  return (mode === 'at-least' ? marginsAtLeast[place] : marginsAtMost[seen ? place : place - 1]) ?? unseenMargin;
}

/**
 * Such as "13.89%" or, for an estimate, "13.9% ± 0.2%". An estimate is never 0% or 100%: a result that never came may yet.
 * @param {Chance} chance
 */
export function chanceText(chance) {
  const { value, margin } = chance;
  if (margin === undefined) return chancePercent(chance);
  // The margin is rounded up to one figure or two, and the chance is given to the same place.
  const places = Math.max(0, -Math.floor(Math.log10(50 * margin)));
  const bound = Math.ceil(margin * 10 ** (places + 2)) / 10 ** places;
  if (value === 0) return `under ${percent(Math.min(bound / 100, 1))}`;
  if (value === 1) return `over ${decimal(Math.max(0, 100 - bound), places)}%`;
  return `${(100 * value).toFixed(places)}% ± ${bound.toFixed(places)}%`;
}

/**
 * Whether some resolved roll has such a result. `odds.possible` would count the unresolved ones too.
 * @param {Odds} odds
 * @param {Mode} mode
 * @param {Result} result
 */
function isReached({ numeric, outcomes, results }, mode, result) {
  if (!numeric || typeof result !== 'number') return placeOf(results, result) >= 0;
  if (mode === 'at-most') return outcomes[0] <= result;
  const next = outcomes[lowerBound(outcomes, result)];
  return mode === 'exactly' ? next === result : next !== undefined;
}

/**
 * The chance of a result among all rolls, leaving out what the unresolved ones may add.
 * @param {Odds} odds
 * @param {Mode} mode Words and tuples have no order, so they take only `exactly`.
 * @param {Result} result
 */
export function chanceOf(odds, mode, result) {
  const method = METHODS[mode];
  const chance = odds[method](/** @type {number} */ (result));
  if ((chance > 0 && chance < 1) || estimateOf(odds)) return chance;
  return truthful(chance, { possible: isReached(odds, mode, result), certain: odds.certain(method, result) });
}

/**
 * The share of rolls that were not followed to their end. It is 0 only if there are none.
 * @param {Odds} odds
 */
export const unresolvedOf = (odds) => (odds.unresolved > 0n ? Math.max(odds.unresolvedChance, Number.MIN_VALUE) : 0);

/**
 * The chance of a result with its bounds, ready to print.
 * @param {Odds} odds
 * @param {Mode} mode
 * @param {Result} result
 * @returns {Chance}
 */
export function chanceAt(odds, mode, result) {
  const value = chanceOf(odds, mode, result);
  const estimate = estimateOf(odds);
  return estimate ? { value, margin: marginOf(estimate, mode, result) } : { value, unresolved: unresolvedOf(odds) };
}

/**
 * Where the truth may lie, for a chart's whisker.
 * @param {Chance} chance
 * @returns {[low: number, high: number]}
 */
export const boundsOf = ({ value, margin = 0 }) => [Math.max(0, value - margin), Math.min(1, value + margin)];

/**
 * The same for the result at a place in `odds.results`, which saves looking for it among thousands of tuples.
 * @param {Odds} odds
 * @param {number} place
 * @returns {Chance}
 */
export function chanceInPlace(odds, place) {
  const estimate = estimateOf(odds);
  if (estimate) return { value: estimate.chances[place], margin: estimate.margins[place] };
  const certain = odds.results.length === 1 && odds.unresolved === 0n;
  return { value: truthful(odds.probabilities[place], { possible: true, certain }), unresolved: unresolvedOf(odds) };
}

/**
 * Whether so much is left out that no chart, mean or median says anything of the formula.
 * @param {Odds} odds
 */
export const mostlyUnresolved = (odds) => odds.unresolvedChance >= 0.5;

/** @param {Odds} odds */
export const hasStatistics = (odds) => odds.numeric && odds.results.length > 0 && !mostlyUnresolved(odds);

/** An unresolved share under this changes no percentage that is printed with two decimals. */
export const NEGLIGIBLE = 5e-5;
