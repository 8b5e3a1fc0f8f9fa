import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { lengthOf } from '../chart/bars.js';
import { chanceText, hasStatistics, MODES } from '../chart/chances.js';
import { paintOf } from '../chart/drawing.js';
import { resultText } from '../chart/results.js';
import { button } from '../shared/controls.js';
import { counted, grouped, shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { deviationText, meanText } from './estimates.js';
import { tableExportView } from './export-csv.js';
import { barsFigure } from './figures.js';
import { matrixOf } from './matrix.js';
import { modeView } from './numbers.js';
import { Pager } from './pager.js';
import { labelView, nameOf } from './series.js';
import { rangeText } from './summary.js';

/** @import { Chance } from '../chart/chances.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Choices } from './choices.js' */
/** @import { Figure } from './figures.js' */
/** @import { Matrix } from './matrix.js' */
/** @import { Shown } from './series.js' */

/**
 * @typedef {object} Card One table with bars: the outcomes of an output or, transposed, the outputs at an outcome.
 * @property {string} name
 * @property {unknown} title
 * @property {string} facts
 * @property {ReadonlyArray<unknown>} list It has a row for each of these.
 * @property {(place: number) => { text: string, chance: Chance, color: number }} row
 * @property {number} middle The row that a long table opens around.
 * @property {Pager} pager
 */

const CARDS_AT_A_TIME = 24;
const rowsPager = () => new Pager(60, 120);

/**
 * @param {Matrix} matrix
 * @param {Shown} output
 * @returns {Card}
 */
function outputCard({ chance }, output) {
  const { odds, color } = output;
  const { results } = odds;
  const figures = () => `Mean ${meanText(odds)} · deviation ${deviationText(odds)} · ${rangeText(odds)}`;
  return {
    name: nameOf(output),
    title: labelView(output),
    facts: results.length === 0 ? 'No outcomes' : hasStatistics(odds) ? figures() : counted(results.length, 'result'),
    list: results,
    row: (place) => ({ text: resultText(results[place]), chance: chance(output, results[place]), color }),
    middle: Math.max(0, results.indexOf(odds.median)),
    pager: rowsPager(),
  };
}

/**
 * @param {Matrix} matrix
 * @param {Result} result
 * @returns {Card}
 */
function outcomeCard({ outputs, mode, chance }, result) {
  const name = `${MODES[mode]} ${shortened(resultText(result), 60)}`;
  const row = (/** @type {number} */ place) => {
    const output = outputs[place];
    return { text: nameOf(output, 40), chance: chance(output, result), color: output.color };
  };
  return { name, title: name, facts: '', list: outputs, row, middle: 0, pager: rowsPager() };
}

/** A table with bars for each output, as AnyDice has them. */
export class CardsSection {
  /** How many cards have been asked for. */
  #count = CARDS_AT_A_TIME;
  /** @type {Memo<Matrix>} */
  #matrix = new Memo();
  /** @type {Memo<Card[]>} */
  #cards = new Memo();

  /**
   * The cards that are shown, and the chance that fills a bar. All share that scale, so that they can be compared.
   * @param {ReadonlyArray<Shown>} outputs
   * @param {Choices} choices
   */
  #page(outputs, { mode, transposed }) {
    const matrix = this.#matrix.get([outputs, mode], () => matrixOf(outputs, mode));
    const cards = this.#cards.get([matrix, transposed], () => []);
    const total = (transposed ? matrix.results : outputs).length;
    for (let place = cards.length; place < Math.min(this.#count, total); place += 1) {
      cards.push(transposed ? outcomeCard(matrix, matrix.results[place]) : outputCard(matrix, outputs[place]));
    }
    const peaks = outputs.map((output) =>
      output.odds.likeliest.length > 0 ? matrix.chance(output, output.odds.likeliest[0]).value : 0,
    );
    const longest =
      matrix.mode === 'exactly' ? peaks.reduce((most, peak) => Math.max(most, peak), Number.MIN_VALUE) : 1;
    return { matrix, cards, longest, rest: total - cards.length };
  }

  /**
   * @param {Card} card
   * @param {number} longest
   * @param {string[]} headings
   */
  #cardView(card, longest, headings) {
    const places = card.pager.places(card.list, card.middle);
    const rowView = (/** @type {number} */ place) => {
      const { text, chance, color } = card.row(place);
      return html`<tr><th scope="row">${shortened(text, 200)}</th><td class="percent">${chanceText(chance)}</td>
        <td class="length ${paintOf(color).name} ${paintOf(color).opacity < 1 ? 'pale' : ''}" aria-hidden="true"><span .style=${`width: ${100 * lengthOf(chance, longest)}%`}></span></td></tr>`;
    };
    const table = () => html`<table part="table" aria-label=${card.name}>
      <thead class="unseen"><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${places.map(rowView)}</tbody></table>`;
    return html`<div class="card"><p><b>${card.title}</b></p>${card.facts ? html`<p class="hint">${card.facts}</p>` : nothing}
      ${card.pager.view()}${places.length > 0 ? guard([card, places[0], longest], table) : nothing}</div>`;
  }

  /**
   * @param {ReadonlyArray<Shown>} outputs The same array for as long as it holds the same.
   * @param {Choices} choices
   */
  view(outputs, choices) {
    const { matrix, cards, longest, rest } = this.#page(outputs, choices);
    const more = () => {
      this.#count *= 2;
    };
    const headings = [choices.transposed ? 'Output' : 'Outcome', MODES[matrix.mode]];
    return html`${modeView(choices, outputs.length > 1, matrix.ordered)}
      <div class="cards">${cards.map((card) => this.#cardView(card, longest, headings))}</div>
      ${rest > 0 ? html`<div class="row">${button('Show more', more)}<span class="hint">${grouped(cards.length)} of ${grouped(cards.length + rest)} are shown.</span></div>` : nothing}
      ${tableExportView(() => matrix, choices.transposed)}`;
  }

  /**
   * @param {ReadonlyArray<Shown>} outputs
   * @param {Choices} choices
   * @returns {Figure[]}
   */
  figures(outputs, choices) {
    const { matrix, cards, longest, rest } = this.#page(outputs, choices);
    const figures = cards.map((card) => {
      const places = card.pager.places(card.list, card.middle);
      const rows = places.map(card.row).map(({ text, ...bar }) => ({ text, bars: [bar] }));
      const part = rows.length < card.list.length ? `${rows.length} of ${counted(card.list.length, 'row')}` : '';
      const title = [card.name, choices.transposed ? '' : MODES[matrix.mode], card.facts, part]
        .filter(Boolean)
        .join(' · ');
      return { title, legend: [], ...barsFigure({ rows, longest }) };
    });
    if (rest === 0) return figures;
    const title = `${counted(rest, 'more table is', 'more tables are')} not shown.`;
    return [...figures, { title, legend: [], height: 0, drawing: nothing }];
  }
}
