import { pause, SLICE_MS } from '../shared/pause.js';

/** @import { AddStep, DieFacts, DrawStep, Face, Pool, PoolMethod } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */

/** @typedef {{ die: DieFacts, face: Face }} Shown */
/** @typedef {AddStep | DrawStep | { kind: 'many' | 'undo', count: number, after: Pool }} Step */
/** @typedef {{ to: DieFacts, method: PoolMethod }} Target */

const MOST_STEPS = 200;

/** One pool, with what went in, what came out and the steps between. */
export class Session {
  /** @type {Shown[]} */
  rolls = [];
  /** @type {Shown[]} */
  results = [];
  /** @type {Step[]} The latest only. */
  steps = [];
  stepCount = 0;
  /** @type {Step['kind'] | 'used' | undefined} What last happened. `used`: a roll could not be taken back. */
  status;
  /** Rolls are still being fed in, between paints. */
  busy = false;
  closed = false;
  /** How many results the user's last action gave. One roll of a large die can give several. */
  fresh = 0;
  #onResult;
  #onProgress;

  /**
   * @param {Engine} radice
   * @param {(result: Shown) => void} onResult
   * @param {() => void} onProgress
   */
  constructor(radice, onResult, onProgress) {
    this.converter = radice.converter();
    this.#onResult = onResult;
    this.#onProgress = onProgress;
  }

  /** @param {Step | null} step */
  #record(step) {
    if (!step) return;
    this.status = step.kind;
    this.stepCount += 1;
    if (this.steps.push(step) > MOST_STEPS) this.steps.shift();
  }

  get #pool() {
    return { value: this.converter.value, range: this.converter.range };
  }

  /**
   * Adds all the rolls or, past the pool's limit, none.
   * @param {DieFacts} die
   * @param {Face[]} faces
   */
  add(die, faces) {
    this.fresh = 0;
    if (faces.length <= MOST_STEPS / 2 && this.converter.bits + faces.length * die.bits < 10_000) {
      for (const face of faces) this.#addOne(die, face);
      return;
    }
    this.converter.addAll(die.name, faces);
    for (const face of faces) this.rolls.push({ die, face });
    this.#record({ kind: 'many', count: faces.length, after: this.#pool });
  }

  /**
   * @param {DieFacts} die
   * @param {Face} face
   */
  #addOne(die, face) {
    this.converter.add(die.name, face);
    this.rolls.push({ die, face });
    this.#record(this.converter.lastStep);
  }

  /**
   * @param {Target} target
   * @returns {'drawn' | 'rejected' | 'short' | 'held'}
   */
  #draw({ to, method }) {
    const drawn = this.converter.draw(to.name, { method });
    const step = /** @type {DrawStep} */ (this.converter.lastStep);
    if (step.kind === 'drawn' || step.kind === 'rejected') this.#record(step);
    if (drawn.done) {
      const result = { die: to, face: drawn.value };
      this.results.push(result);
      this.fresh += 1;
      this.#onResult(result);
    }
    return step.kind;
  }

  /** @param {Target} target */
  drawOne(target) {
    this.fresh = 0;
    this.status = this.#draw(target);
  }

  /**
   * Draws all that the method allows, before the first roll and after each, exactly as `convert` does.
   * @param {DieFacts} die
   * @param {Face[]} faces
   * @param {Target} target
   */
  *#feeding(die, faces, target) {
    while (this.#draw(target) === 'drawn') yield;
    for (const face of faces) {
      this.#addOne(die, face);
      do yield;
      while (this.#draw(target) === 'drawn');
    }
  }

  /**
   * The first slice runs at once, so a die that the engine refuses is thrown to the caller.
   * @param {DieFacts} die
   * @param {Face[]} faces
   * @param {Target} target
   */
  feed(die, faces, target) {
    this.fresh = 0;
    const work = this.#feeding(die, faces, target);
    const slice = () => {
      const deadline = performance.now() + SLICE_MS;
      this.busy = false;
      while (!this.closed && !work.next().done) {
        if (performance.now() < deadline) continue;
        this.busy = true;
        pause().then(slice);
        break;
      }
      this.#onProgress();
    };
    slice();
  }

  undo() {
    this.fresh = 0;
    if (this.converter.undoable === 0) {
      this.status = 'used';
      return;
    }
    this.converter.undo();
    this.rolls.pop();
    this.#record({ kind: 'undo', count: 1, after: this.#pool });
  }
}
