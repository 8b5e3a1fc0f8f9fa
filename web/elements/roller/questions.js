import { css, html, nothing } from 'lit';
import { button, selectField, textField, toggle } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { problemView } from '../shared/messages.js';
import { attempt, InputError } from '../shared/problem.js';
import { focusAfterRender } from './focus.js';
import { openQuestions, optionsOf, questionTitle, typedValue, withVariables } from './request.js';

/** @import { Engine } from '../shared/element.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { Question, Request } from './request.js' */

/**
 * @typedef {object} Asker
 * @property {(request: Request) => void} onAnswered Given the request with every answer among its variables.
 * @property {() => void} onCancel
 * @property {{ name: string, keep: (variables: Variables) => void }} [keeper] The character who can keep the answers.
 */

export const questionStyles = css`
  .questions { padding: 14px; border-radius: var(--_radius); background: var(--_tint); }
  .questions .fields { grid-template-columns: repeat(auto-fit, minmax(9em, 1fr)); align-items: end; }
  .count-field { display: grid; grid-template-columns: 44px minmax(0, 1fr) 44px; gap: 3px; }
  .count-field .field { display: contents; }
  .count-field .caption { grid-area: 1 / 1 / 2 / 4; }
  .count-field input[type='text'] { grid-area: 2 / 2; padding-inline: 2px; text-align: center; }
  .count-field button { padding: 0; }
  .ask { color: var(--_accent); font-size: 1.375em; font-weight: 600; overflow-wrap: anywhere; }
`;

/**
 * Two formulas may ask under one name for different things, so an answer is offered again only to the same question.
 * @param {Question} question
 */
const keyOf = (question) => JSON.stringify(question);

/** Asks for the variables that a formula lacks, and for its queries, before it is rolled. */
export class Questions {
  #host;
  /** @type {{ request: Request, questions: Question[], asker: Asker } | undefined} */
  #form;
  /** @type {Map<string, string>} The latest answer to each question. */
  #answers = new Map();
  /** @type {Problem | undefined} */
  #problem;
  #keep = true;

  /** @param {import('lit').LitElement} host */
  constructor(host) {
    this.#host = host;
  }

  get asking() {
    return this.#form !== undefined;
  }

  /**
   * The answer that the form would offer.
   * @param {Question} question
   */
  answerTo(question) {
    return this.#answers.get(keyOf(question)) ?? question.default ?? '';
  }

  /**
   * Calls back at once if there is nothing to ask.
   * @param {Engine} radice
   * @param {Request} request
   * @param {Asker} asker
   */
  ask(radice, request, asker) {
    const questions = openQuestions(radice, request);
    this.#problem = undefined;
    if (questions.length === 0) {
      this.close();
      asker.onAnswered(request);
      return;
    }
    this.#form = { request, questions, asker };
    // A phone's keyboard would cover the form, so it is not called up where every question has an answer ready.
    const ready = matchMedia('(pointer: coarse)').matches && questions.every((each) => this.answerTo(each) !== '');
    focusAfterRender(this.#host, ready ? '.questions .primary' : '.questions [part="input"]');
  }

  close() {
    this.#form = undefined;
    this.#host.requestUpdate();
  }

  /**
   * The answers as variables. It throws if one is missing, or if the formula can't be read with them.
   * @param {Engine} radice
   * @param {Request} request
   * @param {Question[]} questions
   * @returns {Variables}
   */
  #checkedAnswers(radice, request, questions) {
    const blank = questions.find((question) => !question.choices && this.answerTo(question).trim() === '');
    if (blank) throw new InputError(`Enter a number or a formula for ${questionTitle(blank)}.`);
    const answers = Object.fromEntries(questions.map((each) => [each.name, typedValue(this.answerTo(each))]));
    const answered = withVariables(request, answers);
    if (openQuestions(radice, answered).length === 0) radice.describe(answered.formula, optionsOf(answered));
    return answers;
  }

  /** @param {Engine} radice */
  #submit(radice) {
    if (!this.#form) return;
    const { request, questions, asker } = this.#form;
    const { value: answers, problem } = attempt(() => this.#checkedAnswers(radice, request, questions));
    this.#problem = problem;
    this.#host.requestUpdate();
    if (!answers) return;
    const lasting = questions.filter(({ query }) => !query).map(({ name }) => [name, answers[name]]);
    if (this.#keep && lasting.length > 0) asker.keeper?.keep(Object.fromEntries(lasting));
    // An answer may itself use a variable that has no value yet.
    this.ask(radice, withVariables(request, answers), asker);
  }

  /**
   * @param {Question} question
   * @param {() => void} onEnter
   */
  #field(question, onEnter) {
    const title = shortened(questionTitle(question), 80);
    const answer = (/** @type {string} */ text) => {
      this.#answers.set(keyOf(question), text);
      this.#host.requestUpdate();
    };
    const text = this.answerTo(question);
    if (question.choices) {
      const choices = question.choices.map(({ label, value }) => /** @type {const} */ ([value, label]));
      return selectField(title, choices, text, answer);
    }
    const step = (/** @type {string} */ sign, /** @type {number} */ change) =>
      button(sign, () => answer(String(Number(text) + change)), {
        kind: '',
        label: `${title}: ${change > 0 ? 'more' : 'less'}`,
        disabled: !Number.isSafeInteger(Number(text)),
      });
    return html`<div class="count-field">${textField(title, text, answer, { onEnter })}${step('−', -1)}${step('+', 1)}</div>`;
  }

  /** @param {Engine} radice */
  view(radice) {
    if (!this.#form) return nothing;
    const { request, questions, asker } = this.#form;
    const submit = () => this.#submit(radice);
    const cancel = () => {
      this.close();
      asker.onCancel();
    };
    const setKeep = (/** @type {boolean} */ keep) => {
      this.#keep = keep;
    };
    const canKeep = asker.keeper && questions.some(({ query }) => !query);
    const title = shortened(request.name || request.formula, 60);
    return html`<div class="questions stack" role="group" aria-label="Values for ${title}"
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Escape' && cancel()}>
      <p class="ask">${title}</p>
      <div class="fields">${questions.map((question) => this.#field(question, submit))}</div>
      ${canKeep ? toggle(`Keep with “${shortened(asker.keeper?.name ?? '', 40)}”`, this.#keep, setKeep) : nothing}
      <div class="row">${button('Roll', submit, { kind: 'primary grow' })}${button('Cancel', cancel, { kind: 'beside' })}</div>
      ${problemView(this.#problem, request.formula)}
    </div>`;
  }
}
