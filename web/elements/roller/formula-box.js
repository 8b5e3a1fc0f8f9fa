import { css, html, nothing } from 'lit';
import { focusAfterRender } from '../shared/after-render.js';
import { button } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { counted, shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { problemView } from '../shared/messages.js';
import { noticeView, Undo } from '../shared/undo.js';
import { addDie, chosenDice, EMPTY, formatSum, readSum } from './builder.js';
import { adjustView, trayView } from './builder-view.js';
import {
  dialectField,
  dialectName,
  FormulaField,
  preview,
  readingView,
  suggestedDialect,
  suggestionView,
} from './formula-field.js';

/** @import { Dialect } from '../../lib/types.js' */
/** @import { Attempt, Problem } from '../shared/problem.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { Sum } from './builder.js' */
/** @import { Preview } from './formula-field.js' */
/** @import { Questions } from './questions.js' */
/** @import { Request } from './request.js' */
/** @import { Described } from './roll-odds.js' */

/** @typedef {{ formula: string, dialect: Dialect, variables: Variables }} Contents `variables` are those given for this formula alone. */

/**
 * @typedef {object} BoxHooks
 * @property {(changes: Partial<Contents>) => void} onChange
 * @property {() => void} onRoll
 * @property {() => void} onClear
 * @property {() => void} onAnswer A count of folded rules has been changed.
 */

/**
 * @typedef {object} Reading What the engine makes of the field.
 * @property {Request} request
 * @property {Attempt<Preview>} previewed For an empty field, that of `SUGGESTION`.
 * @property {Described} [described]
 * @property {Sum} [sum]
 * @property {Dialect} [suggested]
 */

/** An empty field shows this, and Roll then rolls it. */
export const SUGGESTION = '1d20';

export const formulaBoxStyles = css`
  .formula-box .line { flex-wrap: wrap; }
  .formula-box .line > .grow { flex-basis: 6em; }
  .formula-box .line > .many-lines { flex-basis: 100%; }
  .formula-box .line > button.roll { flex: 0.01 0 auto; }
  .formula-box .line > .many-lines + button.roll { flex-grow: 1; }
  .formula-box .reading { min-height: 2.9em; }
  /* The reading of a plain sum keeps to two lines, so that the dice stay under the finger as the sum grows. */
  .formula-box .plain-sum .reading { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .folded .ask { align-self: center; font-size: 1.125em; line-height: 1.2; }
  .folded details { border-top: 0; }
  .manner { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center; justify-content: space-between; }
  .manner .field { display: flex; flex-wrap: wrap; gap: 0 6px; align-items: center; }
  .manner select { width: auto; max-width: 100%; min-height: 44px; padding-block: 6px; }
`;

/** The formula field, and the buttons that build a formula in it. A game's rules are folded away behind their counts. */
export class FormulaBox {
  #host;
  #hooks;
  #questions;
  #undo = new Undo();
  #field;
  #rules = new Disclosure();
  /** @type {Contents} */
  #contents = { formula: '', dialect: 'radice', variables: {} };
  /** @type {Memo<Reading>} */
  #memo = new Memo();
  /** @type {Reading | undefined} */
  #reading;
  /** @type {number | undefined} The size of the die that was pressed last. */
  #sides;
  /** @type {{ formula: string, name: string }} What a button last put in the field, which is no loss if it is replaced. */
  #placed = { formula: '', name: '' };
  /** @type {string | undefined} What the user last typed in the field. */
  #typed;
  /** The field holds several lines that came from a button or a link, and stands under "The rules". */
  #folded = false;
  /** @type {{ problem: Problem, formula: string, dialect: Dialect } | undefined} Why the last roll of the field failed. */
  #failure;

  /**
   * @param {import('lit').LitElement} host
   * @param {Questions} questions
   * @param {BoxHooks} hooks
   */
  constructor(host, questions, hooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.#questions = questions;
    this.#field = new FormulaField(host, '.formula-box');
  }

  /**
   * The name of the example or the saved roll that was put in the field, for as long as it is unchanged.
   * @param {string} formula
   */
  nameOf(formula) {
    return this.#placed.formula === formula ? this.#placed.name : '';
  }

  /** What the field would roll, if it can be read. */
  get described() {
    return this.#reading?.described;
  }

  /**
   * Whether the queries of a formula are on show, with their answers.
   * @param {string} formula
   */
  showsQueries(formula) {
    return this.#folded && this.#contents.formula === formula;
  }

  /**
   * @param {Contents} contents
   * @param {Request} request The same, with the character's variables too.
   */
  prepare(contents, request) {
    const { formula, dialect } = contents;
    const arrived = formula !== this.#contents.formula && formula !== this.#typed;
    this.#contents = contents;
    this.#reading = this.#memo.get([JSON.stringify(request), this.#questions.version], () => this.#read(request));
    if (arrived) {
      this.#folded = formula.trim().includes('\n');
      this.#rules.open = false;
      this.#typed = undefined;
    }
    if (this.#failure?.formula !== formula || this.#failure.dialect !== dialect) this.#failure = undefined;
  }

  /**
   * @param {Request} request
   * @returns {Reading}
   */
  #read(request) {
    const meant = request.formula.trim() === '' ? { ...request, formula: SUGGESTION } : request;
    const previewed = preview(meant, (question) => this.#questions.answerTo(question));
    const description = previewed.value?.description;
    return {
      request,
      previewed,
      described: description && { request: meant, description },
      sum: readSum(request),
      suggested: suggestedDialect(request),
    };
  }

  /**
   * @param {Problem | undefined} problem
   * @param {Request} request
   */
  setFailure(problem, { formula, dialect }) {
    this.#failure = problem && { problem, formula, dialect };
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
    const sum = this.#reading?.sum;
    this.#sides = sides;
    if (sum) this.#adjust(addDie(sum, sides));
    else this.place({ formula: formatSum(addDie(EMPTY, sides), 'radice') });
  };

  /**
   * @param {Reading} reading
   * @param {Dialect} usual
   */
  #readingView({ previewed }, usual) {
    const { formula, dialect } = this.#contents;
    if (formula.trim() === '') return html`<p class="hint reading">Press some dice, or type a formula or a macro.</p>`;
    const lead = dialect === 'radice' && usual === 'radice' ? '' : `As ${dialectName(dialect)} reads it: `;
    return readingView(previewed, formula, lead);
  }

  #variablesView() {
    const given = Object.entries(this.#contents.variables);
    if (given.length === 0) return nothing;
    const text = given
      .slice(0, 20)
      .map(([key, value]) => `${key.startsWith('?') ? key.slice(1) : `@${key}`} = ${value}`);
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
   * @param {Reading} reading
   * @param {Dialect} usual
   */
  #fieldView(reading, usual) {
    const { request, previewed, sum, suggested } = reading;
    const { onChange, onRoll } = this.#hooks;
    const problem = request.formula.trim() === '' ? undefined : previewed.problem;
    const onInput = (/** @type {string} */ formula) => {
      this.#typed = formula;
      onChange({ formula });
    };
    const field = () => this.#field.view(request, { placeholder: SUGGESTION, problem, onInput, onEnter: onRoll });
    const roll = button('Roll', onRoll, { kind: 'primary roll' });
    const offer = suggestionView(suggested, (dialect) => {
      onChange({ dialect });
      focusAfterRender(this.#host, '.primary.roll');
    });
    const failure = problem ? nothing : problemView(this.#failure?.problem, request.formula);
    if (!this.#folded) {
      // On a phone, a pasted macro fills the screen, and an offer below it would not be seen.
      const [above, below] = this.#field.isPlain(request.formula) ? [nothing, offer] : [offer, nothing];
      return html`<div class="stack tight ${sum ? 'plain-sum' : ''}">
        ${above}<div class="line">${field()}${roll}</div>
        ${below}${failure}${this.#readingView(reading, usual)}${this.#variablesView()}
      </div>`;
    }
    const queries = previewed.value?.questions.filter(({ query }) => query) ?? [];
    const lines = counted(request.formula.trim().split('\n').length, 'line');
    const title = request.name || previewed.value?.description?.title || `A roll of ${lines}`;
    const notes = previewed.value?.description?.notes ?? [];
    const closed = !this.#rules.open && (problem || notes.length > 0);
    return html`<div class="folded stack tight">
      <div class="line"><p class="ask grow">${shortened(title, 60)}</p>${roll}</div>
      ${queries.length > 0 ? this.#questions.fieldsView(queries, onRoll, this.#hooks.onAnswer) : nothing}
      ${offer}${failure}${closed ? this.#readingView(reading, usual) : nothing}${this.#variablesView()}
      ${this.#rules.view('The rules', () => html`${field()}${this.#readingView(reading, usual)}`)}
    </div>`;
  }

  /**
   * @param {Dialect} usual The character's dialect.
   * @param {unknown} beside The control that shares a line with the choice of dialect.
   */
  view(usual, beside) {
    if (!this.#reading) return nothing;
    const { onChange, onClear } = this.#hooks;
    const { sum } = this.#reading;
    return html`<div class="formula-box stack">
      ${this.#fieldView(this.#reading, usual)}${trayView(this.#addDie, onClear)}
      ${sum ? adjustView(sum, chosenDice(sum, this.#sides), this.#adjust) : html`<p class="hint">The buttons adjust plain sums only. Press a die to start a new one.</p>`}
      ${this.#undo.view()}
      <div class="manner">${dialectField('Dialect', this.#contents.dialect, (dialect) => onChange({ dialect }))}${beside}</div>
    </div>`;
  }
}
