// An estimate is shown by the same charts and tables as exact odds. They take it as the odds of its own rolls, and
// `estimateOf` tells them to give margins, and no fractions.

import { html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { percentilesOf } from '../../lib/odds-class.js';
import { estimateOf } from '../chart/chances.js';
import { counted, decimal } from '../shared/format.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Estimate } from '../../lib/types.js' */
/** @import { Series } from './series.js' */

/**
 * @param {Estimate} estimate
 * @returns {Odds}
 */
export function asOdds(estimate) {
  const { formula, comment, notes, values, name, results, numeric, counts, standardDeviation } = estimate;
  const most = counts.reduce((greatest, count) => Math.max(greatest, count), 0);
  const likeliest = results.filter((_, place) => counts[place] === most);
  const odds = radice.restoreOdds(
    /** @type {any} */ ({
      ...{ estimate, formula, comment, notes, values, name, results, numeric },
      outcomes: numeric ? results : results.map(() => Number.NaN),
      weights: counts.map(BigInt),
      denominator: BigInt(estimate.rolls),
      probabilities: estimate.chances,
      chancesAtLeast: estimate.chancesAtLeast,
      chancesAtMost: estimate.chancesAtMost,
      unresolved: 0n,
      unresolvedChance: 0,
      mean: estimate.mean ?? Number.NaN,
      median: estimate.median ?? Number.NaN,
      standardDeviation: standardDeviation ?? Number.NaN,
      variance: (standardDeviation ?? Number.NaN) ** 2,
      modes: numeric ? likeliest : [],
      likeliest,
      parts: [],
    }),
  );
  odds.percentiles = percentilesOf(odds);
  odds.parts = estimate.parts.map(asOdds);
  return odds;
}

/**
 * A statistic, marked if it is only estimated.
 * @param {Odds} odds
 * @param {string} text
 */
export const roughly = (odds, text) => (estimateOf(odds) ? `≈${text}` : text);

/**
 * Such as "12.24", or "12.25 ± 0.018" for an estimate.
 * @param {Odds} odds
 */
export function meanText(odds) {
  const margin = estimateOf(odds)?.meanMargin;
  return margin
    ? `${decimal(odds.mean)} ± ${decimal(Number(margin.toPrecision(2)), 4)}`
    : roughly(odds, decimal(odds.mean));
}

/** @param {Odds} odds */
export const deviationText = (odds) => roughly(odds, decimal(odds.standardDeviation));

/**
 * What an estimated series rests on, as a sentence. It is empty for an exact one.
 * @param {Series} series
 */
export function estimateRemark({ all }) {
  const estimate = estimateOf(all[0]);
  if (!estimate) return '';
  return `an estimate from ${counted(estimate.rolls, 'roll')}, not exact odds. The truth is within each margin (±) 95 times in 100.`;
}

/** @param {{ estimated?: boolean }} label */
export const badgeView = ({ estimated }) => (estimated ? html`<span class="badge">estimate</span> ` : nothing);
