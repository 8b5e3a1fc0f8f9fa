/** @import { Die, Face, HandStep } from './types.js' */
import { options } from './check.js';
import { packDice, packFace } from './dice.js';
import { call } from './engine.js';
import { RadiceError } from './error.js';
import { compile, unpackRoll } from './formula.js';

/** Rolls any formula with the physical dice that someone owns. */
export class Hand {
  #dice;
  /** What earlier throws left over. It lasts from one formula to the next. */
  #pool = { value: '0', range: '1' };
  /** @type {{ formula: string, found: Float64Array, throws: number } | undefined} */
  #unfinished;

  /** @param {{ dice: ReadonlyArray<Die> }} settings */
  constructor(settings) {
    this.#dice = packDice(options(settings, ['dice']).dice);
    if (this.#dice.length === 0)
      throw new RadiceError('invalid', '“dice” is empty. List the dice that you own, such as [6].');
    call('checkHand', { dice: this.#dice });
  }

  /**
   * Begins a roll, in place of any that is unfinished.
   * @param {string} formula
   * @returns {HandStep}
   */
  start(formula) {
    return this.#step({ formula, found: new Float64Array(), throws: 0 });
  }

  /**
   * Takes the throw that the last step asked for.
   * @param {Face | string} face A number, or one face as typed: on a d100, `'00'` is 100.
   * @returns {HandStep}
   */
  enter(face) {
    const rolls = packFace(face);
    if (!this.#unfinished)
      throw new RadiceError('invalid', 'No roll is waiting for a throw. Call start(formula) first.');
    return this.#step({ ...this.#unfinished, throws: this.#unfinished.throws + 1 }, rolls);
  }

  /**
   * @param {{ formula: string, found: Float64Array, throws: number }} state
   * @param {unknown} [rolls]
   * @returns {HandStep}
   */
  #step({ formula, found, throws }, rolls) {
    const { slot, formulas } = compile(formula);
    const reply = call('stepHand', slot, { dice: this.#dice, ...this.#pool, found, rolls });
    this.#pool = { value: reply.value, range: reply.range };
    this.#unfinished = reply.roll ? undefined : { formula, found: reply.found, throws };
    if (reply.roll) return { done: true, value: unpackRoll(formulas[0], reply.roll), throws };
    return { done: false, next: /^d\d{1,15}$/.test(reply.next) ? Number(reply.next.slice(1)) : reply.next, throws };
  }
}
