// What a sweep shows of the odds at each of its values: a chance, a statistic, or every result as a band.

import { html } from 'lit';
import { placeOf } from '../../lib/results.js';
import { chanceAt, chanceOf, chanceText, estimateOf, mostlyUnresolved } from '../chart/chances.js';
import { MOST_COLORS } from '../chart/drawing.js';
import { resultText } from '../chart/results.js';
import { decimal, shortened } from '../shared/format.js';
import { meanText, roughly } from './estimates.js';
import { chanceCell, chanceLine } from './exact.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from '../chart/chances.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Choices } from './choices.js' */
/** @import { Sweep } from './sweeps.js' */

export const MEASURES = /** @type {const} */ ([
  'mean',
  'median',
  'deviation',
  'at-least',
  'at-most',
  'exactly',
  'bands',
]);
/** @typedef {(typeof MEASURES)[number]} MeasureName */

/**
 * @typedef {object} Measure One number from odds.
 * @property {string} title
 * @property {'percent' | 'number'} unit
 * @property {(odds: Odds) => number} value NaN where most rolls are unresolved.
 * @property {(odds: Odds) => number} margin Of an estimate. NaN where there is none.
 * @property {(odds: Odds) => string} text
 * @property {(odds: Odds, together: number) => unknown} cell For a table that has so many such cells.
 * @property {(odds: Odds) => unknown} line In full, for the chosen value.
 */

/**
 * A whole percentage, for a cell of a heat map. Only the impossible reads 0%, and only the certain 100%.
 * @param {number} chance
 */
export function briefPercent(chance) {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/**
 * @param {string} title
 * @param {Mode} mode
 * @param {Result} result
 * @returns {Measure}
 */
export function chanceMeasure(title, mode, result) {
  return {
    title,
    unit: 'percent',
    value: (odds) => (mostlyUnresolved(odds) ? Number.NaN : chanceOf(odds, mode, result)),
    margin: (odds) => chanceAt(odds, mode, result).margin ?? Number.NaN,
    text: (odds) => chanceText(chanceAt(odds, mode, result)),
    cell: (odds, together) => chanceCell(odds, mode, result, together),
    line: (odds) => chanceLine(odds, mode, result),
  };
}

/**
 * @param {string} title
 * @param {'mean' | 'median' | 'standardDeviation'} field
 * @returns {Measure}
 */
function statistic(title, field) {
  const value = (/** @type {Odds} */ odds) => (mostlyUnresolved(odds) ? Number.NaN : odds[field]);
  const figure = (/** @type {Odds} */ odds) =>
    field === 'mean' ? meanText(odds) : roughly(odds, decimal(odds[field]));
  const text = (/** @type {Odds} */ odds) => (mostlyUnresolved(odds) ? 'unresolved' : figure(odds));
  const margin = (/** @type {Odds} */ odds) => (field === 'mean' ? estimateOf(odds)?.meanMargin : null) ?? Number.NaN;
  return { title, unit: 'number', value, margin, text, cell: text, line: (odds) => html`<b>${text(odds)}</b>` };
}

const STATISTICS = {
  mean: statistic('Mean', 'mean'),
  median: statistic('Median', 'median'),
  deviation: statistic('Standard deviation', 'standardDeviation'),
};

/** Over more values than this, the bands of each would be thinner than a pixel. */
const MOST_BANDED = 500;

/**
 * The measures that suit a sweep, the default first.
 * @param {Sweep} sweep
 * @param {ReadonlyArray<Result> | undefined} results All of them, unless they are very many numbers.
 * @param {Choices} choices
 * @returns {MeasureName[]}
 */
export function measuresFor({ kind, axes }, results, { target }) {
  /** @type {MeasureName[]} */
  const bands =
    axes.length === 1 && axes[0].values.length <= MOST_BANDED && results && results.length <= MOST_COLORS
      ? ['bands']
      : [];
  if (kind === 'tests') return ['exactly'];
  if (kind === 'words') return [...bands, 'exactly'];
  return [target === undefined ? 'mean' : 'at-least', ...MEASURES.filter((name) => name !== 'bands'), ...bands];
}

/**
 * The target that a sweep of numbers takes until one is typed: the median at its middle.
 * @param {Sweep} sweep
 */
export const usualTarget = ({ lines: [{ all }] }) => all[(all.length - 1) >> 1].median;

/**
 * The word whose chance a sweep of words shows.
 * @param {Sweep} sweep
 * @param {ReadonlyArray<Result>} results
 * @param {Choices} choices
 */
export const wordOf = ({ lines }, results, { outcome }) =>
  results[placeOf(results, outcome)] ?? lines[0].all[0].likeliest[0];

/**
 * @param {Exclude<MeasureName, 'bands'>} name
 * @param {Sweep} sweep
 * @param {ReadonlyArray<Result>} results
 * @param {Choices} choices
 */
export function measureOf(name, sweep, results, choices) {
  if (name === 'mean' || name === 'median' || name === 'deviation') return STATISTICS[name];
  if (sweep.kind === 'tests') return chanceMeasure('Chance of success (a result of 1)', 'exactly', 1);
  if (sweep.kind === 'words') {
    const word = wordOf(sweep, results, choices);
    return chanceMeasure(`Chance of “${shortened(resultText(word), 60)}”`, 'exactly', word);
  }
  const target = choices.target ?? usualTarget(sweep);
  const text = resultText(target);
  const titles = { 'at-least': `${text} or more`, 'at-most': `${text} or less`, exactly: `exactly ${text}` };
  return chanceMeasure(`Chance of ${titles[name]}`, name, target);
}
