import { html } from 'lit';
import { allResults, placeOf } from '../../lib/results.js';
import { MODES } from '../chart/chances.js';
import { resultText } from '../chart/results.js';
import { shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { tableView } from '../shared/messages.js';
import { chanceCell } from './exact.js';
import { Pager, pagersView } from './pager.js';
import { labelView } from './series.js';

/** @import { Mode } from '../chart/chances.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Shown } from './series.js' */

/** A long table shows few enough rows that the one at its middle is on a phone's screen. */
export const rowPager = () => new Pager(15, 40);

/**
 * The heading of a row, which may be the marked one.
 * @param {string} text
 * @param {boolean} marked
 */
export const rowHeading = (text, marked) => (marked ? html`<mark>${text}</mark>` : text);

/** Every result, with its chance under each formula. */
export class OddsTable {
  /** @type {Memo<Result[]>} */
  #results = new Memo();
  #pager = rowPager();
  #columns = new Pager(10, 12, 'columns');
  /** @type {Memo<ReadonlyArray<Shown>>} */
  #shown = new Memo();

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @param {Mode} mode
   * @param {Result} wanted The table opens at this result or, for a number, at the first that reaches it.
   */
  view(shown, mode, wanted) {
    const all = shown.map(({ odds }) => odds);
    const results = this.#results.get(all, () => allResults(all));
    const reaches = (/** @type {Result} */ result) => typeof result === 'number' && result >= Number(wanted);
    const found = typeof wanted === 'number' ? results.findIndex(reaches) : placeOf(results, wanted);
    const places = this.#pager.places(results, found < 0 ? results.length - 1 : found);
    const columns = this.#columns
      .places(
        this.#shown.get(all, () => shown),
        0,
      )
      .map((place) => shown[place]);
    const rows = places.map((place) => [
      rowHeading(
        shortened(resultText(results[place]), 200),
        results[place] === wanted || (place === found && Array.isArray(wanted)),
      ),
      ...columns.map(({ odds }) => chanceCell(odds, mode, results[place], places.length * columns.length)),
    ]);
    const headings = ['Outcome', ...(all.length === 1 ? [MODES[mode]] : columns.map(labelView))];
    return html`${pagersView(this.#pager, this.#columns)}
      <div class=${all.length === 1 ? 'outcomes single' : 'outcomes'}>${tableView(`${MODES[mode]}: the chance of each outcome`, headings, rows)}</div>`;
  }
}
