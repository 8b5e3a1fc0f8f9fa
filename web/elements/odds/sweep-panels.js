// The two ways to show a sweep: along one axis, as lines or bands, and over two, as a heat map.

import { html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { valuesText } from '../../lib/results.js';
import { boundsOf } from '../chart/chances.js';
import { Frame } from '../chart/frame.js';
import { HeatPlot, heatDrawing } from '../chart/heat.js';
import { Histogram, mainHeight } from '../chart/histogram.js';
import { extentOf } from '../chart/plot.js';
import { Disclosure } from '../shared/disclosure.js';
import { decimal, percent } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { tableView } from '../shared/messages.js';
import { roughly } from './estimates.js';
import { heatFigure, plotFigure } from './figures.js';
import { Grid } from './grid.js';
import { briefPercent } from './measures.js';
import { labelView, nameOf } from './series.js';
import { rowHeading, rowPager } from './table.js';

/** @import { HeatData } from '../chart/heat.js' */
/** @import { PlotData } from '../chart/plot.js' */
/** @import { Choices } from './choices.js' */
/** @import { Figure } from './figures.js' */
/** @import { Measure } from './measures.js' */
/** @import { Label } from './series.js' */
/** @import { Axis, Line } from './sweeps.js' */

/** @typedef {{ label: Label, line: Line, measure: Measure }} Trace One line or band of a chart, and a column of its table. */

/**
 * @typedef {object} Picture What one chart of a sweep shows.
 * @property {string} title
 * @property {Axis[]} axes
 * @property {Trace[]} traces Just one, if there are two axes.
 * @property {Line} [banded] The line whose results the traces are, if they are stacked as bands.
 */

/**
 * @param {Trace} trace
 * @param {number[]} values
 */
function valueAt({ line, measure }, values) {
  const odds = line.at(values);
  return odds ? measure.value(odds) : Number.NaN;
}

/**
 * Where the truth may lie, if the trace is estimated.
 * @param {Trace} trace
 * @param {number[]} values
 * @returns {[low: number, high: number]}
 */
function boundsAt(trace, values) {
  const odds = trace.line.at(values);
  const [value, margin] = [valueAt(trace, values), (odds && trace.measure.margin(odds)) || 0];
  return trace.measure.unit === 'percent' ? boundsOf({ value, margin }) : [value - margin, value + margin];
}

/**
 * The point of a sweep that has these values, in the three forms that the view needs.
 * @param {Picture} picture
 * @param {number[]} values
 */
function pointOf({ axes, traces }, values) {
  const named = Object.fromEntries(axes.map(({ name }, place) => [name, values[place]]));
  const found = traces.flatMap(({ label, line, measure }) => {
    const odds = line.at(values);
    return odds ? [{ label, measure, odds }] : [];
  });
  const spoken = found.map(({ label, measure, odds }) => `${nameOf(label)} ${measure.text(odds)}`);
  return {
    describe: () => `${valuesText(named)}: ${spoken.join('; ')}`,
    readout: () => html`<p class="caption">At ${valuesText(named)}</p>
      ${found.map(({ label, measure, odds }) => html`<p>${labelView(label)} ${measure.line(odds)}</p>`)}`,
    choose: (/** @type {Choices} */ choices) =>
      choices.choose({ values: JSON.stringify({ ...Object.fromEntries(choices.values), ...named }) }),
  };
}

/**
 * The place on an axis of its chosen value.
 * @param {Axis} axis
 * @param {Choices} choices
 */
const chosenOn = ({ name, values }, choices) => Math.max(0, values.indexOf(choices.values.get(name) ?? Number.NaN));

/** One sweep, as a chart over its values or as a table with a row for each. */
export class AxisPanel {
  #histogram;
  #numbers;
  #pager = rowPager();
  /** @type {Memo<PlotData>} */
  #plotData = new Memo();

  /**
   * @param {import('lit').ReactiveControllerHost} host
   * @param {boolean} open Whether the table under the chart starts unfolded.
   */
  constructor(host, open) {
    this.#histogram = new Histogram(host, mainHeight);
    this.#numbers = new Disclosure(open);
  }

  /** @param {Picture} picture */
  #data(picture) {
    const { axes, traces, banded } = picture;
    return this.#plotData.get([picture], () => ({
      outcomes: axes[0].values,
      series: traces.map((trace) => axes[0].values.map((value) => valueAt(trace, [value]))),
      unit: traces[0].measure.unit,
      shape: banded ? 'bands' : 'lines',
      colors: traces.map(({ label }) => label.color),
      reach: banded ? 1 : 0,
      margins: traces.map((trace) =>
        trace.line.estimated && !banded ? (place) => boundsAt(trace, [axes[0].values[place]]) : undefined,
      ),
    }));
  }

  /**
   * @param {Picture} picture
   * @param {Choices} choices
   */
  #table({ title, axes: [axis], traces }, choices) {
    const chosen = chosenOn(axis, choices);
    const places = this.#pager.places(axis.values, chosen);
    const rows = places.map((place) => [
      rowHeading(String(axis.values[place]), place === chosen),
      ...traces.map(({ line, measure }) => {
        const odds = line.at([axis.values[place]]);
        return odds ? measure.cell(odds, places.length * traces.length) : '';
      }),
    ]);
    return html`${this.#pager.view()}<div class=${traces.length === 1 ? 'outcomes single' : 'outcomes'}>
      ${tableView(`${title}, by ${axis.name}`, [axis.name, ...traces.map(({ label }) => labelView(label))], rows)}</div>`;
  }

  /**
   * @param {Picture} picture The same object for as long as it holds the same.
   * @param {Choices} choices
   */
  view(picture, choices) {
    if (choices.table) return this.#table(picture, choices);
    const [axis] = picture.axes;
    const chart = this.#histogram.view({
      data: this.#data(picture),
      label: `${picture.title}, by ${axis.name}`,
      start: axis.values[chosenOn(axis, choices)],
      onChoose: (value) => pointOf(picture, [value]).choose(choices),
      describe: (value) => pointOf(picture, [value]).describe(),
      readout: (value) => pointOf(picture, [value]).readout(),
    });
    return html`${chart}${this.#numbers.view('As a table', () => this.#table(picture, choices))}`;
  }

  /**
   * @param {Picture} picture
   * @returns {Figure}
   */
  figure(picture) {
    const { title, axes, traces, banded } = picture;
    return {
      title: `${title}, by ${axes[0].name}${banded ? `: ${nameOf(banded)}` : ''}`,
      legend: traces.map(({ label }) => (banded ? { ...label, formula: '' } : label)),
      ...plotFigure(this.#data(picture)),
    };
  }
}

/**
 * The values of both sweeps at a cell. The first sweep gives the rows.
 * @param {Picture} picture
 * @param {number} place
 */
function cellValues({ axes: [rows, columns] }, place) {
  return [rows.values[Math.floor(place / columns.values.length)], columns.values[place % columns.values.length]];
}

/**
 * @param {Picture} picture
 * @returns {HeatData & { scale: string }}
 */
function heatDataOf(picture) {
  const [trace] = picture.traces;
  const [rows, columns] = picture.axes.map(({ name, values }) => ({ name, labels: values.map(String) }));
  const length = rows.labels.length * columns.labels.length;
  const values = Array.from({ length }, (_, place) => valueAt(trace, cellValues(picture, place)));
  const chances = trace.measure.unit === 'percent';
  const brief = (/** @type {number} */ place) =>
    roughly(
      trace.line.all[0],
      chances ? briefPercent(values[place]) : decimal(values[place], Math.abs(values[place]) < 100 ? 1 : 0),
    );
  const { low, high } = extentOf(values);
  const [from, to] = [low, high].map((end) => (chances ? percent(end) : decimal(end)));
  const scale = low < high ? `The shades run from ${from} (faint) to ${to} (strong).` : '';
  return { rows, columns, values, brief, color: trace.label.color, scale };
}

/** Two sweeps, as a heat map or a two-way table. */
export class HeatPanel {
  #frame;
  #grid;
  /** @type {Memo<ReturnType<typeof heatDataOf>>} */
  #heatData = new Memo();
  /** @type {Memo<HeatPlot>} */
  #plot = new Memo();

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#frame = new Frame(host);
    this.#grid = new Grid(host);
  }

  /**
   * @param {Picture} picture The same object for as long as it holds the same.
   * @param {Choices} choices
   */
  view(picture, choices) {
    const data = this.#heatData.get([picture], () => heatDataOf(picture));
    const [rows, columns] = picture.axes;
    const [{ line, measure }] = picture.traces;
    const point = (/** @type {number} */ place) => pointOf(picture, cellValues(picture, place));
    const shared = {
      label: `${picture.title}, by ${rows.name} and ${columns.name}`,
      chosen: chosenOn(rows, choices) * columns.values.length + chosenOn(columns, choices),
      onChoose: (/** @type {number} */ place) => point(place).choose(choices),
    };
    if (choices.table) {
      const text = (/** @type {number} */ place) => {
        const odds = line.at(cellValues(picture, place));
        return odds ? measure.text(odds) : '';
      };
      return html`${this.#grid.view({ ...shared, data, text })}<div class="readout">${point(shared.chosen).readout()}</div>`;
    }
    const plot = this.#plot.get([data, this.#frame.width], () => new HeatPlot(data, this.#frame.width));
    return html`${this.#frame.view({
      ...shared,
      height: plot.height,
      count: data.values.length,
      across: plot.across,
      placeAt: (x, y) => plot.placeAt(x, y),
      describe: (place) => point(place).describe(),
      readout: (place) => point(place).readout(),
      drawing: (place) => svg`${guard([plot], () => heatDrawing(plot))}
        <path class="cursor" fill="none" stroke-width="2" d=${plot.box(place)}/>`,
    })}<p class="hint">${data.scale}</p>`;
  }

  /**
   * @param {Picture} picture
   * @returns {Figure}
   */
  figure(picture) {
    const data = heatDataOf(picture);
    const title = `${picture.title}, by ${data.rows.name} and ${data.columns.name}. ${data.scale}`;
    return { title, legend: [picture.traces[0].label], ...heatFigure(data) };
  }
}
