/** @import { AddStep, Die, DrawStep, Face, Pool, PoolDraw, PoolMethod, ReadRolls, Rolls } from './types.js' */
import { choice, options } from './check.js';
import { faceType, packDie, packFace, packRolls, unpackFaces } from './dice.js';
import { call, fromHex } from './engine.js';
import { RadiceError } from './error.js';

/** @type {PoolMethod[]} */
const METHODS = ['thrifty', 'classic'];

/**
 * @param {{ value: string, range: string }} hex
 * @returns {Pool}
 */
const poolOf = ({ value, range }) => ({ value: fromHex(value), range: fromHex(range) });

/** A pool that takes any dice, one roll at a time, and gives results of any die. */
export class Converter {
  #state = { value: '0', range: '1', rolls: 0, results: 0, bitsAdded: 0, bitsDrawn: 0, bits: 0, efficiency: 0 };
  #method;
  /** @type {string[]} The dice of the rolls that no draw has used. */
  #unused = [];
  /** @type {AddStep | DrawStep | null} */
  #lastStep = null;

  /** @param {{ method?: PoolMethod }} [settings] */
  constructor(settings) {
    this.#method = choice(options(settings, ['method']).method, 'method', METHODS);
  }

  get method() {
    return this.#method;
  }

  /** Uniform from 0 to `range` − 1. */
  get value() {
    return fromHex(this.#state.value);
  }

  get range() {
    return fromHex(this.#state.range);
  }

  get bits() {
    return this.#state.bits;
  }

  /** Bits drawn over bits rolled. */
  get efficiency() {
    return this.#state.efficiency;
  }

  /** How many rolls were added. */
  get rolls() {
    return this.#state.rolls;
  }

  /** How many results were drawn. */
  get results() {
    return this.#state.results;
  }

  /** How many rolls `undo` can take back. */
  get undoable() {
    return this.#unused.length;
  }

  /** The working of the last roll added or draw tried. Null after `undo`, or several rolls at once. */
  get lastStep() {
    return this.#lastStep;
  }

  /**
   * @param {Die} die
   * @param {Face | string} face A number, or one face as typed.
   */
  add(die, face) {
    this.#add(die, packFace(face), true);
  }

  /**
   * Adds all of the rolls or, if one is wrong, none.
   * @param {Die} die
   * @param {Rolls} rolls
   * @returns {ReadRolls}
   */
  addAll(die, rolls) {
    return this.#add(die, packRolls(rolls), false);
  }

  /**
   * @param {Die} die
   * @param {ReturnType<typeof packRolls>} rolls
   * @param {boolean} single
   * @returns {ReadRolls}
   */
  #add(die, rolls, single) {
    const reply = call('poolAdd', { state: this.#state, die: packDie(die, 'die'), rolls });
    const faces = unpackFaces(reply, die);
    if (single && faces.length !== 1) {
      throw new RadiceError('invalid', `“face” holds ${faces.length} rolls. Give one, or use addAll.`);
    }
    this.#lastStep =
      faces.length === 1 ? { kind: 'add', ...this.#step(reply), face: faces[0], index: fromHex(reply.index) } : null;
    this.#state = reply.state;
    for (const _ of faces) this.#unused.push(reply.die.name);
    return { faces, notes: reply.notes };
  }

  /** @param {{ die: { name: string, sides: string }, state: { value: string, range: string } }} reply */
  #step({ die, state }) {
    return { die: die.name, sides: fromHex(die.sides), before: poolOf(this.#state), after: poolOf(state) };
  }

  /** Takes back the last roll, if no draw has used it. */
  undo() {
    if (this.#unused.length === 0) {
      const why = 'A draw has used the last roll, and taking it back would bias the results. Go on, or start afresh.';
      throw new RadiceError('invalid', this.rolls === 0 ? 'There is no roll to take back. Add one first.' : why);
    }
    this.#state = call('poolUndo', { state: this.#state, die: this.#unused.at(-1) }).state;
    this.#unused.pop();
    this.#lastStep = null;
  }

  /**
   * Tries to draw one result. A rejection is final: it leaves the pool smaller.
   * @param {Die} die
   * @param {{ method?: PoolMethod }} [settings]
   * @returns {PoolDraw}
   */
  draw(die, settings) {
    const { method = this.#method } = options(settings, ['method']);
    const reply = call('poolDraw', {
      state: this.#state,
      die: packDie(die, 'die'),
      method: choice(method, 'method', METHODS),
    });
    const { kind } = reply;
    const step = { kind, ...this.#step(reply), extra: fromHex(reply.extra) };
    this.#state = reply.state;
    this.#lastStep = step;
    if (kind === 'drawn' || kind === 'rejected') this.#unused = [];
    if (kind !== 'drawn') return { done: false, rejected: kind === 'rejected' };
    const face = faceType(die, fromHex(reply.die.last))(fromHex(reply.face));
    this.#lastStep = { ...step, accepted: poolOf(reply.accepted), index: fromHex(reply.index), face };
    return { done: true, value: face };
  }
}
