import { html, nothing } from 'lit';
import { button, inputOf, textArea } from './controls.js';
import { readText } from './files.js';
import { faceText } from './format.js';
import { notesView, problemView } from './messages.js';
import { attempt } from './problem.js';

/** @import { DieFacts, Face, Note } from '../../lib/types.js' */
/** @import { Engine } from './element.js' */
/** @import { Problem } from './problem.js' */

/**
 * @typedef {object} EntryOptions
 * @property {Engine} radice
 * @property {DieFacts} die
 * @property {(faces: Face[]) => unknown} onRolls Takes them all, or throws and takes none.
 * @property {boolean} [secret] No message repeats what was typed.
 * @property {boolean} [masked]
 */

const MOST_KEYS = 30;
const MOST_FILE_BYTES = 5_000_000;
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * @param {string} label
 * @param {[text: string, onPress: () => unknown][]} keys
 * @param {string} [pressed]
 */
function keypad(label, keys, pressed) {
  const columns = keys.length <= 4 ? keys.length : keys.length === 6 ? 3 : [5, 4, 3].find((n) => keys.length % n === 0);
  return html`<div class="keypad of-${columns ?? 5}" role="group" aria-label=${label}>
    ${keys.map(
      ([text, onPress]) =>
        html`<button type="button" part="key" aria-pressed=${pressed === undefined ? nothing : text === pressed} @click=${onPress}>${text}</button>`,
    )}
  </div>`;
}

/** Takes rolls from a keypad, or typed, pasted or in a file. Text that is refused stays, to be mended. */
export class RollEntry {
  #host;
  #draft = '';
  /** The first half of a percentile roll. */
  #tens = '';
  /** @type {{ problem: Problem, text?: string } | undefined} */
  #refusal;
  /** @type {Note[]} */
  #notes = [];

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
  }

  clear() {
    this.#draft = '';
    this.#tens = '';
    this.#refusal = undefined;
    this.#notes = [];
  }

  /**
   * Enters what has been typed, if anything.
   * @param {EntryOptions} options
   * @returns {boolean} False if it was refused.
   */
  submit(options) {
    if (this.#draft.trim() !== '' && !this.#enter(options, this.#draft)) return false;
    this.#draft = '';
    return true;
  }

  /**
   * @param {EntryOptions} options
   * @param {string | Face[]} rolls
   */
  #enter({ radice, die, onRolls, secret = false }, rolls) {
    const { value: notes = [], problem } = attempt(() => {
      const { faces, notes } = radice.read({ die: die.name, rolls, secret });
      onRolls(faces);
      return notes;
    });
    this.#tens = '';
    this.#notes = notes;
    this.#refusal = problem && { problem, text: typeof rolls === 'string' && !secret ? rolls : undefined };
    return !problem;
  }

  /** @param {EntryOptions} options */
  #keys(options) {
    const { die, masked } = options;
    if (die.name === 'd100') return this.#percentileKeys(options, masked);
    if (die.sides > MOST_KEYS || typeof die.first !== 'number') return nothing;
    const faces = Array.from({ length: Number(die.sides) }, (_, index) => Number(die.first) + index * die.step);
    return keypad(
      `Faces of the ${die.name}`,
      faces.map((face) => [faceText(die, face), () => this.#enter(options, [face])]),
    );
  }

  /**
   * @param {EntryOptions} options
   * @param {boolean} [masked]
   */
  #percentileKeys(options, masked) {
    const chooseTens = (/** @type {number} */ digit) => {
      this.#tens = String(digit);
      this.#refusal = undefined;
    };
    const chooseOnes = (/** @type {number} */ digit) => {
      if (this.#tens) this.#enter(options, `${this.#tens}${digit}`);
      else this.#refusal = { problem: { message: 'Press the tens first, then the ones.' } };
    };
    const tens = DIGITS.map((digit) => /** @type {[string, () => void]} */ ([`${digit}0`, () => chooseTens(digit)]));
    return html`<div class="stack tight">
      <p class="caption">Tens</p>${keypad('Tens', tens, masked ? undefined : `${this.#tens}0`)}
      <p class="caption">Ones (00 and 0 is 100)</p>
      ${keypad(
        'Ones',
        DIGITS.map((digit) => [String(digit), () => chooseOnes(digit)]),
      )}
    </div>`;
  }

  /** @param {EntryOptions} options */
  view(options) {
    const type = (/** @type {string} */ text) => {
      this.#draft = text;
    };
    const submit = () => this.submit(options);
    // Emptied here and not by the next render: a key that came before that would enter the same rolls twice.
    const onEnter = (/** @type {HTMLInputElement} */ input) => {
      if (submit()) input.value = '';
    };
    return html`${this.#keys(options)}
      <div class="line">
        ${textArea('Type or paste rolls', this.#draft, type, {
          rows: this.#draft.includes('\n') || this.#draft.length > 24 ? 3 : 1,
          kind: options.masked ? 'masked' : '',
          invalid: Boolean(this.#refusal),
          onEnter,
        })}
        ${button('Add', submit, { kind: 'beside' })}
      </div>
      ${problemView(this.#refusal?.problem, this.#refusal?.text)}${notesView(this.#notes)}`;
  }

  /** @param {EntryOptions} options */
  fileButton(options) {
    const open = async (/** @type {Event} */ event) => {
      const input = inputOf(event);
      const file = input.files?.[0];
      if (!file) return;
      const refuse = (/** @type {string} */ message) => {
        this.#refusal = { problem: { message } };
      };
      if (file.size > MOST_FILE_BYTES) refuse('That file is over 5 MB. Split it, or give it to the radice command.');
      else {
        await readText(file).then(
          (text) => this.#enter(options, text),
          () => refuse('That file could not be read. Open it again, or paste its rolls.'),
        );
      }
      input.value = '';
      this.#host.requestUpdate();
    };
    return html`<label class="file" part="button">Open a file<input class="unseen" type="file" @change=${open} /></label>`;
  }
}
