import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { radice } from '../../lib/api.js';
import { focusAfterRender } from '../shared/after-render.js';
import { RadiceElement, TEXT } from '../shared/element.js';
import { shortened } from '../shared/format.js';
import { attempt } from '../shared/problem.js';
import { parseVariables } from '../shared/variables.js';
import { cardStyles, cardView } from './message-view.js';
import { Questions, questionStyles } from './questions.js';
import { describe, optionsOf, withStandIns } from './request.js';
import { spokenResults } from './result-text.js';

/** @import { Dialect, MessageLayout, Roll } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Request } from './request.js' */

/** @typedef {{ rolls: Roll[] }} Result The detail of radice-result. */

const MOST_TEXTS = 20;
const ICON = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="m12 2 9 5v10l-9 5-9-5V7Zm0 5 5 8.5H7Z"/></svg>`;

/** A button in running text that rolls a formula, and shows the result in place. Its content is its label. */
export class RadiceRoll extends RadiceElement {
  static properties = { formula: TEXT, variables: {}, dialect: TEXT };

  static styles = [
    RadiceElement.styles,
    questionStyles,
    cardStyles,
    // The button and its result take the typeface and the colour of the text around them.
    css`
      :host { display: inline; }
      .ruler { position: absolute; display: block; width: 0; }
      .panel { display: inline; width: auto; min-width: 0; padding: 0; border: 0; background: none; color: inherit; font: inherit; }
      button.inline { min-width: 24px; min-height: 24px; padding: 0 0.35em; border-color: currentColor; border-radius: 0.4em; background: none; font-weight: inherit; line-height: 1.3; text-align: inherit; }
      button.inline:focus-visible { outline: 2px solid currentColor; outline-offset: 1px; }
      .inline svg { width: 0.95em; height: 0.95em; margin-right: 0.25em; fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; vertical-align: -0.12em; }
      .answer { display: inline-block; margin-left: 0.3em; font-weight: 600; animation: appear 0.3s; }
      .fault { margin-left: 0.3em; font-size: 0.875em; font-style: italic; }
      @keyframes appear { from { opacity: 0; transform: scale(1.6); } }
      @media (prefers-reduced-motion: reduce) { .answer { animation: none; } }
      .posted { display: block; max-width: 24em; margin-block: 6px; padding: 8px 10px; border-radius: var(--_radius); background: var(--_tint); color: var(--_text); font-size: medium; font-style: normal; font-weight: 400; }
      .questions { max-width: 24em; margin-block: 6px; color: var(--_text); font-size: medium; font-style: normal; font-weight: 400; }
    `,
  ];

  /** @type {HTMLSlotElement | undefined} Shows the label as plain text until the engine has loaded. */
  #standIn;
  #questions = new Questions(this);
  /** @type {((rolls?: Roll[]) => void) | undefined} Answers whoever began the roll in progress. */
  #settle;
  /** @type {Roll[] | undefined} */
  #rolls;
  /** @type {MessageLayout | null | undefined} The card that those rolls stand in, if the text is a message. */
  #message;
  /** @type {Problem | undefined} */
  #problem;
  /** Makes each announcement differ from the last, so that the same result is read out again. */
  #number = 0;

  constructor() {
    super();
    this.formula = '';
    /** @type {string | object | null} The values of the formula's variables, as an object or its JSON. */
    this.variables = '';
    /** The notation of the formula: `radice`, `roll20`, `foundry`, `avrae` or `anydice`. */
    this.dialect = '';
  }

  createRenderRoot() {
    const root = super.createRenderRoot();
    this.#standIn = root.appendChild(document.createElement('slot'));
    return root;
  }

  /**
   * Does what a press of the button does, which may be to ask for values first.
   * @returns {Promise<Roll[] | undefined>} Nothing if the formula is refused, or the user cancels.
   */
  async roll() {
    await this.updateComplete;
    if (!this.loaded) return undefined;
    this.#settle?.();
    /** @type {Promise<Roll[] | undefined>} */
    const ended = new Promise((settle) => {
      this.#settle = settle;
    });
    const cast = (/** @type {Request} */ request) => {
      this.#message = describe(request).message;
      return radice.rollAll(request.formula, optionsOf(request));
    };
    const onAnswered = (/** @type {Request} */ request) => this.#end(attempt(() => cast(request)));
    const { problem } = attempt(() =>
      this.#questions.ask(this.#request(), { onAnswered, onCancel: () => this.#end({}) }),
    );
    if (problem) this.#end({ problem });
    return ended;
  }

  /** @returns {Request} */
  #request() {
    const variables = parseVariables(this.variables);
    return {
      formula: this.formula,
      // The engine refuses a dialect that it does not have.
      dialect: /** @type {Dialect} */ (this.dialect || 'radice'),
      variables,
      given: variables,
      name: this.textContent?.trim() ?? '',
      character: '',
    };
  }

  /** @param {{ value?: Roll[], problem?: Problem }} outcome */
  #end({ value: rolls, problem }) {
    this.#rolls = rolls;
    this.#problem = problem;
    this.#number += rolls ? 1 : 0;
    this.#settle?.(rolls);
    this.#settle = undefined;
    this.requestUpdate();
    if (this.shadowRoot?.querySelector('.questions:focus-within')) focusAfterRender(this, 'button.inline');
    if (rolls) this.report({ rolls });
  }

  /**
   * @protected
   * @param {import('lit').PropertyValues} changed
   */
  prepare(changed) {
    this.#standIn?.remove();
    // A result is never left beside another formula. A page may set equal variables at each of its own renders.
    if (changed.has('formula') || changed.has('dialect')) {
      this.#questions.close();
      this.#end({});
    }
  }

  /** What the button says if it has no content: the formula or, as a whole macro is too long for that, its title. */
  #label() {
    const { value } = attempt(() => describe(withStandIns(this.#request())));
    return value?.message ? shortened(value.title || 'Macro', 60) : this.formula;
  }

  #resultView() {
    const rolls = this.#rolls;
    if (!rolls) return nothing;
    if (this.#message) {
      const card = html`<div class="posted" part="card">${cardView({ ...this.#message, rolls }, true)}</div>`;
      return html`${keyed(rolls, card)}<span class="unseen"> (roll ${this.#number})</span>`;
    }
    const working = shortened(
      rolls
        .slice(0, MOST_TEXTS)
        .map((roll) => roll.text)
        .join('; '),
      400,
    );
    const answer = html`<span class="answer" part="result" title=${working} translate="no">${shortened(spokenResults(rolls), 300)}</span>`;
    return html`${keyed(rolls, answer)}<span class="unseen"> (roll ${this.#number}: ${working})</span>`;
  }

  /**
   * White space between these elements would show in the page's text, so there is none.
   * @protected
   */
  view() {
    return [
      html`<button type="button" class="inline" part="button" title=${shortened(this.formula, 200)} @click=${() => this.roll()}>${ICON}<span class="unseen">Roll </span><slot>${this.#label()}</slot></button>`,
      html`<span role="status">${this.#resultView()}</span>`,
      this.#problem ? html`<span class="fault" part="error" role="alert">${this.#problem.message}</span>` : nothing,
      this.#questions.view(),
    ];
  }
}
