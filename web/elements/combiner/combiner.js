import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { radice } from '../../lib/api.js';
import { inputOf, presets, textField } from '../shared/controls.js';
import { RadiceElement, TEXT } from '../shared/element.js';
import { decimal, faceText, grouped } from '../shared/format.js';
import { KeptSettings } from '../shared/kept-settings.js';
import { figuresView, problemView, resultView, tableView } from '../shared/messages.js';
import { parseBigInt, parseList } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';
import { Undo } from '../shared/undo.js';

/** @import { Combination, DieFacts } from '../../lib/types.js' */
/** @typedef {Combination} Result The detail of radice-result. */

const HANDFUL = 'd4 d6 d8 d10 d12 d20';
const MOST_DICE = 200;

/** @type {[string, Record<string, string>][]} */
const EXAMPLES = [
  ['Handful', { dice: HANDFUL, faces: '4 5 8 10 11 18' }],
  ['Decimal', { dice: '0-9 0-9 0-9', faces: '3 6 5' }],
  ['Binary', { dice: '0-1 0-1 0-1 0-1 0-1 0-1', faces: '1 0 1 0 1 0' }],
  ['Clock', { dice: '0-23 0-59 0-59', faces: '10 39 49' }],
];

/** @param {string} name One die, or several such as `3d6`. Cards are refused, as they are wherever a die is needed. */
function diceIn(name) {
  const handful = attempt(() => radice.source(name)).value;
  return handful?.kind === 'handful' ? handful.dice : [radice.die(name)];
}

/** A handful of different dice as one number, and back. */
export class RadiceCombiner extends RadiceElement {
  static properties = { dice: TEXT, faces: TEXT, storage: {} };

  static styles = [
    RadiceElement.styles,
    css`td input[type='text'] { width: 4.5em; min-height: 44px; padding: 6px; font-size: max(1em, 16px); text-align: center; } td { padding-block: 3px; }`,
  ];

  /** @type {string[]} As typed, one for each die. */
  #typedFaces = [];
  /** @type {string | undefined} While the number, and not a face, is what was last typed. */
  #typedNumber;
  /** The `faces` that `#typedFaces` stands for. */
  #known = '';
  #kept = new KeptSettings(this, 'combiner', 'handful');
  #undo = new Undo();

  constructor() {
    super();
    /** The dice, most significant first. */
    this.dice = HANDFUL;
    /** What each shows. */
    this.faces = '';
    /** @type {string | null} Keeps the dice and their faces on the device, under this name. */
    this.storage = null;
  }

  /**
   * @protected
   * @param {import('lit').PropertyValues} changed
   */
  prepare(changed) {
    this.#kept.restore();
    if (changed.has('dice') || this.faces !== this.#known) this.#typedNumber = undefined;
    if (this.faces !== this.#known) this.#typedFaces = parseList(this.faces).map((face) => (face === '_' ? '' : face));
    this.#known = this.faces;
  }

  /**
   * @param {DieFacts[]} dice
   * @returns {Combination | undefined} Nothing until every die has a face.
   */
  #combine(dice) {
    const faces = dice.flatMap((die, index) => {
      const { value, problem } = attempt(() => radice.read({ die: die.name, rolls: this.#typedFaces[index] ?? '' }));
      if (problem || value.faces.length > 1) {
        throw new InputError(`Die ${index + 1}, the ${die.name}, needs one face, from ${die.first} to ${die.last}.`);
      }
      return value.faces;
    });
    return faces.length === dice.length ? radice.combine({ dice: dice.map((die) => die.name), faces }) : undefined;
  }

  /** @param {DieFacts[]} dice */
  #split(dice) {
    if (!this.#typedNumber?.trim()) return [];
    const value = parseBigInt(this.#typedNumber, 'The number');
    return radice.split({ dice: dice.map((die) => die.name), value }).map((face, index) => faceText(dice[index], face));
  }

  /**
   * @param {DieFacts[]} dice
   * @param {string[]} typed
   */
  #setFaces(dice, typed) {
    this.#typedFaces = typed;
    this.#known = typed.map((face) => parseList(face).join('') || '_').join(' ');
    this.choose({ faces: this.#known });
    const combination = attempt(() => this.#combine(dice)).value;
    if (combination) this.report(combination);
  }

  /**
   * @param {DieFacts[]} dice
   * @param {Combination} shape
   */
  #handful(dice, { weights, range, bits }) {
    const { value: combination, problem } = attempt(() => this.#combine(dice));
    const numberProblem = attempt(() => this.#split(dice)).problem;
    const typeFace = (/** @type {number} */ place, /** @type {string} */ text) => {
      this.#typedNumber = undefined;
      this.#setFaces(
        dice,
        dice.map((_, index) => (index === place ? text : (this.#typedFaces[index] ?? ''))),
      );
    };
    const typeNumber = (/** @type {string} */ text) => {
      this.#typedNumber = text;
      this.#setFaces(dice, attempt(() => this.#split(dice)).value ?? []);
    };
    const rows = dice.map((die, index) => [
      die.name,
      html`<input type="text" part="input" aria-label="Face of die ${index + 1}, the ${die.name}" autocomplete="off"
        inputmode=${die.first < 0 || die.name === 'coin' ? nothing : 'numeric'} .value=${live(this.#typedFaces[index] ?? '')}
        @input=${(/** @type {Event} */ event) => typeFace(index, inputOf(event).value)} />`,
      combination ? grouped(combination.indexes[index]) : '–',
      grouped(weights[index]),
    ]);
    const sum = combination?.indexes
      .map((index, place) => `${index}\u00a0×\u00a0${grouped(weights[place])}`)
      .join(' + ');
    return html`<div class="columns">
      <div class="stack">${tableView('The dice', ['Die', 'Face', 'Index', 'Weight'], rows)}${problemView(problem)}</div>
      <div class="stack">
        <div class="stage" role="status">
          ${resultView(combination && grouped(combination.value))}
          <p class="hint">${sum ?? 'Enter the face of each die.'}</p>
        </div>
        ${figuresView([
          ['Values', grouped(range)],
          ['Range', `0 to ${grouped(range - 1n)}`],
          ['Bits', decimal(bits)],
        ])}
        ${textField(
          'Or enter a number, to get its faces',
          this.#typedNumber ?? String(combination?.value ?? ''),
          typeNumber,
          {
            numeric: true,
            invalid: Boolean(numberProblem),
          },
        )}
        ${problemView(numberProblem)}
      </div>
    </div>`;
  }

  /** @param {Record<string, string>} example */
  #chooseExample(example) {
    const { dice, faces } = this;
    const own = !EXAMPLES.some(([, each]) => each.dice === dice && each.faces === faces);
    if (own && faces !== '') this.#undo.push('The example replaced your dice.', () => this.choose({ dice, faces }));
    this.choose(example);
  }

  /** @protected */
  view() {
    const { value, problem } = attempt(() => {
      const dice = parseList(this.dice).flatMap((name) => diceIn(name));
      if (dice.length === 0 || dice.length > MOST_DICE) {
        throw new InputError(`List from 1 to ${MOST_DICE} dice, such as “3d6 d20 0-9”.`);
      }
      return {
        dice,
        shape: radice.combine({ dice: dice.map((die) => die.name), faces: dice.map((die) => die.first) }),
      };
    });
    return html`<div class="stack">
      ${presets(EXAMPLES, this.settings, (example) => this.#chooseExample(example))}
      ${this.#undo.view()}${this.#kept.troubleView()}
      ${textField('Dice, in a fixed order', this.dice, (dice) => this.choose({ dice }), { problem })}
      ${value ? this.#handful(value.dice, value.shape) : nothing}
    </div>`;
  }
}
