import { html, nothing } from 'lit';
import { placeOf, resultKey } from '../../lib/results.js';
import { barRows, barsView } from '../chart/bars.js';
import { chanceAt, chanceInPlace, chanceText, mostlyUnresolved } from '../chart/chances.js';
import { Histogram } from '../chart/histogram.js';
import { oddsPlotData } from '../chart/odds-data.js';
import { resultText } from '../chart/results.js';
import { Memo } from '../shared/memo.js';
import { formatOutcome } from './choices.js';
import { meanText, roughly } from './estimates.js';
import { chanceCell, readoutView } from './exact.js';
import { barsFigure, heatFigure, plotFigure } from './figures.js';
import { Grid } from './grid.js';
import { briefPercent } from './measures.js';
import { labelView, partName } from './series.js';
import { OddsTable } from './table.js';
import { barsOf, chosenOf } from './words.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { HeatData } from '../chart/heat.js' */
/** @import { PlotData } from '../chart/plot.js' */
/** @import { Chance } from '../chart/chances.js' */
/** @import { Choices } from './choices.js' */
/** @import { Figure } from './figures.js' */
/** @import { Shown } from './series.js' */

/** @typedef {HeatData & { cells: Map<number, number> }} TwoWay `cells` has the place of each cell's tuple in the odds. */

/** A two-way table with more cells than this could not be read, and would be slow to lay out. */
const MOST_CELLS = 40_000;
/** A part with up to this many numbers reads best as labelled bars. */
const FEW_RESULTS = 4;

/**
 * Many digits in the thin corners would widen every column. A cell's readout has them.
 * @param {Chance} chance
 */
const cellText = (chance) =>
  chance.value + (chance.unresolved ?? chance.margin ?? 0) < 0.001 ? '<0.1%' : chanceText(chance);

/**
 * The last part gives the columns, and the parts before it give the rows. So each cell is one tuple.
 * @param {Shown} shown
 * @returns {TwoWay | undefined}
 */
function twoWayOf({ odds, color }) {
  const last = odds.parts.length - 1;
  const columns = odds.parts[last].results;
  const tuples = /** @type {(number | string)[][]} */ (odds.results);
  if (tuples.length > MOST_CELLS) return undefined;
  const columnOf = new Map(columns.map((result, place) => [result, place]));
  /** @type {Map<string, number>} */
  const rowOf = new Map();
  /** @type {string[]} */
  const labels = [];
  /** @type {TwoWay['cells']} */
  const cells = new Map();
  for (const [place, tuple] of tuples.entries()) {
    const head = tuple.slice(0, last);
    const row = rowOf.get(resultKey(head)) ?? labels.push(head.map(resultText).join(', ')) - 1;
    rowOf.set(resultKey(head), row);
    cells.set(row * columns.length + (columnOf.get(tuple[last]) ?? 0), place);
  }
  if (labels.length * columns.length > MOST_CELLS) return undefined;
  const values = Array(labels.length * columns.length).fill(Number.NaN);
  for (const [cell, place] of cells) values[cell] = chanceInPlace(odds, place).value;
  const names = odds.parts.map((_, place) => partName(odds, place));
  return {
    rows: { name: names.slice(0, last).join(', '), labels },
    columns: { name: names[last], labels: columns.map(resultText) },
    values,
    brief: (cell) => roughly(odds, briefPercent(values[cell])),
    color,
    cells,
  };
}

/**
 * The chart of a part with many numbers. Any other is drawn as labelled bars.
 * @param {Odds} part
 * @param {number} color
 * @returns {PlotData | undefined}
 */
const partData = (part, color) =>
  part.numeric && part.results.length > FEW_RESULTS
    ? { ...oddsPlotData([part], 'exactly'), colors: [color] }
    : undefined;

/** One formula whose results are tuples: a two-way table, and each part's own chart. */
export class TupleSection {
  #host;
  #grid;
  #table = new OddsTable();
  /** @type {Histogram[]} */
  #histograms = [];
  /** @type {Memo<{ twoWay: TwoWay | undefined, parts: (PlotData | undefined)[] }>} */
  #drawn = new Memo();

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
    this.#grid = new Grid(host);
  }

  /** @param {Shown} shown */
  #data(shown) {
    const { odds, color } = shown;
    return this.#drawn.get([odds, color], () => {
      for (const histogram of this.#histograms) histogram.reset();
      return { twoWay: twoWayOf(shown), parts: odds.parts.map((part) => partData(part, color)) };
    });
  }

  /**
   * @param {Shown} shown
   * @param {TwoWay} data
   * @param {Choices} choices
   */
  #twoWayView(shown, data, choices) {
    const { odds } = shown;
    const chosen = chosenOf([shown], choices);
    const place = placeOf(odds.results, chosen);
    const tupleIn = (/** @type {number} */ cell) => odds.results[data.cells.get(cell) ?? 0];
    const total = (/** @type {Odds} */ part) => (/** @type {number} */ at) => chanceText(chanceInPlace(part, at));
    const heading = /** @type {(number | string)[]} */ (chosen).map(
      (part, at) => `${partName(odds, at)} = ${resultText(part)}`,
    );
    return html`<div class="stack tight">
      ${this.#grid.view({
        data,
        label: `The chance of each ${data.rows.name} with each ${data.columns.name}`,
        text: (cell) => cellText(chanceInPlace(odds, data.cells.get(cell) ?? 0)),
        chosen: [...data.cells].find(([, at]) => at === place)?.[0] ?? 0,
        onChoose: (cell) => choices.choose({ outcome: formatOutcome(tupleIn(cell)) }),
        rowTotal: odds.parts.length === 2 ? total(odds.parts[0]) : undefined,
        columnTotal: total(odds.parts[odds.parts.length - 1]),
      })}
      <div class="readout">${readoutView(heading.join(', '), [shown], 'exactly', chosen)}</div>
    </div>`;
  }

  /**
   * @param {Shown} shown
   * @param {PlotData | undefined} data
   * @param {number} place
   */
  #partView(shown, data, place) {
    const part = shown.odds.parts[place];
    const name = partName(shown.odds, place);
    const label = `The chance of each ${name}`;
    this.#histograms[place] ??= new Histogram(this.#host, 150);
    const chart = data
      ? this.#histograms[place].view({
          data,
          label,
          start: part.median,
          describe: (outcome) => `${resultText(outcome)}: ${chanceText(chanceAt(part, 'exactly', outcome))}`,
          readout: (outcome) =>
            html`<p>Exactly ${resultText(outcome)}: ${chanceCell(part, 'exactly', outcome, 1)}</p>
              <p>At least ${resultText(outcome)}: ${chanceCell(part, 'at-least', outcome, 1)}</p>`,
        })
      : barsView({ ...barsOf([{ ...shown, odds: part }]), label });
    return html`<div class="stack tight part">
      <p><b>${name}</b> <span class="hint">alone${part.numeric ? `, mean ${meanText(part)}` : ''}</span></p>${chart}
    </div>`;
  }

  /**
   * @param {ReadonlyArray<Shown>} only Just one.
   * @param {Choices} choices
   */
  view(only, choices) {
    const [shown] = only;
    const table = () => this.#table.view(only, 'exactly', chosenOf(only, choices));
    const names = shown.odds.parts.map((_, place) => partName(shown.odds, place));
    const title = html`<p class="legend">${labelView(shown)} <span class="hint">gives (${names.join(', ')})</span></p>`;
    if (choices.table) return html`${title}${table()}`;
    if (mostlyUnresolved(shown.odds)) return nothing;
    const { twoWay, parts } = this.#data(shown);
    return html`${title}${twoWay ? this.#twoWayView(shown, twoWay, choices) : table()}
      <div class="parts">${parts.map((data, place) => this.#partView(shown, data, place))}</div>`;
  }

  /**
   * @param {ReadonlyArray<Shown>} only
   * @returns {Figure[]}
   */
  figures([shown]) {
    if (mostlyUnresolved(shown.odds)) return [];
    const { twoWay, parts } = this.#data(shown);
    const alone = parts.map((data, place) => {
      const title = `Chance of each ${partName(shown.odds, place)}`;
      const bars = () => barsFigure(barRows(barsOf([{ ...shown, odds: shown.odds.parts[place] }])));
      const chart = data ? plotFigure(data, 240) : bars();
      return { title, legend: [shown], ...chart };
    });
    if (!twoWay) return alone;
    const title = `Chance of each ${twoWay.rows.name} with each ${twoWay.columns.name}`;
    return [{ title, legend: [shown], ...heatFigure(twoWay) }, ...alone];
  }
}
