import { html, nothing } from 'lit';
import { boundsOf, chanceText, MODES, mostlyUnresolved } from '../chart/chances.js';
import { Lines } from '../chart/lines.js';
import { resultText } from '../chart/results.js';
import { grouped, shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { tableView } from '../shared/messages.js';
import { chanceCell, chanceLine } from './exact.js';
import { tableExportView } from './export-csv.js';
import { plotFigure } from './figures.js';
import { matrixOf } from './matrix.js';
import { modeView } from './numbers.js';
import { Pager, pagersView } from './pager.js';
import { distinctParts, labelView, nameOf } from './series.js';

/** @import { PlotData } from '../chart/plot.js' */
/** @import { Choices } from './choices.js' */
/** @import { Figure } from './figures.js' */
/** @import { Matrix } from './matrix.js' */
/** @import { Label, Shown } from './series.js' */

const LINES_AT_A_TIME = 100;
/** Names of up to this length stand whole on the axis. */
const SHORT_NAME = 10;

/** The outputs along the axis with a line for each outcome, or a row for each output with a column for each outcome. */
export class TransposedSection {
  #lines;
  #linePager = new Pager(LINES_AT_A_TIME, LINES_AT_A_TIME, 'outcomes');
  #rows = new Pager(40, 60);
  #columns = new Pager(30, 45, 'columns');
  /** @type {Memo<Matrix>} */
  #matrix = new Memo();
  /** @type {Memo<PlotData>} */
  #data = new Memo();
  /** @type {Memo<string[]>} */
  #ticks = new Memo();

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#lines = new Lines(host);
  }

  /**
   * @param {ReadonlyArray<Shown>} outputs
   * @param {Choices} choices
   */
  #matrixOf(outputs, { mode }) {
    return this.#matrix.get([outputs, mode], () => matrixOf(outputs, mode));
  }

  /** @param {Matrix} matrix */
  #graph(matrix) {
    const { outputs, mode, chance } = matrix;
    const places = this.#linePager.places(matrix.results, 0);
    const results = places.map((place) => matrix.results[place]);
    /** @type {Label[]} */
    const labels = results.map((result, color) => ({
      formula: '',
      title: `${MODES[mode]} ${resultText(result)}`,
      color,
    }));
    const estimated = outputs.some((output) => output.estimated);
    const ticks = this.#ticks.get([outputs], () => {
      const names = outputs.map((output) => nameOf(output));
      const brief = names.every((name) => name.length <= SHORT_NAME) ? names : distinctParts(names);
      return brief.map((name) => shortened(name, 2 * SHORT_NAME));
    });
    const data = this.#data.get([matrix, places[0]], () => ({
      outcomes: outputs.map((_, place) => place),
      series: results.map((result) =>
        outputs.map((output) => (mostlyUnresolved(output.odds) ? Number.NaN : chance(output, result).value)),
      ),
      margins: results.map((result) => (estimated ? (place) => boundsOf(chance(outputs[place], result)) : undefined)),
      unit: 'percent',
      shape: 'lines',
      name: (place) => ticks[place],
    }));
    return { data, results, labels };
  }

  /** @param {Matrix} matrix */
  #chartView(matrix) {
    const { outputs, mode, chance } = matrix;
    const { data, results, labels } = this.#graph(matrix);
    return html`${this.#linePager.view()}<div class="stack tight">${this.#lines.view({
      data,
      label: 'The chance of each outcome, by output',
      start: 0,
      heading: (place) => nameOf(outputs[place]),
      name: (line) => nameOf(labels[line]),
      key: (line) => labelView(labels[line]),
      brief: (line, place) => chanceText(chance(outputs[place], results[line])),
      full: (line, place) => chanceLine(outputs[place].odds, mode, results[line]),
    })}</div>`;
  }

  /** @param {Matrix} matrix */
  #tableView({ outputs, results, mode }) {
    const columns = this.#columns.places(results, 0).map((place) => results[place]);
    const shown = this.#rows.places(outputs, 0).map((place) => outputs[place]);
    const rows = shown.map((output) => [
      labelView(output),
      ...columns.map((result) => chanceCell(output.odds, mode, result, shown.length * columns.length)),
    ]);
    const headings = ['Output', ...columns.map((result) => shortened(resultText(result), 40))];
    return html`${pagersView(this.#rows, this.#columns)}
      <div class="outcomes">${tableView(`${MODES[mode]}: the chance of each outcome, by output`, headings, rows)}</div>`;
  }

  /**
   * @param {ReadonlyArray<Shown>} outputs The same array for as long as it holds the same.
   * @param {Choices} choices
   */
  view(outputs, choices) {
    const matrix = this.#matrixOf(outputs, choices);
    const content = () => (choices.table ? this.#tableView(matrix) : this.#chartView(matrix));
    return html`${modeView(choices, true, matrix.ordered)}${matrix.results.length > 0 ? content() : nothing}${tableExportView(() => matrix, true)}`;
  }

  /**
   * @param {ReadonlyArray<Shown>} outputs
   * @param {Choices} choices
   * @returns {Figure[]}
   */
  figures(outputs, choices) {
    const matrix = this.#matrixOf(outputs, choices);
    const { data, labels } = this.#graph(matrix);
    const part =
      labels.length < matrix.results.length ? ` (${labels.length} of ${grouped(matrix.results.length)} outcomes)` : '';
    return [{ title: `Chance of each outcome, by output${part}`, legend: labels, ...plotFigure(data) }];
  }
}
