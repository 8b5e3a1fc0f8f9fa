import { html } from 'lit';
import { button, textArea } from './controls.js';

/** A copy button. Where the clipboard is refused, it shows the text to copy by hand. */
export class Copier {
  #host;
  #copied = false;
  #refused = false;

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {string} text */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#copied = true;
      setTimeout(() => {
        this.#copied = false;
        this.#host.requestUpdate();
      }, 2000);
    } catch {
      this.#refused = true;
    }
    this.#host.requestUpdate();
  }

  /**
   * @param {string} label
   * @param {() => string} text
   */
  view(label, text) {
    if (this.#refused) return textArea(`${label} by hand`, text(), () => {}, { readonly: true, rows: 3 });
    return html`${button(this.#copied ? 'Copied' : label, () => this.#copy(text()))}
      <span class="unseen" role="status">${this.#copied ? 'Copied.' : ''}</span>`;
  }
}
