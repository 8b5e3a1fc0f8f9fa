import { html, nothing } from 'lit';
import { shadeOf } from '../chart/heat.js';
import { extentOf } from '../chart/plot.js';
import { shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { Pager } from './pager.js';

/** @import { HeatData } from '../chart/heat.js' */

/**
 * @typedef {object} GridOptions
 * @property {HeatData} data The same object for as long as it holds the same.
 * @property {string} label
 * @property {(place: number) => string} text Of a cell that is not blank.
 * @property {number} chosen
 * @property {(place: number) => unknown} onChoose
 * @property {(row: number) => string} [rowTotal]
 * @property {(column: number) => string} [columnTotal]
 */

/** @type {Map<string, [rows: number, columns: number]>} */
const MOVES = new Map([
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
]);

/** A two-way table with shaded cells. It is one stop for the Tab key, and the arrow keys choose a cell. */
export class Grid {
  #host;
  #rows = new Pager(15, 22);
  #columns = new Pager(10, 16, 'columns');
  /** @type {Memo<{ low: number, high: number }>} */
  #extent = new Memo();

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {GridOptions} options
   */
  async #press(event, { data, onChoose }) {
    const move = MOVES.get(event.key);
    if (!move || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    const table = /** @type {HTMLElement} */ (event.currentTarget);
    const from = Number(/** @type {HTMLElement} */ (event.target).dataset.place);
    const across = data.columns.labels.length;
    let [row, column] = [Math.floor(from / across), from % across];
    do [row, column] = [row + move[0], column + move[1]];
    while (column >= 0 && column < across && Number.isNaN(data.values[row * across + column]));
    if (column < 0 || column >= across || data.values[row * across + column] === undefined) return;
    onChoose(row * across + column);
    await this.#host.updateComplete;
    /** @type {HTMLElement | null} */ (table.querySelector('[aria-current=true]'))?.focus();
  }

  /** @param {GridOptions} options */
  view(options) {
    const { data, label, text, chosen, onChoose, rowTotal, columnTotal } = options;
    const across = data.columns.labels.length;
    const rows = this.#rows.places(data.rows.labels, Math.floor(chosen / across));
    const columns = this.#columns.places(data.columns.labels, chosen % across);
    const extent = this.#extent.get([data], () => extentOf(data.values));
    const filled = rows
      .flatMap((row) => columns.map((column) => row * across + column))
      .filter((place) => !Number.isNaN(data.values[place]));
    const stop = filled.includes(chosen) ? chosen : filled[0];

    const cell = (/** @type {number} */ place) =>
      Number.isNaN(data.values[place])
        ? html`<td></td>`
        : html`<td><button type="button" class="shade-${shadeOf(data.values[place], extent)}" data-place=${place}
            tabindex=${place === stop ? 0 : -1} aria-current=${place === chosen} @click=${() => onChoose(place)}>${text(place)}</button></td>`;
    const rowView = (/** @type {number} */ row) =>
      html`<tr><th scope="row">${shortened(data.rows.labels[row], 40)}</th>${columns.map((column) => cell(row * across + column))}
        ${rowTotal ? html`<td class="total">${rowTotal(row)}</td>` : nothing}</tr>`;
    return html`${this.#rows.view()}${this.#columns.view()}
      <p class="row spread caption"><span>${data.rows.name} ↓</span><span>${data.columns.name} →</span></p>
      <div class="scroll"><table class="two-way series-${data.color}" part="table" aria-label=${label}
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#press(event, options)}>
        <thead><tr><td></td>${columns.map((column) => html`<th scope="col">${shortened(data.columns.labels[column], 40)}</th>`)}
          ${rowTotal ? html`<th scope="col">Any</th>` : nothing}</tr></thead>
        <tbody>${rows.map(rowView)}
          ${columnTotal ? html`<tr><th scope="row">Any</th>${columns.map((column) => html`<td class="total">${columnTotal(column)}</td>`)}</tr>` : nothing}
        </tbody>
      </table></div>`;
  }
}
