import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { chartStyles } from '../chart/drawing.js';
import { button, textField, toggle } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { shortened } from '../shared/format.js';
import { notesView, problemView, resultView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { adjustView, builderStyles, trayView } from './builder-view.js';
import { examplesView } from './examples.js';
import { ownedView, Throws } from './hand.js';
import { History } from './history.js';
import { RollOdds } from './roll-odds.js';
import { rollStyles, rollsView, totalText } from './roll-view.js';
import { SavedFormulas } from './saved.js';

/** @import { Description, Roll } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Attempt, Problem } from '../shared/problem.js' */

/** Rolls dice notation, digitally or with the dice that someone owns. */
export class RadiceRoller extends RadiceElement {
  static properties = { formula: TEXT, hand: FLAG, dice: TEXT, storage: {} };

  static styles = [
    RadiceElement.styles,
    chartStyles,
    rollStyles,
    builderStyles,
    css`
      .stage { min-height: 10.5em; scroll-margin: 6em; }
      /* Room for two lines, so that the dice below stay under the finger as the reading grows. */
      .reading { min-height: 2.9em; }
      .stage.asking { min-height: 0; }
      .ask { color: var(--_accent); font-size: 1.5em; font-weight: 700; }
      .entries li { display: flex; gap: 10px; align-items: center; padding-block: 4px; overflow-wrap: anywhere; }
      .entries li > b { min-width: 2em; max-width: 40%; font-size: 1.125em; text-align: center; }
    `,
  ];

  /** @type {Attempt<Description> | undefined} Nothing while the field is empty. */
  #described;
  /** @type {{ problem: Problem, text: string } | undefined} Why the last roll failed. */
  #failure;
  /** @type {Roll[]} */
  #rolls = [];
  /** Makes each announcement differ from the last, so that the same total is read out again. */
  #rollCount = 0;
  #throws = new Throws(this, (rolls) => this.#show(rolls, 'hand'));
  /** The dice that `#throws` knows of. */
  #owned = '';
  #history = new History(this);
  #saved = new SavedFormulas(this);
  #odds = new RollOdds(this);
  #examples = new Disclosure(this);

  constructor() {
    super();
    this.formula = '';
    /** Ask for throws of real dice, rather than rolling digitally. */
    this.hand = false;
    /** The real dice at hand. */
    this.dice = 'd6';
    /** @type {string | null} Keeps history and saved formulas in the page's storage, under this name. */
    this.storage = null;
  }

  /**
   * @protected
   * @param {Engine} radice
   * @param {import('lit').PropertyValues} changed
   */
  prepare(radice, changed) {
    if (changed.has('storage')) {
      const name = this.storage === null ? undefined : this.storage || 'radice';
      this.#history.store.open(name && `${name}:history`);
      this.#saved.store.open(name && `${name}:formulas`);
    }
    if (changed.has('formula') || !this.hasUpdated) {
      this.#described = this.formula.trim() === '' ? undefined : attempt(() => radice.describe(this.formula));
    }
    if (this.#failure?.text !== this.formula || changed.has('dice') || changed.has('hand')) this.#failure = undefined;
    if (this.#owned !== this.dice || (!this.hand && this.#throws.waiting)) this.#throws.reset();
    this.#owned = this.dice;
    this.#odds.update(this.#described?.value?.formulas.at(-1));
  }

  /**
   * @param {Roll[]} rolls
   * @param {'digital' | 'hand'} source
   */
  #show(rolls, source) {
    this.#rolls = rolls;
    this.#rollCount += 1;
    this.#history.add(rolls, source);
    this.report({ rolls });
    if (source === 'hand') this.#bringForward('.primary');
  }

  /**
   * Scrolls to the dice, and moves the focus when the control that had it goes away.
   * @param {string} [focus]
   */
  async #bringForward(focus) {
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (focus ? this.renderRoot.querySelector(focus) : null)?.focus({
      preventScroll: true,
    });
    this.renderRoot.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {Engine} radice
   * @param {string} formula
   */
  #roll(radice, formula) {
    if (formula !== this.formula) this.choose({ formula });
    const { problem } = attempt(() => {
      if (this.hand) this.#throws.start(radice, this.dice, formula);
      else this.#show(radice.rollAll(formula), 'digital');
    });
    this.#failure = problem && { problem, text: formula };
    this.#bringForward(this.#throws.waiting ? '[part="key"], textarea' : undefined);
  }

  #announcement() {
    if (this.#throws.waiting) return this.#throws.prompt;
    const totals = this.#rolls.slice(0, 20).map((roll) => totalText(roll.total));
    return totals.length === 0 ? '' : `Roll ${this.#rollCount}: total ${totals.join(', ')}`;
  }

  #stage() {
    const empty = html`${resultView(undefined)}<p class="hint">Your roll will appear here.</p>`;
    return html`<div class="stage">${this.#rolls.length > 0 ? keyed(this.#rolls, rollsView(this.#rolls)) : empty}</div>`;
  }

  #reading() {
    const { value, problem = this.#failure?.problem } = this.#described ?? {};
    return html`${problemView(problem, this.formula)}
      ${problem && !value ? nothing : html`<p class="hint reading">${value ? shortened(value.reading, 400) : 'Press some dice, or type any formula.'}</p>`}
      ${notesView(value?.notes ?? [])}`;
  }

  /**
   * @protected
   * @param {Engine} radice
   */
  view(radice) {
    const edit = (/** @type {string} */ formula) => this.choose({ formula });
    const roll = (/** @type {string} */ formula) => this.#roll(radice, formula);
    const rollTyped = () => roll(this.formula);
    const { waiting } = this.#throws;
    const form = html`<div class="stack tight">
        <div class="line">
          ${textField('Formula', this.formula, edit, { kind: 'formula', placeholder: '4d6kh3+2', onEnter: rollTyped, invalid: Boolean(this.#described?.problem) })}
          ${button('Roll', rollTyped, { kind: 'primary' })}
        </div>
        ${this.#reading()}
      </div>`;
    return html`<p class="unseen" role="status">${this.#announcement()}</p>
      <div class="columns">
        <div class="stack">
          ${waiting ? this.#throws.view(radice) : this.#stage()}${form}
          ${waiting ? nothing : html`${trayView(this.formula, edit)}${adjustView(this.formula, edit)}`}
          ${toggle('Use my dice', this.hand, (hand) => this.choose({ hand }))}
          ${this.hand ? ownedView(radice, this.dice, (dice) => this.choose({ dice })) : nothing}
        </div>
        <div class="stack">
          ${this.#odds.view(this.#history.store.items, this.#rolls.at(-1))}
          ${this.#examples.view('Examples from games', () => examplesView(roll))}
          ${this.storage === null ? nothing : this.#saved.view(this.#described?.value && this.formula, roll)}
          ${this.#history.view(roll)}
        </div>
      </div>`;
  }
}
