import { html, nothing } from 'lit';
import { chanceOf, MODES } from '../chart/chances.js';
import { curveDrawing } from '../chart/drawing.js';
import { Histogram } from '../chart/histogram.js';
import { oddsPlotData } from '../chart/odds-data.js';
import { button } from '../shared/controls.js';
import { oneIn, percent } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { exactChance, hasShortFractions } from './exact.js';
import { nameView, outcomeText } from './summary.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from '../chart/chances.js' */
/** @import { Plot } from '../chart/plot.js' */
/** @typedef {{ all: Odds[], mode: Mode, normal: boolean, tails: boolean, target?: number }} ChartOptions */

/**
 * The bell with the same mean and deviation as each distribution, scaled to the distance between its outcomes.
 * @param {ChartOptions} options
 * @param {Plot} plot
 */
export function normalCurves({ all, mode, normal }, plot) {
  if (!normal || mode !== 'exactly') return nothing;
  return all.map(({ outcomes, mean, standardDeviation: deviation }) => {
    if (deviation === 0) return nothing;
    const spacing = (outcomes[outcomes.length - 1] - outcomes[0]) / (outcomes.length - 1);
    const peak = spacing / (deviation * Math.sqrt(2 * Math.PI));
    return curveDrawing(plot.curve((outcome) => peak * Math.exp(-(((outcome - mean) / deviation) ** 2) / 2)));
  });
}

export class OddsChart {
  #histogram;
  /** @type {Memo<ReturnType<typeof oddsPlotData>>} */
  #data = new Memo();
  /** @type {Memo<void>} */
  #fresh = new Memo();
  /** @type {{ key: string, all: Odds[], fractions: string[] } | undefined} */
  #long;

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#histogram = new Histogram(host, 240);
  }

  /** @param {ChartOptions} options */
  data({ all, mode, tails, normal }) {
    return this.#data.get([all, mode, tails, normal], () => {
      const ends = tails ? all.flatMap(({ outcomes }) => [outcomes[0], outcomes[outcomes.length - 1]]) : [];
      const data = oddsPlotData(all, mode, ends);
      // The bell of a flat distribution stands 1.38 times as high as its bars.
      const headroom = normal && mode === 'exactly' ? all.map((odds) => 1.4 / odds.outcomes.length) : [];
      return { ...data, reach: Math.min(1, Math.max(0, ...headroom)) };
    });
  }

  /**
   * @param {ChartOptions} options
   * @param {number} outcome
   */
  #readout({ all, mode }, outcome) {
    const key = `${mode} ${outcome}`;
    const long = this.#long?.key === key && this.#long.all === all ? this.#long.fractions : undefined;
    const showLong = () => {
      this.#long = { key, all, fractions: all.map((odds) => exactChance(odds, mode, outcome)) };
    };
    const lines = all.map((odds, index) => {
      const chance = chanceOf(odds, mode, outcome);
      const fraction = hasShortFractions(odds) ? exactChance(odds, mode, outcome) : long?.[index];
      return html`<p>${nameView(odds, index)} <b>${percent(chance)}</b> · ${oneIn(chance)}${fraction ? ` · ${fraction}` : ''}</p>`;
    });
    return html`<p class="caption">${MODES[mode]} ${outcomeText(outcome)}</p>${lines}
      ${all.every(hasShortFractions) ? nothing : button('Show the exact fraction', showLong)}`;
  }

  /** @param {ChartOptions} options */
  view(options) {
    const { all, mode, target } = options;
    this.#fresh.get([all, target], () => this.#histogram.reset());
    const describe = (/** @type {number} */ outcome) => {
      const chances = all.map((odds) => {
        const chance = chanceOf(odds, mode, outcome);
        return `${all.length > 1 ? `${odds.formula} ` : ''}${percent(chance)}, ${oneIn(chance)}`;
      });
      return `${MODES[mode]} ${outcomeText(outcome)}: ${chances.join('; ')}`;
    };
    return this.#histogram.view({
      data: this.data(options),
      label: 'The chance of each outcome',
      start: target ?? all[0].median,
      describe,
      readout: (outcome) => this.#readout(options, outcome),
      overlay: (plot) => normalCurves(options, plot),
    });
  }
}
