import { html } from 'lit';
import { chanceOf } from '../../elements/chart/chances.js';
import { Histogram } from '../../elements/chart/histogram.js';
import { oddsPlotData } from '../../elements/chart/odds-data.js';
import { labelView } from '../../elements/odds/series.js';
import { percent } from '../../elements/shared/format.js';

/** @import { Odds } from '../../lib/index.js' */

/** A small histogram with a caption. */
export class Figure {
  #histogram;
  #caption;
  #all;
  #data;

  /**
   * @param {import('lit').ReactiveControllerHost} host
   * @param {string} caption
   * @param {Odds[]} all
   */
  constructor(host, caption, all) {
    this.#histogram = new Histogram(host, 150);
    this.#caption = caption;
    this.#all = all;
    this.#data = oddsPlotData(all, 'exactly');
  }

  view() {
    const chance = (/** @type {Odds} */ odds, /** @type {number} */ outcome) =>
      percent(chanceOf(odds, 'exactly', outcome));
    return html`<figure>
      <figcaption class="caption">${this.#caption}</figcaption>
      ${this.#histogram.view({
        data: this.#data,
        label: this.#caption,
        start: this.#all[0].mode,
        describe: (outcome) =>
          `${outcome}: ${this.#all.map((odds) => `${odds.formula} ${chance(odds, outcome)}`).join(', ')}`,
        readout: (outcome) =>
          this.#all.map(
            (odds, color) =>
              html`<p>${labelView({ formula: odds.formula, title: '', color })} gives ${outcome}: <b>${chance(odds, outcome)}</b></p>`,
          ),
      })}
    </figure>`;
  }
}
