import { html, nothing } from 'lit';
import { allResults, placeOf } from '../../lib/results.js';
import { MOST_COLORS } from '../chart/drawing.js';
import { resultText } from '../chart/results.js';
import { button, selectField } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { formatOutcome } from './choices.js';
import { exportSweep } from './export-csv.js';
import { chanceMeasure, measureOf, measuresFor, usualTarget, wordOf } from './measures.js';
import { targetField } from './numbers.js';
import { nameOf } from './series.js';
import { AxisPanel, HeatPanel } from './sweep-panels.js';

/** @import { Result } from '../../lib/types.js' */
/** @import { Choices } from './choices.js' */
/** @import { MeasureName } from './measures.js' */
/** @import { Picture } from './sweep-panels.js' */
/** @import { Axis, Sweep } from './sweeps.js' */

/** @type {Record<MeasureName, string>} */
const MEASURE_NAMES = {
  mean: 'The mean',
  median: 'The median',
  deviation: 'The standard deviation',
  'at-least': 'Target or more',
  'at-most': 'Target or less',
  exactly: 'Exactly the target',
  bands: 'Every outcome',
};
/** A longer list of words than this is of no use in a menu. */
const MOST_WORDS = 200;

/**
 * Every result of a sweep, or nothing if they are numbers and too many for bands.
 * @param {Sweep} sweep
 */
function resultsOf({ kind, lines }) {
  const all = lines.flatMap((line) => line.all);
  return kind === 'numbers' && all.some((odds) => odds.results.length > MOST_COLORS) ? undefined : allResults(all);
}

/**
 * Lines share one chart. Bands and heat maps can't, so each line has its own.
 * @param {Sweep} sweep
 * @param {MeasureName} name
 * @param {Result[]} results
 * @param {Choices} choices
 * @returns {Picture[]}
 */
function picturesOf(sweep, name, results, choices) {
  const { axes, lines } = sweep;
  if (name === 'bands') {
    return lines.map((line) => {
      const traces = results.map((result, color) => ({
        label: { formula: line.formula, title: resultText(result) || '“”', color },
        line,
        measure: chanceMeasure('', 'exactly', result),
      }));
      return { title: 'Chance of each outcome', axes, traces, banded: line };
    });
  }
  const measure = measureOf(name, sweep, results, choices);
  const traces = lines.map((line) => ({ label: line, line, measure }));
  const groups = axes.length === 1 ? [traces] : traces.map((trace) => [trace]);
  return groups.map((group) => ({ title: measure.title, axes, traces: group }));
}

/**
 * A menu for the value of each sweep, for a view that has no chart to choose it on.
 * @param {ReadonlyArray<Axis>} axes
 * @param {Choices} choices
 */
export function valuesView(axes, { values, choose }) {
  const menuView = (/** @type {Axis} */ { name, values: all }) =>
    selectField(
      name,
      all.map((value) => [String(value), String(value)]),
      String(values.get(name)),
      (value) => choose({ values: JSON.stringify({ ...Object.fromEntries(values), [name]: Number(value) }) }),
    );
  const distinct = [...new Map(axes.map((axis) => [axis.name, axis])).values()];
  return distinct.length > 0
    ? html`<div class="fields variables" role="group" aria-label="Sweeps">${distinct.map(menuView)}</div>`
    : nothing;
}

/** The formulas that sweep the same names: what to show of them, and its charts or tables. */
export class SweepSection {
  #host;
  /** @type {(AxisPanel | HeatPanel)[]} */
  #panels = [];
  /** @type {Memo<Result[] | undefined>} */
  #results = new Memo();
  /** @type {Memo<Picture[]>} */
  #pictures = new Memo();

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {Sweep} sweep
   * @param {Choices} choices
   */
  #plan(sweep, choices) {
    const found = this.#results.get([sweep], () => resultsOf(sweep));
    const offered = measuresFor(sweep, found, choices);
    const name = offered.find((each) => each === choices.measure) ?? offered[0];
    const results = found ?? [];
    const subject = sweep.kind === 'words' ? placeOf(results, choices.outcome) : choices.target;
    const pictures = this.#pictures.get([sweep, name, subject], () => picturesOf(sweep, name, results, choices));
    while (this.#panels.length < pictures.length) {
      // Under a sweep of numbers come its odds in detail, which an open table would push far down.
      this.#panels.push(
        sweep.axes.length === 1 ? new AxisPanel(this.#host, sweep.kind !== 'numbers') : new HeatPanel(this.#host),
      );
    }
    return { offered, name, results, pictures };
  }

  /**
   * @param {Sweep} sweep
   * @param {Choices} choices
   */
  #controls(sweep, choices) {
    const { offered, name, results } = this.#plan(sweep, choices);
    if (sweep.kind === 'tests') return nothing;
    if (sweep.kind === 'numbers') {
      const menu = Object.entries(MEASURE_NAMES).filter(([key]) => offered.some((each) => each === key));
      const aimed = name === 'at-least' || name === 'at-most' || name === 'exactly';
      return html`<div class="fields">${selectField('Show', menu, name, (measure) => choices.choose({ measure }))}
        ${aimed ? targetField('Target', choices, resultText(usualTarget(sweep)), { measure: name }) : nothing}</div>`;
    }
    /** @type {[string, string][]} */
    const menu = results
      .slice(0, MOST_WORDS)
      .map((result, place) => [String(place), `Chance of “${shortened(resultText(result), 60)}”`]);
    if (offered.includes('bands')) menu.unshift(['bands', MEASURE_NAMES.bands]);
    const pick = (/** @type {string} */ key) =>
      choices.choose(
        key === 'bands' ? { measure: key } : { measure: 'exactly', outcome: formatOutcome(results[Number(key)]) },
      );
    const chosen = name === 'bands' ? name : String(placeOf(results, wordOf(sweep, results, choices)));
    return selectField('Show', menu, chosen, pick);
  }

  /**
   * @param {Sweep} sweep
   * @param {Choices} choices
   */
  view(sweep, choices) {
    const { pictures } = this.#plan(sweep, choices);
    const by = sweep.axes.map(({ name }) => name).join(' and ');
    const panels = pictures.map((picture, place) => {
      const owner = picture.banded ?? (picture.axes.length > 1 ? picture.traces[0].label : undefined);
      return html`<div class="stack tight">
        <p class="legend"><b>${picture.title}, by ${by}</b> ${owner ? html`<span class="name hint">${nameOf(owner)}</span>` : nothing}</p>
        ${this.#panels[place].view(picture, choices)}
      </div>`;
    });
    const save = html`<div class="row">${button('Export this sweep as CSV', () => exportSweep(pictures))}</div>`;
    return html`${this.#controls(sweep, choices)}${panels}${save}`;
  }

  /**
   * @param {Sweep} sweep
   * @param {Choices} choices
   */
  figures(sweep, choices) {
    return this.#plan(sweep, choices).pictures.map((picture, place) => this.#panels[place].figure(picture));
  }
}
