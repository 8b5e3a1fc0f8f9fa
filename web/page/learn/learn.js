import { css, html } from 'lit';
import { chartStyles } from '../../elements/chart/drawing.js';
import { workingStyles } from '../../elements/converter/working.js';
import { RadiceElement } from '../../elements/shared/element.js';
import { Figure } from './figure.js';
import { advantage, comparisons, conversion, dice, notation, randomness, sums } from './lessons.js';

/** @import { Engine } from '../../elements/shared/element.js' */

/** The Learn view. It belongs to the site, and is not one of the public elements. */
class Learn extends RadiceElement {
  static styles = [
    RadiceElement.styles,
    chartStyles,
    workingStyles,
    css`
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; }
      section + section { margin-top: 24px; padding-top: 24px; border-top: 1px solid var(--_border); }
      section > p { max-width: 42em; }
      h2 { margin: 0; font: 700 1.375em / 1.2 var(--serif); }
      .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr)); gap: 12px; }
      .card { display: grid; gap: 4px; align-content: start; padding: 14px; border-radius: var(--_radius); background: var(--_tint); color: inherit; text-decoration: none; }
      .card b { color: var(--_accent); text-decoration: underline; }
      .readout { min-height: 0; }
      .words :is(th, td) { text-align: left; }
      .cards > li { display: grid; }
      .working { grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr)); }
    `,
  ];

  /** @type {Map<string, Figure>} */
  #figures = new Map();
  /** @type {Map<string, ReturnType<Engine['odds']>>} */
  #odds = new Map();

  /**
   * @protected
   * @param {Engine} radice
   */
  view(radice) {
    const odds = (/** @type {string} */ formula) => {
      const known = this.#odds.get(formula) ?? radice.odds(formula);
      this.#odds.set(formula, known);
      return known;
    };
    const figure = (/** @type {string} */ caption, /** @type {string[]} */ ...formulas) => {
      const known = this.#figures.get(caption) ?? new Figure(this, caption, formulas.map(odds));
      this.#figures.set(caption, known);
      return known.view();
    };
    const lessons = [conversion, dice, sums, advantage, comparisons, notation, randomness];
    return lessons.map((lesson) => html`<section>${lesson({ radice, odds, figure })}</section>`);
  }
}

customElements.define('learn-radice', Learn);
