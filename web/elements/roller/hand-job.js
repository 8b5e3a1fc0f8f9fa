// A roll by hand as plain data: its request, the dice, and the throws and picks so far. All else is found by playing
// those again from the pool that it began with, so a reload, a refused entry and a step taken back need no code of their own.

import { radice } from '../../lib/api.js';
import { counted, faceText } from '../shared/format.js';
import { parseList } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';
import { optionsOf } from './request.js';

/** @import { DieFacts, HandStep, SavedHand } from '../../lib/types.js' */
/** @import { Request } from './request.js' */

/**
 * @typedef {object} Owned
 * @property {string[]} dice
 * @property {'digits' | 'fewest'} percentile
 * @property {boolean} [tensOnD10] A d10 stands in for the tens die, which the user has not listed.
 */

/** @typedef {number | { pick: number }} Move A face that was thrown, or the place of the option that was taken. */
/** @typedef {{ request: Request, owned: Owned | null, moves: Move[] }} Job `owned` is null where the dice are on screen. */
/** @typedef {{ die: string, face: string }} Throw */

export const TENS_DIE = '00-90';
/** On-screen dice are drawn from a pool that this die fills, which is as fair as rolling each of them. */
const SCREEN_DIE = 'd1000000000';

/** A typed 10 is ten on a tens die, but no tens at all on a d10 marked 1 to 10. */
export class TensDoubt extends InputError {
  message = 'That 10 could be ten on a tens die, or no tens at all on a d10 marked 1 to 10. Which did you throw?';
}

export class Replay {
  /** @type {Throw[]} */
  throws = [];
  /** @type {Move[]} */
  moves = [];
  /** @type {{ text: string, throws: number } | undefined} The last pick, and how many throws came before it. */
  lastPick;
  hand;
  /** @type {HandStep} */
  step;
  #job;

  /**
   * @param {SavedHand | null} saved What `hand.save()` gave before the job began, or null for an empty pool.
   * @param {Job} job
   */
  constructor(saved, job) {
    const { request, owned, moves } = job;
    this.#job = job;
    this.hand = owned
      ? radice.hand({
          dice: owned.tensOnD10 ? [...owned.dice, TENS_DIE] : owned.dice,
          percentile: owned.percentile,
          saved: saved ?? undefined,
        })
      : radice.hand({ dice: [SCREEN_DIE] });
    this.step = this.hand.start(request.formula, optionsOf(request));
    for (const move of moves) {
      if (typeof move === 'number') this.enter(move);
      else this.choose(move.pick);
    }
  }

  /** @returns {DieFacts | undefined} The die to throw, if a throw is what the roll waits for. */
  get next() {
    const { step } = this;
    return step.done || step.choice ? undefined : radice.die(step.next);
  }

  get choice() {
    return this.step.done ? undefined : this.step.choice;
  }

  get wantsTens() {
    return this.next?.name === TENS_DIE;
  }

  get wantsTensOnD10() {
    return this.wantsTens && Boolean(this.#job.owned?.tensOnD10);
  }

  /** The die to throw, where the user has given a face for it. */
  #wanted() {
    const { next } = this;
    if (next) return next;
    const needed = counted(this.moves.length - this.#job.moves.length, 'more throw');
    const until = this.choice ? ' before your next choice' : '';
    throw new InputError(`This roll needs only ${needed}${until}, so none of these were added. Delete the rest.`);
  }

  /** @param {number} face */
  enter(face) {
    const die = this.#wanted();
    this.step = this.hand.enter(face);
    this.moves.push(face);
    this.throws.push({ die: die.name === TENS_DIE ? 'tens' : die.name, face: faceText(die, face) });
  }

  /** @param {number} pick The place of an option of `choice`. */
  choose(pick) {
    const { choice } = this;
    this.step = this.hand.choose(pick);
    this.lastPick = choice && { text: choice.options[pick].text, throws: this.throws.length };
    this.moves.push({ pick });
  }

  /** Where the dice are on screen, throws them up to the next choice or the end. */
  throwScreenDice() {
    while (!this.#job.owned && this.next) this.enter(radice.roll(SCREEN_DIE).total);
  }

  /**
   * @param {string} die
   * @param {string} text
   */
  #read(die, text) {
    return radice.read({ die, rolls: text }).faces.map(Number);
  }

  /**
   * Enters the tens of a d100, as either a tens die or a d10 shows them: `30` and `3` are both three tens. A `37` is
   * the tens and the ones together.
   * @param {string} text
   * @param {'tens' | 'd10' | undefined} marked Which die shows the 10, if the user has said.
   */
  #enterTens(text, marked) {
    const onTensDie = attempt(() => this.#read(TENS_DIE, text)).value;
    const doubtful = this.wantsTensOnD10 && onTensDie?.[0] === 10;
    if (doubtful && !marked) throw new TensDoubt();
    if (onTensDie?.length === 1 && !(doubtful && marked === 'd10')) return this.enter(onTensDie[0]);
    const [tens, ...rest] = this.#read('d10', text);
    this.enter((tens % 10) * 10);
    if (rest.length > 0) this.#enterAlike(rest.map((face) => face % 10).join(' '));
  }

  /**
   * Enters all the throws that text holds, if they are of one die. The reader takes `351` for three throws of a d6.
   * @param {string} text
   */
  #enterAlike(text) {
    const { name } = this.#wanted();
    for (const face of this.#read(name, text)) {
      const die = this.#wanted();
      if (die.name !== name) {
        throw new InputError(
          `After your ${name} comes your ${die.name}. Put the throws on one line, with spaces between them.`,
        );
      }
      this.enter(face);
    }
  }

  /**
   * Enters several throws. Plain numbers on one line may be of different dice, in the order that they are asked for.
   * @param {string} text
   * @param {'tens' | 'd10'} [marked] The answer to a `TensDoubt`.
   */
  enterText(text, marked) {
    const pieces = /^[\d+\-− ,]+$/.test(text.trim()) ? parseList(text) : [text];
    for (const [place, piece] of pieces.entries()) {
      const { name } = this.#wanted();
      if (name === TENS_DIE) this.#enterTens(piece, marked);
      else if (pieces.length === 1 || !attempt(() => this.#read(name, piece)).problem) this.#enterAlike(piece);
      else
        throw new InputError(
          `Throw ${place + 1} of these is for your ${name}, which can’t show ${piece}. None were added.`,
        );
    }
  }
}
