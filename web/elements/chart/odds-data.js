import { allOutcomes, chanceOf, lowerBound, visibleRange } from './chances.js';

/** @import { OddsData } from '../../lib/types.js' */
/** @import { Mode } from './chances.js' */
/** @import { PlotData } from './plot.js' */

/**
 * What to plot for some distributions.
 * @param {ReadonlyArray<OddsData>} all
 * @param {Mode} mode
 * @param {ReadonlyArray<number>} [including] Outcomes that must be in view, however unlikely.
 * @returns {PlotData & { trimmed: boolean }}
 */
export function oddsPlotData(all, mode, including = []) {
  const every = allOutcomes(all);
  const ends = [...all.flatMap(visibleRange), ...including];
  const outcomes = every.slice(lowerBound(every, Math.min(...ends)), lowerBound(every, Math.max(...ends)) + 1);
  return {
    outcomes,
    series: all.map((odds) => outcomes.map((outcome) => chanceOf(odds, mode, outcome))),
    unit: 'percent',
    trimmed: outcomes.length < every.length,
  };
}
