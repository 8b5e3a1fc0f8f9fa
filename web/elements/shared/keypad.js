import { html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { button } from './controls.js';
import { faceText } from './format.js';

/** @import { DieFacts, Face } from '../../lib/types.js' */
/** @import { ShownSource } from './source.js' */
/** @typedef {{ text: string, onPress: () => unknown, pressed?: boolean, label?: string, spent?: boolean }} Key */

const MOST_KEYS = 30;
const SUITS = { '♣': 'Clubs', '♦': 'Diamonds', '♥': 'Hearts', '♠': 'Spades' };
/** After a suit, this asks for the plain sign, where a phone would show an emoji. */
const AS_TEXT = '\ufe0e';
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * @param {string} label
 * @param {Key[]} keys
 * @param {string} kind The classes that lay the keys out.
 */
function keysView(label, keys, kind = '') {
  // A spent key is not disabled, which would drop the keyboard's focus as the key is pressed.
  const keyView = (/** @type {Key} */ { text, onPress, pressed, label, spent }) =>
    html`<button type="button" part="key" data-repeats aria-label=${label ?? nothing} aria-pressed=${pressed ?? nothing}
      aria-disabled=${spent ? 'true' : nothing} @click=${spent ? nothing : onPress}>${text}</button>`;
  return html`<div class="keypad ${kind}" role="group" aria-label=${label}>${keys.map(keyView)}</div>`;
}

/** @param {DieFacts} die */
const hasKeys = (die) => die.sides <= MOST_KEYS && typeof die.first === 'number';

/**
 * Whether a source's keys take more room than the two rows of a d10.
 * @param {ShownSource} source
 */
export const hasManyKeys = ({ kind, dice: [die] }) =>
  kind !== 'die' || die.name === 'd100' || (hasKeys(die) && die.sides > 10);

/**
 * The number of columns that leaves no row short, if there is one.
 * @param {number} keys
 */
const columnsFor = (keys) => (keys <= 4 ? keys : keys === 6 ? 3 : ([5, 4, 3].find((n) => keys % n === 0) ?? 5));

/**
 * @param {ReturnType<typeof radice.source>} deck
 * @param {number} dealt How many cards have been entered, of this deck and earlier ones.
 * @param {(face: Face) => unknown} onFace
 * @param {boolean} [masked] No key shows that its card has been seen.
 * @param {() => unknown} [onReshuffle]
 */
function deckView({ cards, place }, dealt, onFace, masked, onReshuffle) {
  const suitView = (/** @type {string[]} */ [suit, name]) =>
    keysView(
      name,
      cards
        .filter((card) => card.suit === suit)
        .map(({ face, text, name, seen }) => ({
          text: `${text}${AS_TEXT}`,
          label: `${text}, ${name}`,
          spent: seen && !masked,
          onPress: () => onFace(face),
        })),
      `suit ${name.toLowerCase()}`,
    );
  const fresh = dealt > 0 && place === 0;
  return html`<div class="stack tight">
    <div class="line middle">
      <p class="caption grow" role="status">${fresh ? 'That deck is used up. Shuffle all 52 afresh.' : `Card ${place + 1} of 52`}</p>
      ${onReshuffle ? button('I reshuffled', onReshuffle, { disabled: place === 0 }) : nothing}
    </div>
    ${Object.entries(SUITS).map(suitView)}
  </div>`;
}

/** The keys for the next roll of a source. A d100 takes two presses, so the keypad remembers the first. */
export class Keypad {
  /** @type {number | undefined} The first half of a percentile roll. */
  #tens;
  #onesTooSoon = false;

  get halfEntered() {
    return this.#tens !== undefined;
  }

  clear() {
    this.#tens = undefined;
    this.#onesTooSoon = false;
  }

  /**
   * @param {object} options
   * @param {ShownSource} options.source
   * @param {ReadonlyArray<Face>} options.rolls Those entered so far.
   * @param {boolean} [options.masked] No key shows that it was pressed.
   * @param {() => unknown} [options.onReshuffle]
   * @param {(face: Face) => unknown} onFace
   */
  view({ source, rolls, masked, onReshuffle }, onFace) {
    const { kind, dice } = source;
    const place = rolls.length % dice.length;
    if (dice[place]?.name !== 'd100') this.clear();
    if (kind === 'cards') return deckView(radice.source(source.name, rolls), rolls.length, onFace, masked, onReshuffle);
    if (kind === 'die') return this.#dieView(dice[0], onFace, masked, `of-${columnsFor(Number(dice[0].sides))}`);
    // Every die of a handful has the columns and the room of the largest, so that no key moves from roll to roll.
    const most = Math.max(0, ...dice.filter(hasKeys).map((die) => Number(die.sides)));
    const columns = columnsFor(most);
    const lines = most && Math.ceil(most / columns);
    return html`<div class="stack tight">
      <p class="turn" role="status">Enter your <b>${dice[place].name}</b>: die ${place + 1} of ${dice.length}</p>
      <div class="handful" .style=${`--_lines: ${lines}`}>${this.#dieView(dice[place], onFace, masked, `of-${columns}`)}</div>
    </div>`;
  }

  /**
   * @param {DieFacts} die
   * @param {(face: Face) => unknown} onFace
   * @param {boolean | undefined} masked
   * @param {string} kind
   */
  #dieView(die, onFace, masked, kind) {
    if (die.name === 'd100') return this.#percentileView(onFace, masked);
    if (!hasKeys(die)) return nothing;
    const faces = Array.from({ length: Number(die.sides) }, (_, index) => Number(die.first) + index * die.step);
    const keys = faces.map((face) => ({ text: faceText(die, face), onPress: () => onFace(face) }));
    return keysView(`Faces of the ${die.name}`, keys, kind);
  }

  /**
   * @param {(face: Face) => unknown} onFace
   * @param {boolean} [masked]
   */
  #percentileView(onFace, masked) {
    const chooseTens = (/** @type {number} */ digit) => {
      this.clear();
      this.#tens = digit;
    };
    const chooseOnes = (/** @type {number} */ digit) => {
      const tens = this.#tens;
      this.clear();
      if (tens === undefined) this.#onesTooSoon = true;
      else onFace(10 * tens + digit || 100);
    };
    const tens = DIGITS.map((digit) => ({
      text: `${digit}0`,
      onPress: () => chooseTens(digit),
      pressed: masked ? undefined : digit === this.#tens,
    }));
    const ones = DIGITS.map((digit) => ({ text: String(digit), onPress: () => chooseOnes(digit) }));
    return html`<div class="stack tight">
      <p class="caption">Tens</p>${keysView('Tens', tens)}
      <p class="caption">${this.halfEntered ? 'Now the ones' : 'Ones'} (00 and 0 is 100)</p>${keysView('Ones', ones)}
      ${this.#onesTooSoon ? html`<p class="error" part="error" role="alert">Press the tens first, then the ones.</p>` : nothing}
    </div>`;
  }
}
