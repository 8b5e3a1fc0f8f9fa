// The Summary: a row for each output.

import { html, nothing, svg } from 'lit';
import { chanceAt, chanceText, estimateOf, hasStatistics } from '../chart/chances.js';
import { INK, paintOf } from '../chart/drawing.js';
import { extentOf } from '../chart/plot.js';
import { resultText } from '../chart/results.js';
import { button } from '../shared/controls.js';
import { decimal, shortened } from '../shared/format.js';
import { deviationText, meanText, roughly } from './estimates.js';
import { exportSummary } from './export-csv.js';
import { FIGURE_WIDTH } from './figures.js';
import { aimView } from './numbers.js';
import { labelView, nameOf } from './series.js';
import { SortedTable } from './sorted-table.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Choices } from './choices.js' */
/** @import { Figure } from './figures.js' */
/** @import { Shown } from './series.js' */
/** @import { Column } from './sorted-table.js' */

const ROWS_AT_A_TIME = 500;
const SPREAD_HELP =
  'A line runs from the 1st to the 99th percentile, a box holds the middle half, and a tick marks the mean.';

/**
 * Where a number lies on the scale that all rows share, from 0 to 1.
 * @param {ReadonlyArray<Shown>} outputs
 */
function scaleOf(outputs) {
  const ends = outputs.flatMap(({ odds }) =>
    hasStatistics(odds) ? [odds.percentiles[1], odds.percentiles[99], odds.mean] : [],
  );
  const { low, high } = extentOf(ends);
  return (/** @type {number} */ value) => (high > low ? (value - low) / (high - low) : 0.5);
}

/**
 * The shape of a distribution in one line, 14 units high.
 * @param {Shown} output
 * @param {(value: number) => number} x
 */
function spreadDrawing({ odds: { percentiles, mean }, color }, x) {
  const { name, hex } = paintOf(color);
  const [first, lower, upper, last] = [1, 25, 75, 99].map((rank) => x(percentiles[rank]).toFixed(1));
  return svg`<path class="bars ${name}" fill=${hex} fill-opacity="0.45" stroke=${hex} vector-effect="non-scaling-stroke"
      d="M${first} 7H${lower}M${upper} 7H${last}M${lower} 2H${upper}V12H${lower}Z"/>
    <path class="curve" stroke=${INK} stroke-width="2" vector-effect="non-scaling-stroke" d="M${x(mean).toFixed(1)} 0V14"/>`;
}

/**
 * @param {string} heading
 * @param {(odds: Odds) => number} value
 * @param {(odds: Odds) => string} [text]
 * @returns {Column<Shown>}
 */
const statistic = (heading, value, text = (odds) => roughly(odds, decimal(value(odds)))) => ({
  heading,
  key: ({ odds }) => (hasStatistics(odds) ? value(odds) : Number.NaN),
  cell: ({ odds }) => (hasStatistics(odds) ? text(odds) : '–'),
});

/**
 * @param {string} heading
 * @param {(odds: Odds) => number} value
 */
const end = (heading, value) =>
  statistic(
    heading,
    value,
    (odds) => `${resultText(value(odds))}${odds.unresolved > 0n || estimateOf(odds) ? '*' : ''}`,
  );

/** @param {Odds} odds */
function likeliestText(odds) {
  if (odds.results.length === 0) return 'No outcomes';
  return `${shortened(resultText(odds.likeliest[0]), 40)} (${chanceText(chanceAt(odds, 'exactly', odds.likeliest[0]))})`;
}

/**
 * @param {ReadonlyArray<Shown>} outputs
 * @param {number | undefined} target
 * @returns {Column<Shown>[]}
 */
function columnsOf(outputs, target) {
  /** @type {Column<Shown>[]} */
  const columns = [{ heading: 'Output', cell: labelView, key: (output) => nameOf(output) }];
  if (outputs.some(({ odds }) => hasStatistics(odds))) {
    const scale = scaleOf(outputs);
    const spread = (/** @type {Shown} */ output) =>
      hasStatistics(output.odds)
        ? html`<svg class="chart" viewBox="0 0 200 14" preserveAspectRatio="none" aria-hidden="true">${spreadDrawing(output, (value) => 2 + 196 * scale(value))}</svg>`
        : nothing;
    columns.push(statistic('Mean', (odds) => odds.mean, meanText));
    if (target !== undefined) {
      const chance = (/** @type {Odds} */ odds) => chanceAt(odds, 'at-least', target);
      columns.push(
        statistic(
          `${resultText(target)} or more`,
          (odds) => chance(odds).value,
          (odds) => chanceText(chance(odds)),
        ),
      );
    }
    columns.push(
      statistic('Deviation', (odds) => odds.standardDeviation),
      end('Min', ({ outcomes }) => outcomes[0]),
      statistic('Median', (odds) => odds.median),
      end('Max', ({ outcomes }) => outcomes[outcomes.length - 1]),
      { heading: 'Spread', cell: spread, kind: 'spread' },
    );
  }
  if (!outputs.every(({ odds }) => hasStatistics(odds)))
    columns.push({ heading: 'Likeliest', cell: ({ odds }) => likeliestText(odds) });
  return columns;
}

export class OverviewSection {
  /** @type {SortedTable<Shown>} */
  #table = new SortedTable(ROWS_AT_A_TIME);

  /**
   * @param {ReadonlyArray<Shown>} outputs The same array for as long as it holds the same.
   * @param {Choices} choices
   */
  view(outputs, choices) {
    const columns = columnsOf(outputs, choices.target);
    const numbers = outputs.some(({ odds }) => hasStatistics(odds));
    const open = outputs.some(({ odds }) => hasStatistics(odds) && (odds.unresolved > 0n || estimateOf(odds)));
    const save = () => exportSummary(this.#table.sorted(outputs, columns), choices.target);
    return html`${numbers ? aimView(choices) : nothing}
      <div class="stack tight overview">${this.#table.view('Summary', outputs, columns)}</div>
      ${numbers ? html`<p class="hint">${SPREAD_HELP}${open ? ' * Of the rolls that were followed to their end. Others may go further.' : ''}</p>` : nothing}
      <div class="row">${button('Export this summary as CSV', save)}</div>`;
  }

  /**
   * @param {ReadonlyArray<Shown>} outputs
   * @param {Choices} choices
   * @returns {Figure[]}
   */
  figures(outputs, choices) {
    const sorted = this.#table.sorted(outputs, columnsOf(outputs, choices.target));
    const scale = scaleOf(outputs);
    const left = 24 + 7 * sorted.reduce((most, output) => Math.max(most, nameOf(output, 45).length), 0);
    const x = (/** @type {number} */ value) => left + (FIGURE_WIDTH - left - 260) * scale(value);
    const rowDrawing = (/** @type {Shown} */ output, /** @type {number} */ place) => {
      const { odds } = output;
      const figures = hasStatistics(odds)
        ? `mean ${meanText(odds)}, deviation ${deviationText(odds)}`
        : likeliestText(odds);
      return svg`<g transform="translate(0 ${20 * place})"><text x=${left - 10} y="12" text-anchor="end">${nameOf(output, 45)}</text>
        ${hasStatistics(odds) ? spreadDrawing(output, x) : nothing}<text x=${FIGURE_WIDTH - 248} y="12">${figures}</text></g>`;
    };
    return [{ title: SPREAD_HELP, legend: [], height: 20 * sorted.length + 8, drawing: sorted.map(rowDrawing) }];
  }
}
