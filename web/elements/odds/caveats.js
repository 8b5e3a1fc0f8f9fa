// What a reader must know before trusting a figure: the rolls that are left out, and the condition that is given.

import { html, nothing } from 'lit';
import { valuesText } from '../../lib/results.js';
import { mostlyUnresolved, NEGLIGIBLE, unresolvedOf } from '../chart/chances.js';
import { chancePercent } from '../shared/chance.js';
import { grouped, percent } from '../shared/format.js';
import { noteView } from '../shared/messages.js';
import { labelView } from './series.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Chance } from '../shared/chance.js' */
/** @import { Series } from './series.js' */

/** Where more formulas than this leave rolls unresolved, only the worst is named. */
const MOST_NOTES = 3;

/**
 * The chance that one attempt meets the formula's `given`.
 * @param {Odds} odds
 * @returns {Chance | undefined}
 */
export function givenOf(odds) {
  // An estimate counts only the rolls that pass.
  if (typeof odds.givenChance !== 'number') return undefined;
  // The unresolved share is of the attempts that pass or are unresolved, so it bounds that of all attempts.
  return { value: Math.max(odds.givenChance, Number.MIN_VALUE), unresolved: unresolvedOf(odds) };
}

/**
 * The odds of a series in which most is unresolved.
 * @param {Series} series
 */
export const leastResolved = ({ all }) =>
  all.reduce((worst, odds) => (unresolvedOf(odds) > unresolvedOf(worst) ? odds : worst));

/** @param {Series} series */
function unresolvedView(series) {
  const odds = leastResolved(series);
  const where = odds.values ? ` at ${valuesText(odds.values)}` : '';
  const share = percent(Math.min(unresolvedOf(odds), 1 - Number.EPSILON));
  const depth = grouped(odds.depth ?? 0);
  const facts = html`${labelView(series)} can go on past the depth of ${depth}, which leaves ${share} of rolls unresolved${where}.`;
  if (mostlyUnresolved(odds)) {
    return html`<p class="error" part="error">${facts} A chart, mean or median of the rest would mislead, so there is none.
      Raise the depth, or roll fewer dice.</p>`;
  }
  if (odds.unresolvedChance >= NEGLIGIBLE) {
    return noteView(
      html`${facts} Each chance is given with its bounds. The chart and the statistics are of the other rolls alone.`,
    );
  }
  return html`<p class="hint">${facts} So its chances have no exact fractions.</p>`;
}

/**
 * What is unresolved: either where that shows in the figures, or where it is too little to.
 * @param {ReadonlyArray<Series>} all
 * @param {'large' | 'small'} size
 */
export function unresolvedViews(all, size) {
  const affected = all.filter((series) => {
    const worst = leastResolved(series);
    const share = unresolvedOf(worst);
    // A program has no depth. Where it leaves a share unresolved, its own note says why.
    return share > 0 && worst.depth !== null && share >= NEGLIGIBLE === (size === 'large');
  });
  if (affected.length <= MOST_NOTES) return affected.map(unresolvedView);
  const worst = affected.reduce((most, each) =>
    unresolvedOf(leastResolved(each)) > unresolvedOf(leastResolved(most)) ? each : most,
  );
  return html`${unresolvedView(worst)}<p class="hint">${grouped(affected.length - 1)} others leave some rolls unresolved too, and none leaves more.</p>`;
}

/**
 * @param {Series} series
 * @param {Odds | undefined} odds Those at the chosen values of its sweeps.
 */
export function givenView(series, odds) {
  const chance = odds && givenOf(odds);
  if (!chance) return nothing;
  const where = odds.values ? ` at ${valuesText(odds.values)}` : '';
  return noteView(html`${labelView(series)}: the condition after “given” holds in <b>${chancePercent(chance)}</b> of
    rolls${where}. The chances here are among those rolls.`);
}
