import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf, selectField } from './controls.js';
import { attempt } from './problem.js';

/** @import { Engine } from './element.js' */

/** @type {[string, string][]} */
const CHOICES = [
  ['coin', 'Coin'],
  ...[2, 3, 4, 6, 8, 10, 12, 20, 100].map((sides) => /** @type {[string, string]} */ ([`d${sides}`, `d${sides}`])),
  ['0-9', '0 to 9'],
  ['00-90', '00 to 90'],
  ['dF', 'Fate die'],
  ['other', 'Other…'],
];

/** Chooses a common die from a list, or any other by name. */
export class DiePicker {
  #other = false;
  /** @type {string | undefined} Not yet a choice: half of "100" is a die too. */
  #draft;

  /**
   * @param {Engine} radice
   * @param {string} label
   * @param {string} die
   * @param {(die: string) => unknown} onChoose
   */
  view(radice, label, die, onChoose) {
    const name = attempt(() => radice.die(die)).value?.name;
    const listed = !this.#other && CHOICES.some(([key]) => key === name);
    const choose = (/** @type {string} */ choice) => {
      this.#other = choice === 'other';
      if (!this.#other) onChoose(choice);
    };
    const type = (/** @type {Event} */ event) => {
      this.#draft = inputOf(event).value;
    };
    const commit = (/** @type {Event} */ event) => {
      this.#draft = undefined;
      onChoose(inputOf(event).value.trim());
    };
    return html`<div class="stack tight">
      ${selectField(label, CHOICES, listed && name ? name : 'other', choose)}
      ${
        listed
          ? nothing
          : html`<input type="text" part="input" aria-label="${label}: sides, or a span such as 0-59" placeholder="30, or 0-59"
              autocomplete="off" autocapitalize="off" spellcheck="false" aria-invalid=${name ? nothing : 'true'}
              .value=${live(this.#draft ?? String(die))} @input=${type} @change=${commit} />`
      }
    </div>`;
  }
}
