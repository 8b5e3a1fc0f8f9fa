import { css, html, nothing } from 'lit';
import { focusAfterRender } from '../shared/after-render.js';
import { button, selectField, textField, toggle } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { problemView } from '../shared/messages.js';
import { attempt, InputError } from '../shared/problem.js';
import { describe, openQuestions, questionTitle, typedValue, withVariables } from './request.js';

/** @import { Description } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { Question, Request } from './request.js' */

/**
 * @typedef {object} Asker
 * @property {(request: Request) => void} onAnswered Given the request with every answer among its variables.
 * @property {() => void} onCancel
 * @property {{ name: string, keep: (variables: Variables) => void }} [keeper] The character who can keep the answers.
 * @property {boolean} [shown] The queries are on show with their answers already, so only a fault opens the form.
 */

/**
 * @typedef {object} Form
 * @property {Request} request
 * @property {Question[]} questions
 * @property {Asker} asker
 * @property {string[]} offered The answer to each question when the form opened.
 */

/** A longer formula is a game's rules, which it would not help to show beside the answers. */
const LONGEST_SHOWN = 120;

export const questionStyles = css`
  .questions { padding: min(14px, 4%); border-radius: var(--_radius); background: var(--_tint); }
  .fields.answers { grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.25em), 1fr)); gap: 8px; align-items: end; }
  .count-field { display: grid; grid-template-columns: 44px minmax(0, 1fr) 44px; gap: 2px; }
  .count-field .field { display: contents; }
  .count-field .caption { grid-area: 1 / 1 / 2 / 4; overflow-wrap: anywhere; }
  .count-field input[type='text'] { grid-area: 2 / 2; padding-inline: 2px; text-align: center; }
  .count-field button { padding: 0; }
  .ask { color: var(--_accent); font-size: 1.375em; font-weight: 600; overflow-wrap: anywhere; }
`;

/**
 * Two formulas may ask under one name for different things, so an answer is offered again only to the same question.
 * @param {Question} question
 */
const identityOf = (question) => JSON.stringify([question.key, question.default, question.choices]);

/**
 * The request with some answers, as a description. There is none while an answer has brought in another question.
 * @param {Request} request
 * @param {Variables} answers
 */
function described(request, answers) {
  const answered = withVariables(request, answers);
  return openQuestions(answered).length === 0 ? describe(answered) : undefined;
}

/** @param {Description | undefined} description */
const runsTogether = (description) => Boolean(description?.notes.some(({ code }) => code === 'runs-together'));

/** @param {Description | undefined} description */
const writtenText = (description) =>
  [...new Set(description?.rolls.filter(({ dice }) => dice).map(({ written }) => written))].join(', ');

/**
 * Where answers run into numbers, the same answers with a plus sign before as few of them as keep them apart.
 * @param {Request} request
 * @param {Variables} answers
 * @returns {Variables | undefined}
 */
function signedAnswers(request, answers) {
  const mends = (/** @type {Variables} */ tried) => {
    const { value } = attempt(() => described(request, tried));
    return value !== undefined && !runsTogether(value);
  };
  const plus = (/** @type {string} */ key) => ({ [key]: `+${answers[key]}` });
  const readable = (/** @type {string} */ key) =>
    !attempt(() => described(request, { ...answers, ...plus(key) })).problem;
  const unsigned = Object.keys(answers).filter((key) => /^\d/.test(String(answers[key])) && readable(key));
  let signed = Object.assign({ ...answers }, ...unsigned.map(plus));
  if (!mends(signed)) return undefined;
  for (const key of unsigned) {
    if (mends({ ...signed, [key]: answers[key] })) signed = { ...signed, [key]: answers[key] };
  }
  return signed;
}

/** Asks for all the variables that a text lacks, and for its queries, in one form before it is rolled. */
export class Questions {
  #host;
  /** @type {Form | undefined} */
  #form;
  /** @type {Map<string, string>} The latest answer to each question. */
  #answers = new Map();
  /** It changes with each answer. */
  version = 0;
  /** @type {Problem | undefined} */
  #problem;
  /** @type {Variables | undefined} Answers that run into a number, until the user has said what they mean. */
  #doubted;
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
    return this.#answers.get(identityOf(question)) ?? question.default ?? '';
  }

  /**
   * @param {Question} question
   * @param {string} text
   */
  #answer(question, text) {
    this.#answers.set(identityOf(question), text);
    this.version += 1;
    this.#doubted = undefined;
  }

  /**
   * Calls back at once if there is nothing to ask.
   * @param {Request} request
   * @param {Asker} asker
   */
  ask(request, asker) {
    const questions = openQuestions(request);
    this.#problem = undefined;
    this.#doubted = undefined;
    if (questions.length === 0) {
      this.close();
      asker.onAnswered(request);
      return;
    }
    const offered = questions.map((question) => this.answerTo(question));
    const form = { request, questions, offered, asker: { ...asker, shown: false } };
    this.#form = form;
    if (asker.shown && questions.every(({ query }) => query)) this.#submit(form);
    if (this.#form !== form) return;
    // A phone's keyboard would cover the form, so it is not called up where every question has an answer ready.
    const ready = matchMedia('(pointer: coarse)').matches && this.#blanks(form).length === 0;
    focusAfterRender(this.#host, ready ? '.questions .primary' : '.questions [part="input"]');
  }

  close() {
    this.#form = undefined;
    this.#host.requestUpdate();
  }

  /**
   * The questions that need an answer and have none.
   * @param {Form} form
   */
  #blanks({ questions }) {
    return questions.filter((each) => !each.choices && !each.optional && this.answerTo(each).trim() === '');
  }

  /**
   * The answers as variables. A variable that is left blank stays without a value, and is shown as it is written.
   * @param {Form} form
   * @returns {Variables}
   */
  #answersOf({ questions }) {
    const answered = questions.filter((each) => each.query || this.answerTo(each).trim() !== '');
    return Object.fromEntries(answered.map((each) => [each.key, typedValue(this.answerTo(each))]));
  }

  /** @param {Form} form */
  #submit(form) {
    const answers = this.#answersOf(form);
    const { value, problem } = attempt(() => {
      const [blank] = this.#blanks(form);
      if (blank) throw new InputError(`Enter a number or a formula for ${questionTitle(blank)}.`);
      return described(form.request, answers);
    });
    this.#problem = problem;
    if (problem) return;
    if (!runsTogether(value)) return this.#accept(form, answers);
    this.#doubted = answers;
    focusAfterRender(this.#host, '.questions .doubt button');
  }

  /**
   * @param {Form} form
   * @param {Variables} answers
   */
  #accept({ request, questions, asker }, answers) {
    const answered = questions.filter(({ key }) => key in answers);
    for (const question of answered) this.#answer(question, String(answers[question.key]));
    const lasting = answered.filter(({ query }) => !query).map(({ key }) => [key, answers[key]]);
    if (this.#keep && lasting.length > 0) asker.keeper?.keep(Object.fromEntries(lasting));
    // An answer may itself use a variable that has no value yet.
    this.ask(withVariables(request, answers), asker);
  }

  /**
   * @param {Question} question
   * @param {() => void} onEnter
   * @param {() => void} [onAnswer]
   */
  #field(question, onEnter, onAnswer) {
    const title = shortened(questionTitle(question), 80);
    const answer = (/** @type {string} */ text) => {
      this.#answer(question, text);
      onAnswer?.();
    };
    const text = this.answerTo(question);
    if (question.choices) {
      const choices = question.choices.map(({ label, value }) => /** @type {const} */ ([value, label]));
      return selectField(title, choices, text, answer);
    }
    if (question.optional) return textField(`${title} (optional)`, text, answer, { onEnter });
    // A sign may be all that keeps the answer apart from the number before it, so a step up from +0 gives +1.
    const signed = [text, question.default ?? ''].some((each) => each.startsWith('+'));
    const steps = Number.isSafeInteger(Number(text));
    const step = (/** @type {number} */ change) => {
      const value = Number(text) + change;
      answer(signed && value >= 0 ? `+${value}` : String(value));
    };
    // Tab goes from field to field, and the arrow keys do what these buttons do.
    const stepButton = (/** @type {string} */ sign, /** @type {number} */ change) =>
      html`<button type="button" part="button" tabindex="-1" data-repeats aria-label="${title}: ${change > 0 ? 'more' : 'less'}"
        ?disabled=${!steps} @click=${() => step(change)}>${sign}</button>`;
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (!steps || !['ArrowUp', 'ArrowDown'].includes(event.key)) return;
      event.preventDefault();
      step(event.key === 'ArrowUp' ? 1 : -1);
    };
    return html`<div class="count-field" @keydown=${onKey}>
      ${textField(title, text, answer, { onEnter })}${stepButton('−', -1)}${stepButton('+', 1)}
    </div>`;
  }

  /**
   * A field for each question. The answers are the same ones that the form offers.
   * @param {ReadonlyArray<Question>} questions
   * @param {() => void} onEnter
   * @param {() => void} [onAnswer]
   */
  fieldsView(questions, onEnter, onAnswer) {
    return html`<div class="fields answers">${questions.map((question) => this.#field(question, onEnter, onAnswer))}</div>`;
  }

  /**
   * @param {Form} form
   * @param {Variables} answers
   */
  #doubtView(form, answers) {
    const offer = (/** @type {Variables} */ meant) =>
      button(`Roll ${shortened(writtenText(described(form.request, meant)), 60)}`, () => this.#accept(form, meant), {
        kind: 'grow',
      });
    const signed = signedAnswers(form.request, answers);
    return html`<div class="doubt stack tight">
      <p class="note" part="note" role="alert">An answer runs into the number beside it. ${signed ? 'Which do you mean?' : 'Change it, or roll it so.'}</p>
      <div class="row">${signed ? offer(signed) : nothing}${offer(answers)}</div>
    </div>`;
  }

  /**
   * The formula that the answers make, if they make a short one.
   * @param {Form} form
   */
  #madeView(form) {
    if (form.request.formula.length > 4 * LONGEST_SHOWN) return nothing;
    const complete = this.#blanks(form).length === 0;
    const text = complete ? writtenText(attempt(() => described(form.request, this.#answersOf(form))).value) : '';
    return text.length > LONGEST_SHOWN
      ? nothing
      : html`<p class="hint made">${text ? html`Rolls <code>${text}</code>` : '\u00a0'}</p>`;
  }

  view() {
    const form = this.#form;
    if (!form) return nothing;
    const { request, questions, asker } = form;
    const submit = () => this.#form === form && this.#submit(form);
    const cancel = () => {
      // The formula's reading and odds follow the answers to its queries, so those that were not rolled are dropped.
      for (const [place, question] of questions.entries())
        if (question.query) this.#answer(question, form.offered[place]);
      this.close();
      asker.onCancel();
    };
    const setKeep = (/** @type {boolean} */ keep) => {
      this.#keep = keep;
    };
    const blanks = this.#blanks(form);
    const fillBlanks = () => {
      for (const blank of blanks) this.#answer(blank, '0');
    };
    const canKeep = asker.keeper && questions.some(({ query }) => !query);
    const title = shortened(
      request.name || (request.formula.length <= 60 ? request.formula : 'This roll needs some values'),
      60,
    );
    return html`<div class="questions stack" role="group" aria-label="Values for ${title}"
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Escape' && cancel()}>
      <p class="ask">${title}</p>
      ${this.fieldsView(questions, submit)}
      ${questions.length > 3 && blanks.length > 0 ? html`<div class="row">${button('Set the blank ones to 0', fillBlanks)}</div>` : nothing}
      ${canKeep ? toggle(`Keep with “${shortened(asker.keeper?.name ?? '', 40)}”`, this.#keep, setKeep) : nothing}
      ${this.#madeView(form)}
      <div class="row">${button('Roll', submit, { kind: 'primary grow' })}${button('Cancel', cancel, { kind: 'beside' })}</div>
      ${this.#doubted ? this.#doubtView(form, this.#doubted) : nothing}${problemView(this.#problem, request.formula)}
    </div>`;
  }
}
