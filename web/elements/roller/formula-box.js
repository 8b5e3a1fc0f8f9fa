import { css, html, nothing } from 'lit';
import { button } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { problemView } from '../shared/messages.js';
import { noticeView, Undo } from '../shared/undo.js';
import { DIALECTS } from '../shared/variables.js';
import { addDie, chosenDice, EMPTY, formatSum, readSum } from './builder.js';
import { adjustView, trayView } from './builder-view.js';
import { dialectField, formulaField, isShort, preview, readingView } from './formula-field.js';

/** @import { Engine } from '../shared/element.js' */
/** @import { Attempt, Problem } from '../shared/problem.js' */
/** @import { Dialect, Variables } from '../shared/variables.js' */
/** @import { Sum } from './builder.js' */
/** @import { Preview } from './formula-field.js' */
/** @import { Question, Request } from './request.js' */

/** @typedef {{ formula: string, dialect: Dialect, variables: Variables }} Contents `variables` are those given for this formula alone. */

/**
 * @typedef {object} BoxHooks
 * @property {(changes: Partial<Contents>) => void} onChange
 * @property {() => void} onRoll
 * @property {(question: Question) => string} answerTo
 */

/** An empty field shows this, and Roll then rolls it. */
export const SUGGESTION = '1d20';

export const formulaBoxStyles = css`
  .line.tall { flex-direction: column; align-items: stretch; }
  .formula-box .reading { min-height: 2.9em; }
  /* The reading of a plain sum keeps to two lines, so that the dice stay under the finger as the sum grows. */
  .formula-box .plain-sum .reading { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .manner { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center; justify-content: space-between; }
  .manner .field { display: flex; gap: 6px; align-items: center; }
  .manner select { width: auto; min-height: 44px; padding-block: 6px; }
  .manner .toggle { white-space: nowrap; }
`;

/** The formula field, and the buttons that build a formula in it. */
export class FormulaBox {
  #hooks;
  #undo;
  /** @type {Contents} */
  #contents = { formula: '', dialect: 'radice', variables: {} };
  /** @type {Memo<{ previewed: Attempt<Preview> | undefined, sum: Sum | undefined }>} */
  #memo = new Memo();
  /** @type {Attempt<Preview> | undefined} Nothing while the field is empty. */
  #previewed;
  /** @type {Sum | undefined} */
  #sum;
  /** @type {number | undefined} The size of the die that was pressed last. */
  #sides;
  /** @type {{ formula: string, name: string }} What a button last put in the field, which is no loss if it is replaced. */
  #placed = { formula: '', name: '' };
  /** @type {{ problem: Problem, formula: string } | undefined} Why the last roll of the field failed. */
  #failure;

  /**
   * @param {import('lit').ReactiveControllerHost} host
   * @param {BoxHooks} hooks
   */
  constructor(host, hooks) {
    this.#hooks = hooks;
    this.#undo = new Undo(host);
  }

  /**
   * The name of the example or the saved roll that was put in the field, for as long as it is unchanged.
   * @param {string} formula
   */
  nameOf(formula) {
    return this.#placed.formula === formula ? this.#placed.name : '';
  }

  /** @returns {Preview | undefined} */
  get preview() {
    return this.#previewed?.value;
  }

  /**
   * @param {Engine} radice
   * @param {Contents} contents
   * @param {Request} request The same, with the character's variables too.
   * @param {unknown} version It changes whenever an answer to a query may have.
   */
  prepare(radice, contents, request, version) {
    this.#contents = contents;
    const { previewed, sum } = this.#memo.get([JSON.stringify(request), version], () => ({
      previewed: request.formula.trim() === '' ? undefined : preview(radice, request, this.#hooks.answerTo),
      sum: readSum(radice, request),
    }));
    this.#previewed = previewed;
    this.#sum = sum;
    if (this.#failure?.formula !== contents.formula) this.#failure = undefined;
  }

  /**
   * @param {Problem | undefined} problem
   * @param {string} formula
   */
  setFailure(problem, formula) {
    this.#failure = problem && { problem, formula };
  }

  /**
   * Replaces all that the field holds. A formula that was typed, or that came in a link, can be had back.
   * @param {Partial<Contents> & { formula: string }} changes
   * @param {string} [name]
   */
  place(changes, name = '') {
    const old = this.#contents;
    if (old.formula.trim() !== '' && ![this.#placed.formula, changes.formula].includes(old.formula)) {
      this.#undo.push(`Replaced “${shortened(old.formula, 24)}”.`, () => this.#hooks.onChange(old));
    }
    this.#placed = { formula: changes.formula, name };
    this.#hooks.onChange(changes);
  }

  /** @param {Sum} sum */
  #adjust = (sum) => {
    const formula = formatSum(sum, this.#contents.dialect);
    // A typed formula that the buttons have adjusted is still worth keeping.
    if (['', this.#placed.formula].includes(this.#contents.formula.trim())) this.#placed = { formula, name: '' };
    this.#hooks.onChange({ formula });
  };

  /** @param {number} sides */
  #addDie = (sides) => {
    this.#sides = sides;
    if (this.#sum) this.#adjust(addDie(this.#sum, sides));
    else this.place({ formula: formatSum(addDie(EMPTY, sides), 'radice') });
  };

  /** @param {Dialect} usual */
  #readingView(usual) {
    const { formula, dialect } = this.#contents;
    if (!this.#previewed) return html`<p class="hint reading">Press some dice, or type any formula.</p>`;
    const lead = dialect === 'radice' && usual === 'radice' ? '' : `As ${DIALECTS[dialect]} reads it: `;
    const failure = this.#previewed.problem ? undefined : this.#failure?.problem;
    const hint = this.#previewed.problem?.hint;
    const other = Object.entries(DIALECTS).find(([name]) => name === hint && name !== dialect);
    const adopt = () => this.#hooks.onChange({ dialect: /** @type {Dialect} */ (hint) });
    return html`${problemView(failure, formula)}${readingView(this.#previewed, formula, lead)}
      ${other ? html`<div class="row">${button(`Read it as ${other[1]}`, adopt)}</div>` : nothing}`;
  }

  #variablesView() {
    const given = Object.entries(this.#contents.variables);
    if (given.length === 0) return nothing;
    const text = given.slice(0, 20).map(([name, value]) => `@${name} = ${value}`);
    const { variables } = this.#contents;
    const forget = () => {
      this.#undo.push('Forgot the formula’s own variables.', () => this.#hooks.onChange({ variables }));
      this.#hooks.onChange({ variables: {} });
    };
    return noticeView(
      `With ${shortened(text.join(', '), 100)}`,
      button('Forget', forget, { label: 'Forget these variables' }),
    );
  }

  /**
   * @param {Dialect} usual The character's dialect.
   * @param {unknown} beside The control that shares a line with the choice of dialect.
   */
  view(usual, beside) {
    const { formula, dialect } = this.#contents;
    const { onChange, onRoll } = this.#hooks;
    const sum = this.#sum;
    const field = formulaField(formula, (text) => onChange({ formula: text }), {
      placeholder: SUGGESTION,
      invalid: Boolean(this.#previewed?.problem),
      onEnter: onRoll,
    });
    return html`<div class="formula-box stack">
      <div class="stack tight ${sum ? 'plain-sum' : ''}">
        <div class="line ${isShort(formula) ? '' : 'tall'}">${field}${button('Roll', onRoll, { kind: 'primary roll' })}</div>
        ${this.#readingView(usual)}${this.#variablesView()}
      </div>
      ${trayView(this.#addDie, () => this.place({ formula: '' }))}
      ${
        sum
          ? adjustView(sum, chosenDice(sum, this.#sides), this.#adjust)
          : html`<p class="hint">The buttons adjust plain sums only. Edit this formula as text, or press a die to start a new one.</p>`
      }
      ${this.#undo.view()}
      <div class="manner">${beside}${dialectField('Dialect', dialect, (chosen) => onChange({ dialect: chosen }))}</div>
    </div>`;
  }
}
