import { html, nothing } from 'lit';
import { isTest } from '../../lib/results.js';
import { chanceAt, chanceText, MODES, mostlyUnresolved } from '../chart/chances.js';
import { curveDrawing } from '../chart/drawing.js';
import { Histogram, mainHeight } from '../chart/histogram.js';
import { Lines } from '../chart/lines.js';
import { MOST_BARS, oddsPlotData } from '../chart/odds-data.js';
import { resultText } from '../chart/results.js';
import { segments, textField, toggle } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { Memo } from '../shared/memo.js';
import { chanceLine, readoutView, spokenChance } from './exact.js';
import { plotFigure } from './figures.js';
import { labelView, nameOf, soundOf } from './series.js';
import { percentilesView, statisticsView, targetView } from './summary.js';
import { OddsTable } from './table.js';

/** @import { Plot } from '../chart/plot.js' */
/** @import { Choices } from './choices.js' */
/** @import { Figure } from './figures.js' */
/** @import { Shown } from './series.js' */

/**
 * The bell with the same mean and deviation as each distribution, scaled to the distance between its outcomes.
 * @param {ReadonlyArray<Shown>} shown
 * @param {Choices} choices
 * @param {Plot} plot
 */
function normalCurves(shown, { mode, normal }, plot) {
  if (!normal || mode !== 'exactly' || shown.length > MOST_BARS) return nothing;
  return shown.map(({ odds: { outcomes, mean, standardDeviation: deviation } }) => {
    if (deviation === 0) return nothing;
    const spacing = (outcomes[outcomes.length - 1] - outcomes[0]) / (outcomes.length - 1);
    const peak = spacing / (deviation * Math.sqrt(2 * Math.PI));
    return curveDrawing(plot.curve((outcome) => peak * Math.exp(-(((outcome - mean) / deviation) ** 2) / 2)));
  });
}

/**
 * The outcome that the chart and the table open at.
 * @param {ReadonlyArray<Shown>} shown
 * @param {Choices} choices
 */
function startOf([{ odds }], { outcome, target }) {
  if (typeof outcome === 'number') return outcome;
  if (target !== undefined) return target;
  if (mostlyUnresolved(odds)) return odds.mode;
  return isTest(odds) ? 1 : odds.median;
}

/**
 * The field in which the target is typed.
 * @param {string} label
 * @param {Choices} choices
 * @param {string} placeholder
 * @param {Record<string, string>} [also] What else typing in it chooses.
 */
export const targetField = (label, { targetText, targetProblem, choose }, placeholder, also) =>
  textField(label, targetText, (target) => choose({ target, outcome: '', ...also }), {
    placeholder,
    problem: targetProblem,
  });

/** @param {Choices} choices */
export const aimView = (choices) =>
  html`<div class="aim">${targetField('Chance to meet a target', choices, 'Such as 15')}</div>`;

/**
 * Exactly, at least or at most; and whether outputs and outcomes change places.
 * @param {Choices} choices
 * @param {boolean} several There are outputs enough to transpose.
 * @param {boolean} [ordered] The results are all numbers.
 */
export const modeView = ({ mode, transposed, choose }, several, ordered = true) =>
  html`<div class="row modes">${ordered ? segments('Chance', MODES, mode, (chosen) => choose({ mode: chosen })) : nothing}
    ${several || transposed ? toggle('Transposed', transposed, (on) => choose({ transposed: on })) : nothing}</div>`;

/** The statistics of more formulas than this are left to the summary, which is made for many. */
const MOST_DETAILED = 12;

/** The formulas whose results are numbers, in one chart or table. */
export class NumbersSection {
  #histogram;
  #lines;
  #table = new OddsTable();
  #percentiles = new Disclosure();
  /** @type {Memo<ReturnType<typeof oddsPlotData>>} */
  #plotData = new Memo();

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#histogram = new Histogram(host, mainHeight);
    this.#lines = new Lines(host);
  }

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @param {Choices} choices
   */
  #data(shown, { mode, tails, normal }) {
    const all = shown.map(({ odds }) => odds);
    const colors = shown.map(({ color }) => color);
    return this.#plotData.get([mode, tails, normal, ...all, ...colors], () => {
      const ends = tails ? all.flatMap((odds) => odds.range()) : [];
      // The bell of a flat distribution stands 1.38 times as high as its bars.
      const headroom = normal && mode === 'exactly' ? all.map((odds) => 1.4 / odds.outcomes.length) : [];
      return { ...oddsPlotData(all, mode, ends), colors, reach: Math.min(1, Math.max(0, ...headroom)) };
    });
  }

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @param {Choices} choices
   */
  #chart(shown, choices) {
    const { mode, normal, tails, choose } = choices;
    const data = this.#data(shown, choices);
    const heading = (/** @type {number} */ outcome) => `${MODES[mode]} ${resultText(outcome)}`;
    const describe = (/** @type {number} */ outcome) => {
      const chances = shown.map((each) => {
        const chance = chanceAt(each.odds, mode, outcome);
        return `${shown.length > 1 ? `${nameOf(each)} ` : ''}${spokenChance(chance)}`;
      });
      return `${heading(outcome)}: ${chances.join('; ')}`;
    };
    const common = {
      data,
      label: 'The chance of each outcome',
      start: startOf(shown, choices),
      onChoose: (/** @type {number} */ outcome) => choose({ outcome: String(outcome) }),
    };
    const many = shown.length > MOST_BARS;
    const chart = many
      ? this.#lines.view({
          ...common,
          heading,
          name: (line) => nameOf(shown[line]),
          key: (line) => labelView(shown[line]),
          brief: (line, outcome) => chanceText(chanceAt(shown[line].odds, mode, outcome)),
          full: (line, outcome) => chanceLine(shown[line].odds, mode, outcome),
        })
      : this.#histogram.view({
          ...common,
          describe,
          readout: (outcome) => readoutView(heading(outcome), shown, mode, outcome),
          overlay: (plot) => normalCurves(shown, choices, plot),
        });
    const switches = [
      mode === 'exactly' && !many && toggle('Normal curve', normal, (on) => choose({ normal: on })),
      (tails || data.trimmed) && toggle('Chart the tails under 0.01% too', tails, (on) => choose({ tails: on })),
    ].map((each) => each || nothing);
    return html`<div class="stack tight">${chart}</div>
      ${switches.some((each) => each !== nothing) ? html`<div class="row switches">${switches}</div>` : nothing}`;
  }

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @param {Choices} choices
   */
  view(shown, choices) {
    const { mode, table, target } = choices;
    const sound = soundOf(shown);
    const chart = !table && sound.length > 0 ? this.#chart(sound, choices) : nothing;
    const outcomes = table ? this.#table.view(shown, mode, startOf(shown, choices)) : nothing;
    if (shown.length > MOST_DETAILED) return html`${modeView(choices, true)}${chart}${outcomes}`;
    const statistics = sound.length > 0 ? statisticsView(sound) : nothing;
    return html`${modeView(choices, shown.length > 1)}${chart}${table ? nothing : statistics}
      ${aimView(choices)}
      ${target === undefined ? nothing : targetView(shown, target)}${outcomes}${table ? statistics : nothing}
      ${sound.length > 0 ? this.#percentiles.view('Percentiles', () => percentilesView(sound)) : nothing}`;
  }

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @param {Choices} choices
   * @returns {Figure[]}
   */
  figures(shown, choices) {
    const sound = soundOf(shown);
    if (sound.length === 0) return [];
    const title = `Chance of rolling ${MODES[choices.mode].toLowerCase()} each outcome`;
    const chart = plotFigure(this.#data(sound, choices), 400, (plot) => normalCurves(sound, choices, plot));
    return [{ title, legend: sound, ...chart }];
  }
}
