import { html, nothing } from 'lit';
import { focusAfterRender } from './after-render.js';
import { button } from './controls.js';

/** @typedef {{ question: string, yes: string, onYes: () => unknown }} Question */

/** Asks before a step that can't be undone. The safe answer has the focus, and Escape gives it too. */
export class Confirm {
  #host;
  /** @type {Question | undefined} */
  #question;
  /** @type {Element | null | undefined} What had the focus before the question took it. */
  #asker;

  /** @param {import('lit').LitElement} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Question} question */
  ask(question) {
    this.#question = question;
    this.#asker = this.#host.shadowRoot?.activeElement;
    focusAfterRender(this.#host, '.confirm button');
  }

  #close() {
    if (this.#asker instanceof HTMLElement) this.#asker.focus({ preventScroll: true });
    this.#question = undefined;
  }

  view() {
    if (!this.#question) return nothing;
    const { question, yes, onYes } = this.#question;
    const agree = () => {
      this.#close();
      onYes();
    };
    const onKey = (/** @type {KeyboardEvent} */ event) => event.key === 'Escape' && this.#close();
    return html`<div class="confirm stack tight" part="notice" role="alertdialog" aria-label=${question} @keydown=${onKey}>
      <p>${question}</p>
      <div class="row">${button('Keep it', () => this.#close(), { kind: 'beside' })}${button(yes, agree, { kind: 'beside danger' })}</div>
    </div>`;
  }
}
