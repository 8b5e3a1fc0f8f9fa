// A field for a formula, and what is said about the formula while it is typed.

import { css, html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { editorIn, formulaEditor } from '../editor/editor.js';
import { button, selectField, textArea } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { notesView, problemView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { describe, inspect, openQuestions, questionTitle, typedValue, withVariables } from './request.js';

/** @import { Description, Dialect } from '../../lib/types.js' */
/** @import { Attempt, Problem } from '../shared/problem.js' */
/** @import { Question, Request } from './request.js' */

/**
 * @typedef {object} Preview
 * @property {Request} request With the answers that would be offered.
 * @property {Question[]} questions What a roll would ask for.
 * @property {Description} [description] There is none while an answer is lacking.
 */

/** Up to this length a formula stays on one line, so that the dice below it don't move as buttons add to it. */
const ONE_LINE = 60;
const MOST_QUESTIONS_NAMED = 6;

export const formulaFieldStyles = css`
  .one-line textarea.formula { overflow-x: auto; font-family: var(--_mono); white-space: pre; scrollbar-width: none; }
  .many-lines { --_editor-height: 9em; }
  .wide .many-lines { --_editor-height: 14em; }
`;

/**
 * @param {Request} request
 * @param {(question: Question) => string} answerTo
 * @returns {Attempt<Preview>}
 */
export const preview = (request, answerTo) =>
  attempt(() => {
    const questions = openQuestions(request);
    const offered = questions.filter(
      (each) => each.query && (each.optional || each.choices || answerTo(each).trim() !== ''),
    );
    const answered = withVariables(
      request,
      Object.fromEntries(offered.map((each) => [each.key, typedValue(answerTo(each))])),
    );
    const complete = openQuestions(answered).length === 0;
    return { request: answered, questions, description: complete ? describe(answered) : undefined };
  });

/** @param {string} formula */
const isShort = (formula) => formula.length <= ONE_LINE && !formula.includes('\n');

/** A plain field for a formula of one short line, which is all that most players need, and the editor for anything longer. */
export class FormulaField {
  #host;
  #within;

  /**
   * @param {import('lit').LitElement} host
   * @param {string} within Selects the element that the field stands in.
   */
  constructor(host, within) {
    this.#host = host;
    this.#within = within;
  }

  get #frame() {
    return this.#host.renderRoot.querySelector(this.#within);
  }

  /** The user is writing in the editor, which must then stay, however short the text becomes. */
  get editing() {
    return Boolean(this.#frame?.querySelector('.many-lines:focus-within'));
  }

  /** Gives the editor the focus and the cursor of the plain field, whose text has outgrown it. */
  async #handOver() {
    const plain = this.#frame?.querySelector('.one-line textarea:focus');
    if (!(plain instanceof HTMLTextAreaElement)) return;
    const { selectionStart, selectionEnd } = plain;
    await this.#host.updateComplete;
    const editor = this.#frame && editorIn(this.#frame);
    editor?.focus();
    editor?.select(selectionStart, selectionEnd);
  }

  /** @param {string} formula */
  isPlain(formula) {
    return isShort(formula) && !this.editing;
  }

  /**
   * @param {Request} request
   * @param {{ placeholder: string, problem?: Problem, onInput: (formula: string) => void, onEnter: () => void }} options
   */
  view({ formula, dialect, variables }, { placeholder, problem, onInput, onEnter }) {
    if (this.isPlain(formula)) {
      const options = { kind: 'formula', rows: 1, placeholder, invalid: Boolean(problem), onEnter };
      return html`<div class="one-line grow">${textArea('Formula', formula, onInput, options)}</div>`;
    }
    this.#handOver();
    const notation = { dialect, variables };
    return html`<div class="many-lines field grow">
      <span class="caption" aria-hidden="true">Formula</span>
      ${formulaEditor({ label: 'Formula', value: formula, notation, problem, placeholder, onInput, onEnter })}
    </div>`;
  }
}

/**
 * The formula in words with its notes, or its fault with the place marked.
 * @param {Attempt<Preview>} previewed
 * @param {string} formula
 * @param {string} [lead] Words to put before the reading.
 */
export function readingView({ value, problem }, formula, lead = '') {
  if (!value) return problemView(problem, formula);
  const { questions, description } = value;
  const named = questions.slice(0, MOST_QUESTIONS_NAMED).map(questionTitle).join(', ');
  const asks = named ? `Asks for ${named}${questions.length > MOST_QUESTIONS_NAMED ? ' and more' : ''}. ` : '';
  return html`<p class="hint reading">${shortened(asks + (description ? lead + description.reading : ''), 300)}</p>
    ${description ? notesView(description.notes) : nothing}`;
}

/** @param {string} dialect */
export const dialectName = (dialect) => radice.dialects().find(({ id }) => id === dialect)?.name ?? dialect;

/**
 * The other dialect that a text seems to be in, if there is one.
 * @param {Request} request
 */
export const suggestedDialect = (request) => attempt(() => inspect(request).suggestion).value ?? undefined;

/**
 * @param {Dialect | undefined} suggested
 * @param {(dialect: Dialect) => void} onChoose
 */
export const suggestionView = (suggested, onChoose) =>
  suggested
    ? html`<div class="row">${button(`Read it as ${dialectName(suggested)}`, () => onChoose(suggested), { kind: 'grow suggestion' })}</div>`
    : nothing;

/**
 * @param {string} label
 * @param {Dialect} dialect
 * @param {(dialect: Dialect) => void} onChoose
 */
export function dialectField(label, dialect, onChoose) {
  const choices = radice.dialects().map(({ id, name }) => /** @type {const} */ ([id, name]));
  return selectField(label, choices, dialect, (id) => onChoose(/** @type {Dialect} */ (id)));
}
