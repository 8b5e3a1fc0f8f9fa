import { html, nothing } from 'lit';
import { button } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { downloadCsv } from '../shared/files.js';
import { grouped, shortened } from '../shared/format.js';
import { totalText } from './roll-view.js';
import { Store } from './store.js';

/** @import { Roll } from '../../lib/types.js' */
/** @typedef {{ time: string, formula: string, total: number, text: string, comment: string, source: string }} Entry */

const MOST_ENTRIES = 1000;
const PAGE = 10;

/** @param {any} entry */
const isEntry = (entry) =>
  Number.isFinite(entry.total) &&
  ['time', 'formula', 'text', 'comment', 'source'].every((key) => typeof entry[key] === 'string');

/** The latest rolls, oldest first, until the tab closes. */
export class History {
  /** @type {Store<Entry>} */
  store = new Store('sessionStorage', isEntry);
  #shown = PAGE;
  #disclosure;

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#disclosure = new Disclosure(host, true);
  }

  /**
   * @param {Roll[]} rolls
   * @param {'digital' | 'hand'} source
   */
  add(rolls, source) {
    const time = new Date().toISOString();
    const entries = rolls.slice(-MOST_ENTRIES).map(({ formula, total, text, comment }) => ({
      time,
      formula,
      total,
      text: shortened(text, 1000),
      comment,
      source,
    }));
    this.store.update((items) => [...items, ...entries].slice(-MOST_ENTRIES));
  }

  #export() {
    const columns = /** @type {const} */ (['time', 'formula', 'total', 'text', 'comment', 'source']);
    downloadCsv('history', [columns, ...this.store.items.map((entry) => columns.map((column) => entry[column]))]);
  }

  /** @param {(formula: string) => void} onRoll */
  #list(onRoll) {
    const { items } = this.store;
    if (items.length === 0) return html`<p class="hint">No rolls yet.</p>`;
    const entryView = (/** @type {Entry} */ { formula, total, text, comment }) =>
      html`<li><b>${totalText(total)}</b>
        <span class="grow hint"><code>${shortened(text, 120)}</code>${comment ? html`<br />${shortened(comment, 120)}` : nothing}</span>
        ${button('Again', () => onRoll(comment ? `${formula} # ${comment}` : formula), { label: `Roll ${shortened(formula, 60)} again` })}</li>`;
    const showMore = () => {
      this.#shown += 5 * PAGE;
    };
    return html`<ol class="entries plain" aria-label="History, latest first">${items.slice(-this.#shown).reverse().map(entryView)}</ol>
      ${items.length === MOST_ENTRIES ? html`<p class="hint">Only the last ${grouped(MOST_ENTRIES)} rolls are kept.</p>` : nothing}
      <div class="row">
        ${items.length > this.#shown ? button('Show more', showMore) : nothing}
        ${button('Export CSV', () => this.#export())}${button('Clear history', () => this.store.update(() => []))}
      </div>`;
  }

  /** @param {(formula: string) => void} onRoll */
  view(onRoll) {
    const count = this.store.items.length;
    return this.#disclosure.view(
      `History${count > 0 ? ` (${grouped(count)})` : ''}`,
      () => html`${this.store.troubleView('history')}${this.#list(onRoll)}`,
    );
  }
}
