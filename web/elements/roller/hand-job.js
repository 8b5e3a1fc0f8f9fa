// A roll by hand as plain data: the pool that it began with, its formulas, and the faces thrown so far. All else is
// found by playing those faces again, so a reload, a refused entry and a throw taken back need no code of their own.

import { counted, faceText } from '../shared/format.js';
import { parseList } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';
import { optionsOf } from './request.js';

/** @import { DieFacts, HandStep, Roll, SavedHand } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Written } from './request.js' */

/** @typedef {{ dice: string[], percentile: 'digits' | 'fewest' }} Owned */
/** @typedef {{ name: string, character: string, formulas: string[], written?: Written, comment: string, faces: number[] }} Job */
/** @typedef {{ die: string, face: string }} Throw */

export class Replay {
  /** @type {Roll[]} Those that are finished. */
  rolls = [];
  /** @type {Throw[]} */
  throws = [];
  /** @type {number[]} */
  faces = [];
  /** @type {DieFacts | undefined} The die to throw. There is none once every formula is rolled. */
  next;
  hand;
  #radice;
  #job;

  /**
   * @param {Engine} radice
   * @param {Owned} owned
   * @param {SavedHand | null} saved What `hand.save()` gave before the job began, or null for an empty pool.
   * @param {Job} job
   */
  constructor(radice, owned, saved, job) {
    this.#radice = radice;
    this.#job = job;
    this.hand = radice.hand({ ...owned, saved: saved ?? undefined });
    const { written, formulas } = job;
    this.#advance(written ? this.hand.start(written.formula, optionsOf(written)) : this.hand.start(formulas[0]));
    for (const face of job.faces) this.enter(face);
  }

  /** @param {HandStep} first */
  #advance(first) {
    const { formulas, comment } = this.#job;
    let step = first;
    this.next = undefined;
    while (step.done) {
      this.rolls.push({ ...step.value, comment: step.value.comment || comment });
      if (this.rolls.length === formulas.length) return;
      step = this.hand.start(formulas[this.rolls.length]);
    }
    this.next = this.#radice.die(step.next);
  }

  /** The die to throw, where the user has given a face for it. */
  #wanted() {
    if (this.next) return this.next;
    const needed = counted(this.faces.length - this.#job.faces.length, 'more throw');
    throw new InputError(`This roll needs only ${needed}, so none of these were added. Delete the rest.`);
  }

  /** @param {number} face */
  enter(face) {
    const die = this.#wanted();
    const step = this.hand.enter(face);
    this.faces.push(face);
    this.throws.push({ die: die.name, face: faceText(die, face) });
    this.#advance(step);
  }

  /**
   * Enters all the throws that text holds, if they are of one die. The reader takes `351` for three throws of a d6.
   * @param {string} text
   */
  #enterAlike(text) {
    const { name } = this.#wanted();
    for (const face of this.#radice.read({ die: name, rolls: text }).faces) {
      const die = this.#wanted();
      if (die.name !== name) {
        throw new InputError(
          `After your ${name} comes your ${die.name}. Put the throws on one line, with spaces between them.`,
        );
      }
      this.enter(Number(face));
    }
  }

  /**
   * Enters several throws. Plain numbers on one line may be of different dice, in the order that they are asked for.
   * @param {string} text
   */
  enterText(text) {
    const pieces = /^[\d+\-− ,]+$/.test(text.trim()) ? parseList(text) : [text];
    pieces.forEach((piece, place) => {
      const die = this.#wanted();
      const { problem } = attempt(() => this.#radice.read({ die: die.name, rolls: piece }));
      if (problem && pieces.length > 1) {
        throw new InputError(
          `Throw ${place + 1} of these is for your ${die.name}, which can’t show ${piece}. None were added.`,
        );
      }
      this.#enterAlike(piece);
    });
  }
}
