import { counted } from '../shared/format.js';
import { attempt, InputError } from '../shared/problem.js';
import { readSource } from '../shared/source.js';
import { isHashed, runJob } from './jobs.js';

/** @import { Face } from '../../lib/types.js' */
/** @import { Job, Secrets } from './jobs.js' */

/**
 * One job, from its first roll to its result. It alone holds the rolls of a secret: dropping it clears them.
 *
 * A roll can be taken back only until a draw has used it, whether that draw gave a result or was rejected. Otherwise
 * whoever disliked the outcome could replace the last roll, and try again.
 */
export class Run {
  #secrets;
  /** The user has said that a list of rolls to hash is complete. */
  #finished = false;
  /** @type {string | undefined} Why the rolls of a secret can't be random, until the user goes on anyway. */
  #doubt;

  /**
   * @param {Secrets | undefined} secrets
   * @param {Job} job
   * @param {Face[]} faces
   * @param {number} settled
   */
  constructor(secrets, job, faces = [], settled = 0) {
    this.#secrets = secrets;
    this.job = job;
    this.source = readSource(job.die);
    this.faces = faces;
    /** How many of the first rolls a rejected draw, or a raffle's earlier places, have used. */
    this.settled = settled;
    this.draw = this.#drawFrom(faces);
    /** How many rolls the job takes if no draw is rejected. */
    this.fewest = rollsNeeded(faces.length === 0 ? this.draw : runJob(secrets, job, []));
  }

  /** It has all its rolls, and takes no more. */
  get closed() {
    return this.draw.done && (this.#finished || !isHashed(this.job));
  }

  /** What looks wrong with the rolls of a secret, once they are all there. The result waits for the user's word. */
  get doubt() {
    return this.closed ? this.#doubt : undefined;
  }

  /** The result, once there is one. It never changes after that. */
  get drawn() {
    return this.draw.done && this.closed && !this.#doubt ? this.draw.value : undefined;
  }

  /** How many of the last rolls can be taken back. */
  get undoable() {
    return this.closed ? 0 : this.faces.length - this.settled;
  }

  /** @param {Face[]} more */
  add(more) {
    if (this.closed) throw new InputError('The result is final, and needs no more rolls.');
    const needed = rollsNeeded(this.draw);
    this.#setFaces(this.faces.concat(more));
    const { done, rollsSettled, lastRejection } = this.draw;
    // If enough rolls came and there is no result, a draw was rejected. Debiasing does not say at which roll.
    const rejectedAt = !done && more.length >= needed ? (lastRejection?.roll ?? this.faces.length) : this.settled;
    this.settled = rollsSettled ?? rejectedAt;
  }

  /** @param {number} count */
  takeBack(count) {
    if (count > this.undoable) {
      throw new InputError(`A draw has used the last ${counted(count, this.source.unit)}, which must stay.`);
    }
    this.#setFaces(this.faces.slice(0, this.faces.length - count));
  }

  /** Declares that the rolls to hash are all there, if they are enough. */
  finish() {
    this.#finished = this.draw.done;
  }

  /** Makes the secret from rolls that can't be random. */
  goOnAnyway() {
    this.#doubt = undefined;
  }

  /** @param {Face[]} faces */
  #setFaces(faces) {
    this.draw = this.#drawFrom(faces);
    this.faces = faces;
  }

  /** @param {Face[]} faces */
  #drawFrom(faces) {
    const { value, problem } = attempt(() => runJob(this.#secrets, this.job, faces));
    if (problem && problem.hint !== 'anyway') throw new InputError(problem.message);
    this.#doubt = problem?.message;
    return value ?? runJob(this.#secrets, this.job, faces, true);
  }
}

/** @param {ReturnType<typeof runJob>} draw */
const rollsNeeded = (draw) => (draw.done ? 0 : draw.atLeast);
