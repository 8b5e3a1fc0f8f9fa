import { css, html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { cellText, csvRows, exampleOf, headings, INSTRUCTIONS, rowName } from '../../lib/table-text.js';
import { button, segments } from '../shared/controls.js';
import { DiePicker, dicePairView } from '../shared/die-picker.js';
import { Disclosure } from '../shared/disclosure.js';
import { RadiceElement, TEXT } from '../shared/element.js';
import { downloadCsv, downloadSvg } from '../shared/files.js';
import { counted, decimal, grouped } from '../shared/format.js';
import { KeptSettings } from '../shared/kept-settings.js';
import { Memo } from '../shared/memo.js';
import { figuresView, noteView, problemView, tableView } from '../shared/messages.js';
import { parseChoice } from '../shared/parse.js';
import { attempt } from '../shared/problem.js';
import { cardView } from './card.js';
import { layOut, PAGE } from './layout.js';
import { printAlone } from './print.js';

/** @import { PaperTable } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Layout } from './layout.js' */

/**
 * A table that is too long to print has no layout, and one that the engine refuses has only a problem.
 * @typedef {{ table?: PaperTable, layout?: Layout, picture?: unknown, problem?: Problem }} Card
 */

const METHODS = { classic: 'Fewest throws', naive: 'Short table' };
const METHOD_NAMES = /** @type {const} */ (['classic', 'naive']);

/** A card to print, which converts one die to another with no device. */
export class RadicePaperTable extends RadiceElement {
  static properties = { from: TEXT, to: TEXT, method: TEXT, storage: {} };

  static styles = [
    RadiceElement.styles,
    css`
      .card svg { display: block; width: 100%; height: auto; border: 1px solid var(--_border); border-radius: 4px; forced-color-adjust: none; }
      .scroll { max-height: 24em; }
      th, td { white-space: nowrap; }
    `,
  ];

  #kept = new KeptSettings(this, 'paper-table', 'choice of table');
  #pickers = { from: new DiePicker(), to: new DiePicker() };
  #onScreen = new Disclosure();
  /** @type {Memo<{ card: Card, short?: Card }>} */
  #cards = new Memo();
  /** @type {{ from: string, to: string } | undefined} The dice that `follow` was last given. */
  #leader;
  /** @type {'default' | 'choice' | undefined} How the next render takes them on, if it has yet to. */
  #toFollow;

  constructor() {
    super();
    /** The die that is thrown. */
    this.from = '6';
    /** The die that is wanted. */
    this.to = '20';
    /** `classic` for the fewest throws, or `naive` for a shorter table. */
    this.method = 'classic';
    /** @type {string | null} Keeps the choice of table on the device, under this name. */
    this.storage = null;
  }

  /**
   * Takes on the dice of a converter, whenever they differ from those that it had last time. The first call only replaces
   * the defaults, so a choice that was kept stays.
   * @param {{ from?: string, to?: string }} settings Those of the converter. A handful or a deck has no card, and is passed over.
   */
  follow({ from = '', to = '' }) {
    const last = this.#leader;
    if (last?.from === from && last.to === to) return;
    this.#leader = { from, to };
    this.#toFollow = last ? 'choice' : 'default';
    this.requestUpdate();
  }

  /** @protected */
  prepare() {
    const isDie = (/** @type {string[]} */ [, die]) => !attempt(() => radice.die(die)).problem;
    const dice = this.#toFollow && Object.fromEntries(Object.entries(this.#leader ?? {}).filter(isDie));
    if (this.#toFollow === 'default') Object.assign(this, dice);
    this.#kept.restore();
    if (dice && this.#toFollow === 'choice') this.choose(dice);
    this.#toFollow = undefined;
  }

  /**
   * @param {string} method
   * @returns {Card}
   */
  #card(method) {
    const { value: table, problem } = attempt(() => {
      const [from, to] = [this.from, this.to].map((die) => radice.die(die).name);
      return radice.table({ from, to, method: parseChoice(method, METHOD_NAMES, 'The method') });
    });
    const layout = table && layOut(table);
    return { table, layout, problem, picture: table && layout && wholeCard(table, layout, PAGE.margin / 2) };
  }

  /**
   * @param {Card} card
   * @param {Card | undefined} short
   */
  #tooLongView({ table }, short) {
    const length = table ? `, at ${counted(table.rows.length, 'row')} of ${grouped(table.faces.length)} cells` : '';
    const tooLong = `This table is too long to print on one sheet${length}.`;
    if (!short?.table || !short.layout) return noteView(`${tooLong} Choose smaller dice, or use the converter.`);
    const { rows, meanRolls } = short.table;
    return html`${noteView(`${tooLong} The short one has ${counted(rows.length, 'row')}, is just as fair, and takes ${decimal(meanRolls)} throws for a result on average.`)}
      <div class="row">${button('Use the short table', () => this.choose({ method: 'naive' }), { kind: 'primary' })}</div>`;
  }

  /**
   * @param {PaperTable} table
   * @param {Layout | undefined} layout
   */
  #outputView(table, layout) {
    const subject = `table-${table.from.name}-to-${table.to.name}`;
    const paper =
      layout &&
      html`${button('Print', () => printAlone(layout.pages.map((_, page) => cardView(table, layout, [page], 0.5))), { kind: 'primary grow' })}
        ${button('Export SVG', () => downloadSvg(subject, wholeCard(table, layout, PAGE.margin)))}`;
    const rows = () =>
      table.rows.map((cells, row) => [
        rowName(row),
        ...cells.map((cell) => ('next' in cell ? cellText(table, cell) : html`<b>${cellText(table, cell)}</b>`)),
      ]);
    return html`${figuresView([
      ['Mean throws', decimal(table.meanRolls)],
      ['Rows', grouped(table.rows.length)],
      ['Pages', layout ? grouped(layout.pages.length) : 'Too many'],
    ])}
      <div class="row">${paper}${button('Export CSV', () => downloadCsv(subject, csvRows(table)))}</div>
      ${this.#onScreen.view(
        'Read it on the screen',
        () => html`<p class="hint">${INSTRUCTIONS} ${exampleOf(table)}</p>
          ${tableView('The table', ['Row', ...headings(table)], rows())}`,
      )}`;
  }

  /** @protected */
  view() {
    const { card, short } = this.#cards.get([this.from, this.to, this.method], () => {
      const card = this.#card(this.method);
      return { card, short: card.layout ? undefined : this.#card('naive') };
    });
    const { table, layout, picture, problem } = card;
    const tooLong = table ? !layout : problem?.code === 'limit';
    return html`<div class="columns">
      <div class="stack">
        ${dicePairView(
          this.#pickers.from.view('You throw', this.from, (from) => this.choose({ from })),
          this.#pickers.to.view('You need', this.to, (to) => this.choose({ to })),
        )}
        ${segments('Kind of table', METHODS, this.method, (method) => this.choose({ method }))}
        ${tooLong ? this.#tooLongView(card, short) : problemView(problem)}
        ${table ? this.#outputView(table, layout) : nothing}${this.#kept.troubleView()}
        <p class="hint">
          The card draws after each throw, and starts afresh for each result. So the same throws may give other results here
          than Calculate or Convert all gives. Both are exactly fair, if you choose between them before you throw.
        </p>
      </div>
      <div class="card">${picture}</div>
    </div>`;
  }
}

/**
 * @param {PaperTable} table
 * @param {Layout} layout
 * @param {number} margin
 */
const wholeCard = (table, layout, margin) => cardView(table, layout, [...layout.pages.keys()], margin);
