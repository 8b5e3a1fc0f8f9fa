import { html, nothing } from 'lit';
import { button, presets, segments, textField } from '../shared/controls.js';
import { RadiceElement, TEXT } from '../shared/element.js';
import { downloadCsv } from '../shared/files.js';
import { decimal } from '../shared/format.js';
import { figuresView, problemView } from '../shared/messages.js';
import { parseChoice, parseCount, parseList } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';
import { compute } from '../worker/compute.js';
import { Latest } from '../worker/latest.js';
import { heatMapStyles, heatMapView } from './heat-map.js';

/** @import { EfficiencyOptions } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Cell } from './heat-map.js' */
/** @typedef {Omit<EfficiencyOptions, 'from' | 'to'>} Options */

const MOST_DICE = 24;
const METHODS = { naive: 'Naive', classic: 'Classic', thrifty: 'Thrifty' };
const ABOUT = {
  naive: 'Naive throws the fewest dice that cover the target, rejects what is over and keeps nothing.',
  classic: 'Classic keeps what each draw leaves. Adding rolls in batches makes rejections rare.',
  thrifty:
    'Thrifty waits a roll when a draw could waste the pool. Its long run is 100%: set a count to see it get there.',
};

/** @type {[string, Record<string, string>][]} */
const EXAMPLES = [
  ['One roll at a time', { method: 'classic', batch: '1', count: '', trials: '' }],
  ['Batches of 20', { method: 'classic', batch: '20', count: '', trials: '' }],
  ['Thrifty, 1,000 results', { method: 'thrifty', batch: '1', count: '1000', trials: '20' }],
];

/** How much of each roll's randomness a conversion keeps, for every die against every die. */
export class RadiceEfficiency extends RadiceElement {
  static properties = { dice: TEXT, method: TEXT, batch: TEXT, count: TEXT, trials: TEXT };

  static styles = [RadiceElement.styles, heatMapStyles];

  /** @type {Cell[][]} */
  #rows = [];
  /** @type {Options} What `#rows` was computed with. */
  #options = {};
  /** @type {Problem | undefined} */
  #problem;
  #chosen = { from: 'd12', to: 'd4' };
  /** Keeps the field of trials in view while it is being retyped. */
  #observing = false;
  #work = new Latest(this);

  constructor() {
    super();
    /** The dice of the rows and columns. */
    this.dice = '4 6 8 10 12 20 100';
    /** `naive`, `classic` or `thrifty`. */
    this.method = 'classic';
    /** Rolls added at a time. */
    this.batch = '1';
    /** Results from an empty pool. Empty for the long run. */
    this.count = '';
    /** Observes the real converter so many times. Empty to compute. */
    this.trials = '';
  }

  /** @param {Engine} radice */
  #read(radice) {
    const dice = [...new Set(parseList(this.dice).map((die) => radice.die(die).name))];
    if (dice.length === 0 || dice.length > MOST_DICE) {
      throw new InputError(`List from 1 to ${MOST_DICE} dice, such as “4 6 20”.`);
    }
    const method = parseChoice(this.method, ['naive', 'classic', 'thrifty'], 'The method');
    const trials = parseCount(this.trials, 'The number of trials');
    if (this.#observing && trials === undefined) throw new InputError('Enter a number of trials, such as 100.');
    const batch = method === 'naive' ? undefined : parseCount(this.batch, 'The batch');
    return { dice, options: { method, batch, count: parseCount(this.count, 'The count'), trials } };
  }

  /**
   * @protected
   * @param {Engine} radice
   */
  prepare(radice) {
    const { value, problem } = attempt(() => this.#read(radice));
    this.#problem = problem;
    this.#work.run(value ?? null, async (signal) => {
      this.#rows = value?.dice.map((from) => value.dice.map((to) => ({ from, to }))) ?? [];
      if (!value) return;
      this.#options = value.options;
      const cells = this.#rows.flat();
      let painted = 0;
      for (const cell of cells) {
        cell.answer = await compute(signal, 'efficiency', { from: cell.from, to: cell.to, ...value.options });
        if (signal.aborted) return;
        if (performance.now() - painted < 100) continue;
        painted = performance.now();
        this.requestUpdate();
      }
      this.report({ cells: cells.map(({ from, to, answer }) => ({ from, to, ...answer?.value })) });
    });
  }

  #export() {
    const { method = '', batch = '', count = '', trials = '' } = this.#options;
    const fields = /** @type {const} */ (['efficiency', 'perRoll', 'limit', 'meanRolls', 'standardError']);
    const rows = this.#rows.flat().map(({ from, to, answer }) => {
      const figures = fields.map((field) => answer?.value?.[field] ?? '');
      return [from, to, method, batch, count, trials, ...figures, answer?.problem?.message ?? ''];
    });
    downloadCsv('efficiency', [['from', 'to', 'method', 'batch', 'count', 'trials', ...fields, 'error'], ...rows]);
  }

  /** @param {Cell} cell */
  #detail({ from, to, answer }) {
    if (!answer?.value) return problemView(answer?.problem);
    const { efficiency, standardError, perRoll, limit, meanRolls } = answer.value;
    const error = standardError === undefined ? '' : ` ± ${decimal(standardError * 100)}`;
    return figuresView([
      [`${from} to ${to}`, `${decimal(efficiency * 100)}%${error}`],
      ['Results a roll', decimal(perRoll, 4)],
      meanRolls === undefined ? ['Best possible', decimal(limit, 4)] : ['Rolls needed', decimal(meanRolls)],
    ]);
  }

  #table() {
    if (this.#rows.length === 0) return problemView(this.#problem);
    const cells = this.#rows.flat();
    const chosen = cells.find(({ from, to }) => from === this.#chosen.from && to === this.#chosen.to) ?? cells[0];
    const figures = cells.flatMap(({ answer }) => answer?.value?.efficiency ?? []);
    const range = [Math.min, Math.max].map((pick) => `${decimal(pick(...figures) * 100, 1)}%`).join(' to ');
    const missing = figures.length < cells.length ? ' Choose a cell marked n/a to see why it has no figure.' : '';
    const choose = (/** @type {Cell} */ cell) => {
      this.#chosen = cell;
    };
    return html`${heatMapView(this.#rows, chosen, choose)}
      <p class="hint" role="status">${this.#work.busy ? 'Working…' : `${figures.length > 0 ? `This table runs from ${range}.` : ''}${missing}`}</p>
      ${this.#detail(chosen)}`;
  }

  /** @protected */
  view() {
    const observed = this.#observing || this.trials !== '';
    const chooseSource = (/** @type {string} */ source) => {
      this.#observing = source === 'observed';
      this.choose({ trials: this.#observing ? this.trials || '100' : '' });
    };
    const chooseExample = (/** @type {Record<string, string>} */ example) => {
      this.#observing = false;
      this.choose(example);
    };
    const typeTrials = (/** @type {string} */ trials) => {
      this.#observing = true;
      this.choose({ trials });
    };
    return html`<div class="columns">
      <div class="stack">${this.#table()}</div>
      <div class="stack">
        ${presets(EXAMPLES, this.settings, chooseExample)}
        ${segments('Method', METHODS, this.method, (method) => this.choose({ method }))}
        <p class="hint">${Object.entries(ABOUT).find(([method]) => method === this.method)?.[1]}</p>
        ${textField('Dice', this.dice, (dice) => this.choose({ dice }))}
        <div class="fields">
          ${this.method === 'naive' ? nothing : textField('Rolls in a batch', this.batch, (batch) => this.choose({ batch }), { numeric: true })}
          ${textField('Count of results', this.count, (count) => this.choose({ count }), { numeric: true, placeholder: 'Long run' })}
        </div>
        ${segments('Source', { computed: 'Computed', observed: 'Observed' }, observed ? 'observed' : 'computed', chooseSource)}
        ${observed ? textField('Trials of the real converter', this.trials, typeTrials, { numeric: true }) : nothing}
        <div class="row">${button('Export CSV', () => this.#export(), { disabled: this.#work.busy || this.#rows.length === 0 })}</div>
      </div>
    </div>`;
  }
}
