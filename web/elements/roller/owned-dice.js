// The dice that someone owns, for "Use my dice".

import { html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { button, textField, toggle } from '../shared/controls.js';
import { parseChoice, parseList } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';
import { Store } from '../shared/store.js';
import { hasTexts } from '../shared/stored-data.js';
import { TENS_DIE } from './hand-job.js';

/** @import { Owned } from './hand-job.js' */
/** @typedef {{ hand: boolean, dice: string, percentile: string }} Attributes */

const COMMON = ['coin', 'd4', 'd6', 'd8', 'd10', TENS_DIE, 'd12', 'd20', 'd100', 'dF'];

/**
 * The standard name of each kind of die in a list. How many are owned makes no difference, so `2d10` is a d10.
 * @param {string} list
 */
function namesIn(list) {
  const kinds = parseList(list).map((die) => die.replace(/^[1-9]\d*[x×]?(?=d)/i, ''));
  return [...new Set(kinds.map((die) => attempt(() => radice.die(die).name).value ?? die))];
}

/** @param {string[]} dice */
const canReadDigits = (dice) => dice.includes('d10') && !dice.includes('d100');

/**
 * @param {Attributes} attributes
 * @returns {Owned}
 */
export function parseOwned({ dice, percentile }) {
  const owned = {
    dice: namesIn(dice),
    percentile: parseChoice(percentile || 'fewest', /** @type {const} */ (['digits', 'fewest']), 'Percentile'),
  };
  if (owned.dice.length === 0) throw new InputError('Choose at least one die that you own.');
  // Each is read alone, so that a message names the die and not its place in a list.
  for (const die of owned.dice) radice.die(die);
  radice.hand(owned);
  const tensOnD10 = owned.percentile === 'digits' && canReadDigits(owned.dice) && !owned.dice.includes(TENS_DIE);
  return { ...owned, tensOnD10 };
}

/** "Use my dice" and the dice owned. They are the person's and not a formula's, so the device remembers them. */
export class OwnedDice {
  #host;
  #onChange;
  /** @type {Store<Partial<Attributes>>} */
  #store;

  /**
   * @param {import('lit').LitElement & Attributes} host
   * @param {(changes: Partial<Attributes>) => void} onChange
   */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
    this.#store = new Store(host, {
      area: 'device',
      name: 'own-dice',
      label: 'list of dice',
      version: 1,
      empty: {},
      isValid: (data) => typeof data.hand === 'boolean' && hasTexts(data, ['dice', 'percentile']),
    });
  }

  /** Gives the host what was last chosen on this device, but for what its page or its link has said itself. */
  restore() {
    const host = this.#host;
    const kept = Object.entries(this.#store.data);
    if (!host.hand) Object.assign(host, Object.fromEntries(kept.filter(([name]) => !host.hasAttribute(name))));
  }

  /** @param {Partial<Attributes>} changes */
  #change(changes) {
    const { hand, dice, percentile } = this.#host;
    this.#store.update(() => ({ hand, dice, percentile, ...changes }));
    this.#onChange(changes);
  }

  addTensDie() {
    this.#change({ dice: `${this.#host.dice} ${TENS_DIE}` });
  }

  switchView() {
    return toggle('Use my dice', this.#host.hand, (hand) => this.#change({ hand }));
  }

  #percentileView() {
    const digits = this.#host.percentile === 'digits';
    const meaning = digits
      ? 'So 30 or 3, and then 7, is 37. Two zeros are 100.'
      : 'A d100 now takes the fewest throws, so 3 then 7 is not 37.';
    return html`<div>
      ${toggle('Read a d100 as tens and ones', digits, (on) => this.#change({ percentile: on ? 'digits' : 'fewest' }))}
      <p class="hint">${meaning}</p>
    </div>`;
  }

  view() {
    const { hand, dice, percentile } = this.#host;
    if (!hand) return nothing;
    const names = namesIn(dice);
    // Whoever picks a d10 here expects the table's way of reading a d100, until they say otherwise.
    const setDice = (/** @type {string} */ list) =>
      this.#change({ dice: list, percentile: percentile || (canReadDigits(namesIn(list)) ? 'digits' : '') });
    const flip = (/** @type {string} */ name) =>
      setDice((names.includes(name) ? names.filter((die) => die !== name) : [...names, name]).join(' '));
    const { problem } = attempt(() => parseOwned(this.#host));
    return html`${textField('The dice that you own', dice, setDice, { placeholder: 'd6 d20', problem })}
      <div class="row" role="group" aria-label="Common dice">
        ${COMMON.map((name) => button(name, () => flip(name), { pressed: names.includes(name) }))}
      </div>
      ${canReadDigits(names) ? this.#percentileView() : nothing}${this.#store.unreadable ? this.#store.troubleView() : nothing}`;
  }
}
