import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { radice } from '../../lib/api.js';
import { inputOf, selectField } from './controls.js';
import { attempt } from './problem.js';

/** @type {[string, string][]} */
const DICE = [
  ['coin', 'Coin'],
  ...[2, 3, 4, 6, 8, 10, 12, 20, 100].map((sides) => /** @type {[string, string]} */ ([`d${sides}`, `d${sides}`])),
  ['0-9', '0 to 9'],
  ['00-90', '00 to 90'],
  ['dF', 'Fate die'],
];

/** @type {[string, string][]} */
const SOURCES = [...DICE, ['cards', 'Cards'], ['handful', 'Handful…']];

/** The handful that is offered first: the set that comes with a role-playing game. */
const FULL_SET = 'd4,d6,d8,d10,d12,d20';

/** The choices that open a field, with what each asks for. */
const FIELDS = {
  other: { asks: 'sides, or a span such as 0-59', placeholder: '30, or 0-59' },
  handful: { asks: 'the dice of the handful, in the order that you will read them', placeholder: '3d6, or d4, d6, d8' },
};

/** Chooses a common die from a list, or any other by name. */
export class DiePicker {
  /** @type {string | undefined} The die at the time that "Other" was chosen. Its field stays open until that changes. */
  #otherThan;
  /** @type {string | undefined} Not yet a choice: half of "100" is a die too. */
  #draft;

  /**
   * @param {string} label
   * @param {string} die
   * @param {(die: string) => unknown} onChoose
   * @param {{ sources?: boolean }} [options] With `sources`, a handful and a deck of cards are offered too.
   */
  view(label, die, onChoose, { sources = false } = {}) {
    const choices = sources ? SOURCES : DICE;
    const name = attempt(() => (sources ? radice.source(die) : radice.die(die))).value?.name;
    const listed = this.#otherThan !== die && choices.find(([key]) => key === name)?.[0];
    const open = sources && this.#otherThan !== die && (name ?? die).includes(',') ? 'handful' : 'other';
    const choose = (/** @type {string} */ choice) => {
      this.#draft = undefined;
      this.#otherThan = choice === 'other' ? die : undefined;
      if (choice !== 'other') onChoose(choice === 'handful' ? FULL_SET : choice);
    };
    const type = (/** @type {Event} */ event) => {
      this.#draft = inputOf(event).value;
    };
    const commit = (/** @type {Event} */ event) => {
      const typed = inputOf(event).value.trim();
      // Dice with only spaces between them are a handful too.
      const chosen =
        open === 'handful'
          ? typed
              .split(/[\s,;+]+/)
              .filter(Boolean)
              .join()
          : typed;
      this.#draft = undefined;
      // The field stays, even for a listed die, so that nothing below it moves as the user taps there.
      const isHandful = attempt(() => radice.source(chosen)).value?.kind === 'handful';
      this.#otherThan = isHandful || chosen.includes(',') ? undefined : chosen;
      onChoose(chosen);
    };
    const field = html`<input type="text" part="input" class=${open === 'handful' ? 'several' : ''} aria-label="${label}: ${FIELDS[open].asks}" placeholder=${FIELDS[open].placeholder}
      autocomplete="off" autocapitalize="off" spellcheck="false" aria-invalid=${name ? nothing : 'true'}
      .value=${live(this.#draft ?? String(die))} @input=${type} @change=${commit} />`;
    return html`<div class="stack tight picker">
      ${selectField(label, [...choices, ['other', 'Other…']], listed || open, choose)}${listed ? nothing : field}
    </div>`;
  }
}

/**
 * The pickers of the die thrown and the die wanted, side by side.
 * @param {unknown} from
 * @param {unknown} to
 */
export const dicePairView = (from, to) =>
  html`<div class="pair">${from}<span class="arrow" aria-hidden="true">→</span>${to}</div>`;
