import { css, html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { button, presets, segments, textField } from '../shared/controls.js';
import { Copier } from '../shared/copier.js';
import { RadiceElement, TEXT } from '../shared/element.js';
import { downloadCsv } from '../shared/files.js';
import { decimal } from '../shared/format.js';
import { figuresView, problemView } from '../shared/messages.js';
import { parseList } from '../shared/parse.js';
import { attempt } from '../shared/problem.js';
import { compute } from '../worker/compute.js';
import { Latest } from '../worker/latest.js';
import { readFields } from './fields.js';
import { heatMapStyles, heatMapView } from './heat-map.js';

/** @import { Efficiency } from '../../lib/types.js' */
/** @import { Options, Request } from './fields.js' */
/** @import { Cell } from './heat-map.js' */
/** @typedef {{ cells: ({ from: string, to: string } & Partial<Efficiency>)[] }} Result The detail of radice-result. */

/** A table that is still being worked out is painted this often. One that is quicker replaces the last all at once. */
const PAINT_EVERY_MS = 200;
const CSV_VERSION = 2;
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

/** A seed that is short enough to read out. */
const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** How much of each roll's randomness a conversion keeps, for every die against every die. */
export class RadiceEfficiency extends RadiceElement {
  static properties = {
    dice: TEXT,
    method: TEXT,
    batch: TEXT,
    count: TEXT,
    trials: TEXT,
    seed: TEXT,
    cell: TEXT,
    site: TEXT,
  };

  static styles = [
    RadiceElement.styles,
    heatMapStyles,
    css`
      /* The controls come first, and are packed so that a phone shows the table with them. */
      .stack.controls { gap: 8px; }
      .controls > .row { flex-wrap: nowrap; gap: 6px; align-items: stretch; }
      .controls > .row button { flex: 1 1 auto; min-width: min-content; padding-inline: 6px; line-height: 1.2; }
    `,
  ];

  /** @type {{ rows: Cell[][], options: Options } | undefined} The last table, which stays while a field is bad. */
  #table;
  /** @type {ReturnType<typeof readFields>} */
  #fields = { problems: {} };
  /** The user has emptied the field of trials, which stays in view to be filled again. */
  #retyping = false;
  /** Stands in for an empty `seed`, so that every observed table can be seen again from its link. */
  #ownSeed = newSeed();
  #work = new Latest(this);
  #copier = new Copier(this);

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
    /** Makes the trials repeatable. Empty for a new one. */
    this.seed = '';
    /** The chosen cell, as the die of its row and the die of its column: `d6 d20`. */
    this.cell = '';
    /** The address of the site. With it, there is a button to copy a link. */
    this.site = '';
  }

  get #observed() {
    return this.#retyping || this.trials !== '';
  }

  /** @protected */
  prepare() {
    if (this.trials !== '') this.#retyping = false;
    const { dice, method, batch, count, trials } = this;
    const seed = this.seed || this.#ownSeed;
    this.#fields = readFields({ dice, method, batch, count, trials, seed }, this.#observed);
    const { request } = this.#fields;
    if (request) this.#work.run(request, (signal) => this.#compute(request, signal));
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #compute({ dice, options }, signal) {
    /** @type {Cell[][]} */
    const rows = dice.map((from) => dice.map((to) => ({ from, to })));
    const paint = () => {
      this.#table = { rows, options };
      this.requestUpdate();
    };
    this.#table ??= { rows, options };
    const painter = setInterval(() => signal.aborted || paint(), PAINT_EVERY_MS);
    try {
      for (const cell of rows.flat()) {
        const answer = await compute(signal, 'efficiency', { from: cell.from, to: cell.to, ...options });
        if (!answer || signal.aborted) return;
        cell.answer = answer;
      }
    } finally {
      clearInterval(painter);
    }
    paint();
    this.report({ cells: rows.flat().map(({ from, to, answer }) => ({ from, to, ...answer?.value })) });
  }

  #export() {
    const { method = '', batch = '', count = '', trials = '', seed = '' } = this.#table?.options ?? {};
    const fields = /** @type {const} */ (['efficiency', 'perRoll', 'limit', 'meanRolls', 'standardError']);
    const rows = (this.#table?.rows.flat() ?? []).map(({ from, to, answer }) => {
      const figures = fields.map((field) => answer?.value?.[field] ?? '');
      return [from, to, method, batch, count, trials, ...figures, answer?.problem?.message ?? '', seed];
    });
    const columns = ['from', 'to', 'method', 'batch', 'count', 'trials', ...fields, 'error', 'seed'];
    downloadCsv('efficiency', [columns, ...rows], CSV_VERSION);
  }

  /** @returns {Cell | undefined} The first cell, if the table lacks the chosen one. */
  #chosen() {
    const cells = this.#table?.rows.flat() ?? [];
    const [from, to] = parseList(this.cell || 'd12 d4').map((die) => attempt(() => radice.die(die).name).value);
    return cells.find((cell) => cell.from === from && cell.to === to) ?? cells[0];
  }

  /** @param {Cell[]} cells */
  #status(cells) {
    if (!this.#fields.request) return 'This is the last table. Mend the marked field to get a new one.';
    if (this.#work.busy) return 'Working…';
    const figures = cells.flatMap(({ answer }) => answer?.value?.efficiency ?? []);
    const range = [Math.min, Math.max].map((pick) => `${decimal(pick(...figures) * 100, 1)}%`).join(' to ');
    const missing = figures.length < cells.length ? ' Choose a cell marked n/a to see why it has no figure.' : '';
    return `${figures.length > 0 ? `This table runs from ${range}.` : ''}${missing}`;
  }

  /** @param {Cell | undefined} chosen */
  #tableView(chosen) {
    if (!this.#table || !chosen) return html`<p class="hint">Mend the marked field to get a table.</p>`;
    const { rows } = this.#table;
    return html`${heatMapView(rows, chosen, ({ from, to }) => this.choose({ cell: `${from} ${to}` }))}
      <p class="hint" role="status">${this.#status(rows.flat())}</p>
      ${detailView(chosen)}`;
  }

  #observationView() {
    const typeTrials = (/** @type {string} */ trials) => {
      this.#retyping = trials === '';
      this.choose({ trials });
    };
    return html`${textField('Trials of the real converter', this.trials, typeTrials, { numeric: true, problem: this.#fields.problems.trials })}
      <div class="line">
        ${textField('Seed', this.seed, (seed) => this.choose({ seed }), { placeholder: this.#ownSeed })}
        ${button('Observe again', () => this.choose({ seed: newSeed() }), { kind: 'beside' })}
      </div>`;
  }

  /**
   * What a link needs in order to show this very table.
   * @param {Cell} chosen
   */
  #linkSettings({ from, to }) {
    const { seed: _, ...settings } = this.settings;
    const seed = this.#fields.request?.options.seed;
    return { ...settings, cell: `${from} ${to}`, ...(seed && { seed }) };
  }

  /** @protected */
  view() {
    const { request, problems } = this.#fields;
    const chosen = this.#chosen();
    const chooseWhole = (/** @type {Record<string, string>} */ choices) => {
      this.#retyping = false;
      this.choose({ ...choices, seed: choices.trials ? this.seed || this.#ownSeed : '' });
    };
    const chooseSource = (/** @type {string} */ source) =>
      chooseWhole({ trials: source === 'observed' ? this.trials || '100' : '' });
    return html`<div class="columns">
      <div class="stack controls">
        ${presets(EXAMPLES, this.settings, chooseWhole)}
        ${textField('Dice', this.dice, (dice) => this.choose({ dice }), { problem: problems.dice })}
        <div class="fields">
          ${this.method === 'naive' ? nothing : textField('Rolls in a batch', this.batch, (batch) => this.choose({ batch }), { numeric: true, problem: problems.batch })}
          ${textField('Count of results', this.count, (count) => this.choose({ count }), { numeric: true, placeholder: 'Long run', problem: problems.count })}
        </div>
        ${segments('Method', METHODS, this.method, (method) => this.choose({ method }))}
        ${problemView(problems.method)}
        ${segments('Source', { computed: 'Computed', observed: 'Observed' }, this.#observed ? 'observed' : 'computed', chooseSource)}
        ${this.#observed ? this.#observationView() : nothing}
      </div>
      <div class="stack">
        ${this.#tableView(chosen)}
        <p class="hint">${Object.entries(ABOUT).find(([method]) => method === this.method)?.[1]}</p>
        <div class="row">
          ${button('Export CSV', () => this.#export(), { disabled: this.#work.busy || !request })}
          ${request && chosen ? this.#copier.linkView(this.site, 'efficiency', this.#linkSettings(chosen)) : nothing}
        </div>
      </div>
    </div>`;
  }
}

/** @param {Cell} cell */
function detailView({ from, to, answer }) {
  if (answer?.problem) return problemView(answer.problem);
  // The figures keep their room while they are worked out, so that the fields below do not jump.
  if (!answer) return figuresView([[`${from} to ${to}`, '…']]);
  const { efficiency, standardError, perRoll, limit, meanRolls } = answer.value;
  const error = standardError === undefined ? '' : ` ± ${decimal(standardError * 100)}`;
  return figuresView([
    [`${from} to ${to}`, `${decimal(efficiency * 100)}%${error}`],
    ['Results a roll', decimal(perRoll, 4)],
    meanRolls === undefined ? ['Best possible', decimal(limit, 4)] : ['Rolls needed', decimal(meanRolls)],
  ]);
}
