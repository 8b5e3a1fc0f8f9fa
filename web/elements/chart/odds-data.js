import { allOutcomes } from '../../lib/results.js';
import { boundsOf, chanceAt, estimateOf, lowerBound } from './chances.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from './chances.js' */
/** @import { PlotData } from './plot.js' */

const THIN_TAIL = 1e-4;
const FEW_OUTCOMES = 40;
/** More distributions than this are drawn as lines. */
export const MOST_BARS = 4;

/**
 * The ends of what is worth drawing: a long distribution loses the tails that would be too thin to see.
 * @param {Odds} odds
 */
const visibleRange = (odds) => odds.range(odds.outcomes.length > FEW_OUTCOMES ? THIN_TAIL : 0);

/**
 * Some neighbouring items of a list, which is not copied if they are all of it.
 * @param {number[]} list
 * @param {number} start
 * @param {number} end
 */
const part = (list, start, end) => (start === 0 && end >= list.length ? list : list.slice(start, end));

/**
 * The chance at each of some ascending outcomes, in one pass.
 * @param {Odds} odds
 * @param {Mode} mode
 * @param {number[]} outcomes
 * @param {boolean} alone No other distribution has added outcomes.
 * @param {number} lacking The height of an outcome that it can't give exactly.
 */
function heights(odds, mode, outcomes, alone, lacking) {
  const own = odds.outcomes;
  const chances = { exactly: odds.probabilities, 'at-least': odds.chancesAtLeast, 'at-most': odds.chancesAtMost }[mode];
  const first = lowerBound(own, outcomes[0]);
  if (alone) return part(chances, first, first + outcomes.length);
  const found = new Float64Array(outcomes.length).fill(mode === 'exactly' ? lacking : 0);
  for (let index = 0, above = first; index < outcomes.length; index += 1) {
    while (above < own.length && own[above] < outcomes[index]) above += 1;
    if (above < own.length && (mode === 'at-least' || own[above] === outcomes[index])) found[index] = chances[above];
    else if (mode === 'at-most' && above > 0) found[index] = chances[above - 1];
  }
  return found;
}

/**
 * What to plot for some distributions.
 * @param {ReadonlyArray<Odds>} all
 * @param {Mode} mode
 * @param {ReadonlyArray<number>} [including] Outcomes that must be in view, however unlikely.
 * @returns {PlotData & { trimmed: boolean }}
 */
export function oddsPlotData(all, mode, including = []) {
  const every = allOutcomes(all);
  const ends = [...all.flatMap(visibleRange), ...including];
  const outcomes = part(every, lowerBound(every, Math.min(...ends)), lowerBound(every, Math.max(...ends)) + 1);
  const lines = all.length > MOST_BARS;
  return {
    outcomes,
    series: all.map((odds) => heights(odds, mode, outcomes, all.length === 1, lines ? Number.NaN : 0)),
    shape: lines ? 'lines' : 'bars',
    bridged: true,
    margins: all.map((odds) => estimateOf(odds) && ((place) => boundsOf(chanceAt(odds, mode, outcomes[place])))),
    unit: 'percent',
    trimmed: outcomes.length < every.length,
  };
}
