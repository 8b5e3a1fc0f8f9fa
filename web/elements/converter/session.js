import { radice } from '../../lib/api.js';
import { grouped } from '../shared/format.js';
import { attempt, InputError } from '../shared/problem.js';
import { readSource } from '../shared/source.js';
import { unpackFaces } from '../shared/store.js';
import { appended, areRuns, countOf, facesOf, sliced } from './runs.js';
import { addedAtOnce, explain, reshuffled, tookBack } from './working.js';

/** @import { DieFacts, DrawStep, Face, PoolMethod } from '../../lib/types.js' */
/** @import { Run } from './runs.js' */
/** @import { Explained } from './working.js' */
/** @typedef {ReturnType<typeof radice.converter>} Converter */
/** @typedef {ReturnType<Converter['drawAll']>} Drawn */
/** @typedef {{ to: DieFacts, method: PoolMethod }} Target */

/**
 * All that a session is, as the device stores it.
 * @typedef {object} SessionData
 * @property {ReturnType<Converter['save']> | null} pool
 * @property {Run[]} rolls
 * @property {number} waiting So many of the last rolls are not in the pool yet.
 * @property {number} deckStart How many cards had been entered at the last reshuffle.
 * @property {Run[]} results
 * @property {Explained[]} steps The latest only.
 * @property {number} stepCount
 */

/** @type {SessionData} */
export const NO_SESSION = { pool: null, rolls: [], waiting: 0, deckStart: 0, results: [], steps: [], stepCount: 0 };

const MOST_STEPS = 200;
/** Up to so many rolls at once are each a step of the working. */
const MOST_SPELLED_OUT = 100;
/** Each draw costs time in proportion to the pool's size, so rolls that would take it past this wait their turn. */
const MOST_POOL_BITS = 10_000;
/** While rolls wait, a draw needs this much to spare in the pool, which makes a rejection unheard of. */
const SPARE_BITS = 256;
/** A pool with less to spare takes in waiting rolls until it has this much. */
const REFILL_BITS = 2048;
/** Of rolls, and of results. */
const MOST_KEPT = 3_000_000;

/**
 * One pool, with what went in, what came out and the steps between. A session is made from its data for each action,
 * and the data is never changed in place. So an action that throws halfway has changed nothing.
 */
export class Session {
  /** @type {{ die: string, value: Face }[]} The results that this object has drawn. */
  fresh = [];
  #data;

  /** @param {SessionData} data */
  constructor(data) {
    this.#data = { ...data };
    this.converter = radice.converter(data.pool ? { saved: data.pool } : {});
  }

  /**
   * Whether stored data is a session whose lists agree with its pool.
   * @param {any} data
   */
  static isValid(data) {
    const { rolls, waiting, deckStart, results, steps, stepCount } = data;
    const isStep = (/** @type {unknown[]} */ step) => step.length > 1 && step.every((line) => typeof line === 'string');
    if (!areRuns(rolls) || !areRuns(results) || !steps.every(isStep)) return false;
    if (![waiting, deckStart, stepCount].every((count) => Number.isSafeInteger(count) && count >= 0)) return false;
    const { converter } = new Session(data);
    const named = attempt(() => [...rolls, ...results].map(({ die }) => readSource(die))).value;
    return (
      named !== undefined && converter.rolls + waiting === countOf(rolls) && converter.results === countOf(results)
    );
  }

  /** @returns {SessionData} */
  save() {
    return { ...this.#data, pool: this.converter.save() };
  }

  /** How many of the last rolls no draw has used. */
  get undoable() {
    return this.converter.undoable + this.#data.waiting;
  }

  /** The rolls that are not in the pool yet, oldest first. */
  #queue() {
    const { rolls, waiting } = this.#data;
    return sliced(rolls, countOf(rolls) - waiting).map(({ die, faces }) => ({ die, faces, taken: 0 }));
  }

  /** The bits in the pool, and about how many are in the rolls that wait. */
  get bits() {
    return this.#queue().reduce(
      (bits, { die, faces }) => bits + faces.length * this.#bitsInRoll(die),
      this.converter.bits,
    );
  }

  /**
   * On average, for a handful or a deck.
   * @param {string} source
   */
  #bitsInRoll(source) {
    const { bits, dice, cards } = radice.source(source);
    return bits / (dice.length + cards.length);
  }

  /**
   * @param {Explained[]} steps
   * @param {number} count Of all the steps that were taken, of which `steps` are the last.
   */
  #record(steps, count = steps.length) {
    const earlier = count > steps.length ? [] : this.#data.steps;
    this.#data.steps = [...earlier, ...steps].slice(-MOST_STEPS);
    this.#data.stepCount += count;
  }

  /**
   * @param {string} source
   * @param {ReadonlyArray<Face>} faces
   */
  #list(source, faces) {
    if (countOf(this.#data.rolls) + faces.length > MOST_KEPT) throw tooMany('rolls');
    this.#data.rolls = appended(this.#data.rolls, source, faces);
  }

  /**
   * @param {string} source
   * @param {ReadonlyArray<Face>} faces
   */
  add(source, faces) {
    const fits = this.converter.bits + faces.length * this.#bitsInRoll(source) <= MOST_POOL_BITS;
    if (fits && this.#data.waiting === 0) this.#pour(source, faces);
    else this.#data.waiting += faces.length;
    this.#list(source, faces);
  }

  /**
   * @param {string} source
   * @param {ReadonlyArray<Face>} faces
   */
  #pour(source, faces) {
    const { converter } = this;
    if (faces.length > MOST_SPELLED_OUT) return this.#pourAtOnce(source, faces);
    const { cards } = readSource(source);
    for (const face of faces) {
      converter.add(source, face);
      if (converter.lastStep) this.#record([explain(converter.lastStep, cards)]);
    }
  }

  /**
   * Adds rolls to the pool as one step of the working.
   * @param {string} source
   * @param {ReadonlyArray<Face>} faces
   */
  #pourAtOnce(source, faces) {
    this.converter.addAll(source, faces);
    this.#record([addedAtOnce(faces.length, this.converter)]);
  }

  /** @param {number} count At most `undoable`. */
  takeBack(count) {
    const { rolls, waiting } = this.#data;
    if (count > waiting) {
      this.converter.undo(count - waiting);
      this.#record([tookBack(count - waiting, this.converter)]);
    }
    this.#data.waiting = Math.max(0, waiting - count);
    this.#data.rolls = sliced(rolls, 0, countOf(rolls) - count);
  }

  /** Starts a fresh deck before this one is used up. The rolls so far can then no longer be taken back. */
  reshuffle() {
    if (this.#data.waiting > 0) {
      throw new InputError('Some cards of a long list are not in the pool yet. Press Convert all, and then reshuffle.');
    }
    this.converter.reshuffle();
    this.#data.deckStart = facesOf(this.#data.rolls, 'cards').length;
    this.#record([reshuffled(this.converter)]);
  }

  /**
   * Moves waiting rolls into the pool, if it is too low for the next draw. Only the range decides this, never the value.
   * @param {DieFacts} to
   * @param {(Run & { taken: number })[]} queue
   */
  #refill(to, queue) {
    if (this.converter.bits >= to.bits + SPARE_BITS) return;
    while (queue.length > 0 && this.converter.bits < to.bits + REFILL_BITS) {
      const [run] = queue;
      const wanted = Math.ceil((to.bits + REFILL_BITS - this.converter.bits) / this.#bitsInRoll(run.die));
      const faces = unpackFaces(run.faces.slice(run.taken, run.taken + wanted));
      this.#pourAtOnce(run.die, faces);
      this.#data.waiting -= faces.length;
      run.taken += faces.length;
      if (run.taken === run.faces.length) queue.shift();
    }
  }

  /**
   * @param {Target} target
   * @returns {DrawStep['kind']}
   */
  drawOne({ to, method }) {
    this.#refill(to, this.#queue());
    const drawn = this.converter.draw(to.name, { method });
    const step = /** @type {DrawStep} */ (this.converter.lastStep);
    if (step.kind === 'drawn' || step.kind === 'rejected') this.#record([explain(step)]);
    if (drawn.done) this.#keep(to, [drawn.value]);
    return step.kind;
  }

  /**
   * Gives what `drawOne` would, again and again until the method stops. It is quicker, as each call of the engine makes
   * all the draws that are sure to come before the next refill.
   * @param {Target} target
   * @returns {DrawStep['kind']} `drawn` if there was any result, or else why there was none.
   */
  drawAll({ to, method }) {
    if (countOf(this.#data.results) + this.bits / to.bits > MOST_KEPT) throw tooMany('results');
    const queue = this.#queue();
    /** @type {Drawn[]} */
    const batches = [];
    do {
      this.#refill(to, queue);
      const most = Math.max(1, Math.floor((this.converter.bits - SPARE_BITS) / to.bits) - 1);
      // Only the working of the last draws is kept.
      const plan = queue.length > 0 ? { method, most } : { method, steps: MOST_STEPS };
      batches.push(this.#recorded(this.converter.drawAll(to.name, plan)));
    } while (queue.length > 0);
    return this.#outcome(to, batches);
  }

  /**
   * Adds rolls one at a time, and after each draws all that the method allows, as `convert` does.
   * @param {string} source
   * @param {ReadonlyArray<Face>} faces
   * @param {Target} target
   */
  feed(source, faces, target) {
    const { to, method } = target;
    this.drawAll(target);
    this.#list(source, faces);
    if (countOf(this.#data.results) + (faces.length * this.#bitsInRoll(source)) / to.bits > MOST_KEPT)
      throw tooMany('results');
    const fed = this.converter.feed(source, faces, { to: to.name, method, steps: MOST_STEPS });
    return this.#outcome(to, [this.#recorded(fed, readSource(source).cards)]);
  }

  /**
   * How many results `drawAll` gives if no draw is rejected. It must tell nothing of the pool's value, or the user could
   * choose what to draw by it. So it draws from a pool of the same range with the highest value, which is never rejected.
   * @param {Target} target
   * @returns {{ count: number, exact: boolean }} While a long list waits, the count is estimated from its bits.
   */
  forecast({ to, method }) {
    if (this.#data.waiting > 0) return { count: Math.floor(this.bits / to.bits), exact: false };
    const saved = this.converter.save();
    const state = { ...saved.state, value: (this.converter.range - 1n).toString(16) };
    const { results } = radice.converter({ saved: { ...saved, state } }).drawAll(to.name, { method });
    return { count: results.length, exact: true };
  }

  /**
   * Adds the steps of some draws to the working.
   * @param {Drawn} drawn
   * @param {string[]} [cards]
   */
  #recorded(drawn, cards) {
    this.#record(
      drawn.steps.map((step) => explain(step, cards)),
      drawn.stepCount,
    );
    return drawn;
  }

  /**
   * Keeps the results of some draws, and says what came of them.
   * @param {DieFacts} to
   * @param {Drawn[]} batches
   * @returns {DrawStep['kind']}
   */
  #outcome(to, batches) {
    this.#keep(
      to,
      batches.flatMap(({ results }) => results),
    );
    if (this.fresh.length > 0) return 'drawn';
    if (batches.some(({ rejections }) => rejections > 0)) return 'rejected';
    return this.converter.range < to.sides ? 'short' : 'held';
  }

  /**
   * @param {DieFacts} to
   * @param {ReadonlyArray<Face>} results
   */
  #keep(to, results) {
    this.#data.results = appended(this.#data.results, to.name, results);
    for (const value of results) this.fresh.push({ die: to.name, value });
  }
}

/** @param {string} things */
const tooMany = (things) =>
  new InputError(`This page keeps at most ${grouped(MOST_KEPT)} ${things}. For more, use the radice command.`);
