import { html } from 'lit';
import { chartStyles } from '../../elements/chart/drawing.js';
import { Disclosure } from '../../elements/shared/disclosure.js';
import { RadiceElement } from '../../elements/shared/element.js';
import { formatLink } from '../../elements/shared/link.js';
import { radice } from '../../lib/api.js';
import { jumpTo } from '../places.js';
import { Figure } from './figure.js';
import { ODDS_LESSONS } from './odds-lessons.js';
import { POOL_LESSONS } from './pool-lessons.js';
import { Strip } from './strip.js';
import { learnStyles } from './styles.js';

/** @import { Odds } from '../../lib/index.js' */

/**
 * @typedef {object} Tools
 * @property {(formula: string) => Odds} odds
 * @property {(caption: string, ...formulas: string[]) => unknown} figure
 * @property {(name: string, title?: string) => unknown} strip Each name has a pool of its own. With a title, it is folded away.
 */

/** @typedef {{ title: string, view: (tools: Tools) => unknown }} Lesson */

const LESSONS = Object.entries({ ...POOL_LESSONS, ...ODDS_LESSONS });

/** The Learn view. It belongs to the site, and is not one of the public elements. */
class Learn extends RadiceElement {
  static styles = [RadiceElement.styles, chartStyles, learnStyles];

  /** @type {Map<string, Figure>} */
  #figures = new Map();
  /** @type {Map<string, Odds>} */
  #odds = new Map();
  /** @type {Map<string, { strip: Strip, fold: Disclosure }>} */
  #strips = new Map();

  /**
   * @param {Event} event
   * @param {string} name
   */
  #goTo(event, name) {
    event.preventDefault();
    jumpTo(this.shadowRoot?.getElementById(name));
  }

  #contents() {
    const entry = (/** @type {[string, Lesson]} */ [name, { title }]) =>
      html`<li><a href=${formatLink('learn')} @click=${(/** @type {Event} */ event) => this.#goTo(event, name)}>${title}</a></li>`;
    return html`<nav aria-label="Contents"><p class="caption">Contents</p><ol class="contents">${LESSONS.map(entry)}</ol></nav>`;
  }

  /** @protected */
  view() {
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
    const strip = (/** @type {string} */ name, title = '') => {
      const known = this.#strips.get(name) ?? { strip: new Strip(), fold: new Disclosure() };
      this.#strips.set(name, known);
      return title ? known.fold.view(title, () => known.strip.view()) : known.strip.view();
    };
    const tools = { odds, figure, strip };
    return html`${this.#contents()}
      ${LESSONS.map(([name, { title, view }]) => html`<section><h2 id=${name} tabindex="-1">${title}</h2>${view(tools)}</section>`)}`;
  }
}

customElements.define('learn-radice', Learn);
