// The figures that sum up numbers: statistics, percentiles and the chance to meet a target.

import { html, nothing } from 'lit';
import { chanceAt, chanceText, estimateOf } from '../chart/chances.js';
import { resultText } from '../chart/results.js';
import { decimal, fractionText } from '../shared/format.js';
import { figuresView, tableView } from '../shared/messages.js';
import { deviationText, meanText, roughly } from './estimates.js';
import { fractionView, hasShortFractions, oneInText } from './exact.js';
import { labelView } from './series.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from '../chart/chances.js' */
/** @import { Shown } from './series.js' */

/** @param {Odds} odds */
export function rangeText(odds) {
  const { outcomes, unresolved } = odds;
  const range = `${resultText(outcomes[0])} to ${resultText(outcomes[outcomes.length - 1])}`;
  if (estimateOf(odds)) return `${range} so far`;
  return unresolved > 0n ? `${range} at this depth` : range;
}

/** @param {Odds} odds */
const modeText = ({ modes }) => (modes.length > 2 ? `${decimal(modes.length)} tied` : modes.map(resultText).join(', '));

/** @type {[string, (odds: Odds) => string][]} */
const STATISTICS = [
  ['Mean', meanText],
  ['Std. deviation', deviationText],
  ['Variance', (odds) => roughly(odds, decimal(odds.variance))],
  ['Median', (odds) => roughly(odds, resultText(odds.median))],
  ['Mode', (odds) => roughly(odds, modeText(odds))],
  ['Range', rangeText],
];

/** @param {ReadonlyArray<Shown>} shown */
export function statisticsView(shown) {
  if (shown.length === 1) return figuresView(STATISTICS.map(([name, text]) => [name, text(shown[0].odds)]));
  const rows = shown.map((each) => [labelView(each), ...STATISTICS.map(([, text]) => text(each.odds))]);
  return html`<div class="statistics">${tableView('Statistics', ['Formula', ...STATISTICS.map(([name]) => name)], rows)}</div>`;
}

/** @param {ReadonlyArray<Shown>} shown */
export function percentilesView(shown) {
  const rows = Object.keys(shown[0].odds.percentiles).map((rank) => [
    `${rank}%`,
    ...shown.map(({ odds }) => roughly(odds, resultText(odds.percentiles[Number(rank)]))),
  ]);
  const exact = (/** @type {Shown} */ each) => {
    const { exactMean, exactVariance } = each.odds;
    if (!hasShortFractions(each.odds) || !exactMean || !exactVariance) return nothing;
    return html`<p class="hint">${labelView(each)}: the mean is exactly ${fractionText(exactMean)}, and the variance
      ${fractionText(exactVariance)}.</p>`;
  };
  return html`${tableView('Percentiles', ['Percentile', ...shown.map(labelView)], rows)}${shown.map(exact)}`;
}

/**
 * @param {ReadonlyArray<Shown>} shown
 * @param {number} target
 */
export function targetView(shown, target) {
  const cell = (/** @type {Odds} */ odds, /** @type {Mode} */ mode) => {
    const chance = chanceAt(odds, mode, target);
    return html`<b class="percent">${chanceText(chance)}</b> <span class="one-in">${oneInText(chance)}</span>
      ${fractionView(odds, mode, target, 2 * shown.length)}`;
  };
  const rows = shown.map((each) => [labelView(each), cell(each.odds, 'at-least'), cell(each.odds, 'at-most')]);
  const headings = ['Formula', `${resultText(target)} or more`, `${resultText(target)} or less`];
  return html`<div class="targets">${tableView('The chance to meet the target', headings, rows)}</div>`;
}
