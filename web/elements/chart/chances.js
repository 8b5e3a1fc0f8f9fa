// Looks up the engine's chances. Nothing here adds or multiplies one.

/** @import { OddsData } from '../../lib/types.js' */
/** @typedef {'exactly' | 'at-least' | 'at-most'} Mode */

/** @type {Record<Mode, string>} */
export const MODES = { exactly: 'Exactly', 'at-least': 'At least', 'at-most': 'At most' };

/**
 * The first place in ascending `values` that holds `value` or more.
 * @param {ArrayLike<number>} values
 * @param {number} value
 */
export function lowerBound(values, value) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A double rounds the tails of 1000d6 to 0 and 1. They are kept just inside, so that neither is called certain.
 * @param {OddsData} odds
 * @param {Mode} mode
 * @param {number} outcome
 */
export function chanceOf(odds, mode, outcome) {
  const { outcomes } = odds;
  const above = lowerBound(outcomes, outcome);
  const found = outcomes[above] === outcome;
  const first = mode === 'at-most' ? 0 : above;
  const last = mode === 'at-least' ? outcomes.length - 1 : found ? above : above - 1;
  if (last < first) return 0;
  if (last - first + 1 === outcomes.length && odds.unresolved === 0n) return 1;
  const chance =
    mode === 'exactly'
      ? odds.probabilities[first]
      : mode === 'at-least'
        ? odds.chancesAtLeast[first]
        : odds.chancesAtMost[last];
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

/**
 * Every outcome that any of them has, ascending.
 * @param {ReadonlyArray<OddsData>} all
 * @returns {number[]}
 */
export function allOutcomes(all) {
  return all.reduce((/** @type {number[]} */ merged, { outcomes }) => {
    if (merged.length === 0) return outcomes;
    const both = [];
    for (let [left, right] = [0, 0]; left < merged.length || right < outcomes.length; ) {
      const least = Math.min(merged[left] ?? Infinity, outcomes[right] ?? Infinity);
      both.push(least);
      if (merged[left] === least) left += 1;
      if (outcomes[right] === least) right += 1;
    }
    return both;
  }, []);
}

const THIN_TAIL = 1e-4;
const FEW_OUTCOMES = 40;

/**
 * The outcomes worth drawing: a long distribution loses the tails that would be too thin to see.
 * @param {OddsData} odds
 * @returns {[low: number, high: number]}
 */
export function visibleRange({ outcomes, chancesAtLeast, chancesAtMost }) {
  const last = outcomes.length - 1;
  if (last < FEW_OUTCOMES) return [outcomes[0], outcomes[last]];
  const low = chancesAtMost.findIndex((chance) => chance >= THIN_TAIL);
  const high = chancesAtLeast.findLastIndex((chance) => chance >= THIN_TAIL);
  return low < 0 || high < 0 ? [outcomes[0], outcomes[last]] : [outcomes[low], outcomes[high]];
}
