import { css, html, nothing } from 'lit';
import { MODES } from '../chart/chances.js';
import { chartStyles } from '../chart/drawing.js';
import { button, segments, textField, toggle } from '../shared/controls.js';
import { Copier } from '../shared/copier.js';
import { Disclosure } from '../shared/disclosure.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { shortened } from '../shared/format.js';
import { formatLink } from '../shared/link.js';
import { notesView, problemView } from '../shared/messages.js';
import { parseChoice, parseCount, parseDecimal } from '../shared/parse.js';
import { attempt } from '../shared/problem.js';
import { OddsChart } from './chart.js';
import { exportCsv, exportSvg } from './export.js';
import { MOST_FORMULAS, Study } from './study.js';
import { duelsView, percentilesView, statisticsView, targetView } from './summary.js';
import { OddsTable } from './table.js';

/** @import { Mode } from '../chart/chances.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { ChartOptions } from './chart.js' */
/** @import { Line } from './study.js' */

/** The exact odds of one formula or several. */
export class RadiceOdds extends RadiceElement {
  static properties = {
    formula: TEXT,
    mode: TEXT,
    target: TEXT,
    depth: TEXT,
    table: FLAG,
    normal: FLAG,
    tails: FLAG,
    site: TEXT,
  };

  static styles = [
    RadiceElement.styles,
    chartStyles,
    css`
      .stale .chart, .stale .swatch { filter: grayscale(1); opacity: 0.4; }
      .outcomes .scroll { max-height: 26em; }
      .outcomes thead th { position: sticky; top: 0; background: var(--_background); }
      .lines { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr)); gap: 10px 24px; }
      .progress { min-height: 1.45em; margin-block: -4px -10px; }
      @container (min-width: 720px) {
        .columns { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); }
      }
    `,
  ];

  #study = new Study(this, (odds) => this.report({ odds }));
  #chart = new OddsChart(this);
  #table = new OddsTable();
  #percentiles = new Disclosure(this);
  #more = new Disclosure(this);
  #copier = new Copier(this);

  constructor() {
    super();
    /** Several are separated by commas or line ends. */
    this.formula = '4d6kh3';
    /** `exactly`, `at-least` or `at-most`. */
    this.mode = 'exactly';
    /** A number to meet. */
    this.target = '';
    /** The most explosions followed for a die. Empty to let the engine choose. */
    this.depth = '';
    /** Show the table rather than the chart. */
    this.table = false;
    /** Draw the normal curve. */
    this.normal = false;
    /** Draw even the tails that are too thin to see. */
    this.tails = false;
    /** The address of a Radice site. With it, the element offers a link that restores the view there. */
    this.site = '';
  }

  #readDepth() {
    return attempt(() => parseCount(this.depth, 'The depth'));
  }

  /**
   * @protected
   * @param {Engine} radice
   */
  prepare(radice) {
    this.#study.update(radice, this.formula, this.#readDepth().value);
  }

  /** @param {string[]} texts */
  #setLines(texts) {
    this.choose({ formula: texts.join('\n') });
  }

  /**
   * @param {string[]} texts
   * @param {number} place The field to focus afterwards.
   */
  async #resize(texts, place) {
    this.#setLines(texts);
    await this.updateComplete;
    /** @type {NodeListOf<HTMLElement>} */ (this.renderRoot.querySelectorAll('.formula'))[place]?.focus();
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  #lineView({ text, description, problem }, index) {
    const texts = this.#study.lines.map((line) => line.text);
    const label = texts.length > 1 ? `Formula ${index + 1}` : 'Formula';
    const remove = () => this.#resize(texts.toSpliced(index, 1), Math.max(0, index - 1));
    const add = () => this.#resize([...texts, ''], texts.length);
    return html`<div class="stack tight">
      <div class="line">
        ${textField(label, text, (typed) => this.#setLines(texts.with(index, typed)), { kind: 'formula', placeholder: '2d6+3', invalid: Boolean(problem) })}
        ${texts.length > 1 ? button('×', remove, { kind: 'beside', label: `Remove formula ${index + 1}` }) : nothing}
        ${index === texts.length - 1 && texts.length < MOST_FORMULAS ? button('+', add, { kind: 'beside', label: 'Add a formula to compare' }) : nothing}
      </div>
      ${description ? html`<p class="hint">${shortened(description.reading, 400)}</p>${notesView(description.notes)}` : problemView(problem, text)}
    </div>`;
  }

  /** @param {ChartOptions} options */
  #distribution(options) {
    const trimmed = !this.table && (this.tails || this.#chart.data(options).trimmed);
    return html`${segments('Chance', MODES, this.mode, (mode) => this.choose({ mode }))}
      ${this.table ? this.#table.view(options.all, options.mode) : this.#chart.view(options)}
      <div class="row spread">
        ${segments('View', { chart: 'Chart', table: 'Table' }, this.table ? 'table' : 'chart', (view) => this.choose({ table: view === 'table' }))}
        ${this.table || options.mode !== 'exactly' ? nothing : toggle('Normal curve', this.normal, (normal) => this.choose({ normal }))}
        ${trimmed ? toggle('Chart the tails under 0.01% too', this.tails, (tails) => this.choose({ tails })) : nothing}
      </div>`;
  }

  /** @param {ChartOptions} options */
  #exports(options) {
    const link = () => `${this.site.split('#')[0]}${formatLink('odds', this.settings)}`;
    const disabled = !this.#study.current;
    return html`<div class="row">
      ${button('Export CSV', () => exportCsv(options.all), { disabled })}
      ${button('Export SVG', () => exportSvg(options, this.#chart.data(options)), { disabled })}
      ${this.site ? this.#copier.view('Copy link', link) : nothing}
    </div>`;
  }

  #results() {
    const { all, duels, current } = this.#study;
    const mode = attempt(() => parseChoice(this.mode, /** @type {Mode[]} */ (Object.keys(MODES)), 'The mode'));
    const { value: target, problem } = attempt(() => parseDecimal(this.target, 'The target'));
    /** @type {ChartOptions} */
    const options = { all, mode: mode.value ?? 'exactly', normal: this.normal, tails: this.tails, target };
    return html`<div class=${current ? 'columns' : 'columns stale'} aria-busy=${!current}>
      <div class="stack">${problemView(mode.problem)}${this.#distribution(options)}${duelsView(all, duels)}</div>
      <div class="stack">
        ${statisticsView(all)}
        ${textField('Chance to meet a target', this.target, (typed) => this.choose({ target: typed }), { placeholder: 'Such as 15', invalid: Boolean(problem) })}
        ${target === undefined ? problemView(problem) : targetView(all, target)}
        ${this.#exports(options)}
        ${this.#percentiles.view('Percentiles', () => percentilesView(all))}
      </div>
    </div>`;
  }

  #depthView() {
    if (this.depth === '' && !this.#more.open && !this.#study.all.some((odds) => odds.depth !== null)) return nothing;
    const type = (/** @type {string} */ depth) => this.choose({ depth });
    return html`${problemView(this.#readDepth().problem)}
      ${this.#more.view(`Exploding dice${this.depth ? `: depth ${this.depth}` : ''}`, () =>
        textField('Most explosions followed for a die', this.depth, type, { numeric: true, placeholder: 'Automatic' }),
      )}`;
  }

  /** @protected */
  view() {
    const { lines, failures, crowded, all, current, busy } = this.#study;
    const stale = all.length > 0 ? ` Still showing ${shortened(all.map((odds) => odds.formula).join(', '), 24)}.` : '';
    return html`<div class="stack">
      <div class="stack tight">
        <div class="lines">${lines.map((line, index) => this.#lineView(line, index))}</div>
        ${crowded ? problemView({ message: `Only the first ${MOST_FORMULAS} formulas are shown. Remove some.` }) : nothing}
        ${failures.map(({ formula, problem }) => problemView({ ...problem, start: problem.start ?? 0, end: problem.end ?? formula.length }, formula))}
        <p class="hint progress">${current ? '' : `${busy ? 'Working…' : ''}${stale}`}</p>
      </div>
      ${all.length > 0 ? this.#results() : nothing}${this.#depthView()}
    </div>`;
  }
}
