/** @import { Face } from '../../lib/types.js' */
/** @import { Job, Secrets } from './jobs.js' */
/**
 * One job, from its first roll to its result. It alone holds the rolls of a secret: dropping it clears them.
 *
 * A roll can be taken back only until a draw has used it, whether that draw gave a result or was rejected. Otherwise
 * whoever disliked the outcome could replace the last roll, and try again.
 */
export class Run {
    /**
     * @param {Secrets | undefined} secrets
     * @param {Job} job
     * @param {Face[]} faces
     * @param {number} settled
     */
    constructor(secrets: Secrets | undefined, job: Job, faces?: Face[], settled?: number);
    job: Job;
    source: import("../shared/source.js").ShownSource;
    faces: Face[];
    /** How many of the first rolls a rejected draw, or a raffle's earlier places, have used. */
    settled: number;
    draw: import("../../lib/types.js").Draw<import("../../lib/records/job.js").Drawn>;
    /** How many rolls the job takes if no draw is rejected. */
    fewest: number;
    /** It has all its rolls, and takes no more. */
    get closed(): boolean;
    /** What looks wrong with the rolls of a secret, once they are all there. The result waits for the user's word. */
    get doubt(): string | undefined;
    /** The result, once there is one. It never changes after that. */
    get drawn(): import("../../lib/records/job.js").Drawn | undefined;
    /** How many of the last rolls can be taken back. */
    get undoable(): number;
    /** @param {Face[]} more */
    add(more: Face[]): void;
    /** @param {number} count */
    takeBack(count: number): void;
    /** Declares that the rolls to hash are all there, if they are enough. */
    finish(): void;
    /** Makes the secret from rolls that can't be random. */
    goOnAnyway(): void;
    #private;
}
import type { Job } from './jobs.js';
import type { Face } from '../../lib/types.js';
import type { Secrets } from './jobs.js';
