import { html } from 'lit';
import { live } from 'lit/directives/live.js';

/** A <details> whose content is built only while it is open. */
export class Disclosure {
  constructor(open = false) {
    this.open = open;
  }

  /**
   * @param {unknown} title
   * @param {() => unknown} content
   */
  view(title, content) {
    // The `toggle` event comes a task late, so a render in between would close what was just opened.
    const press = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.open = !this.open;
    };
    return html`<details ?open=${live(this.open)}>
      <summary @click=${press}>${title}</summary>${this.open ? html`<div class="stack">${content()}</div>` : ''}
    </details>`;
  }
}
