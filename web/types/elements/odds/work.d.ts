export class Work {
    /**
     * @param {import('lit').ReactiveControllerHost & HTMLElement} host
     * @param {Reading} reading
     */
    constructor(host: import("lit").ReactiveControllerHost & HTMLElement, reading: Reading);
    /** @type {Answer | undefined} What is to be shown. It is a new object whenever it changes. */
    answer: Answer | undefined;
    /** @type {'exact' | 'estimating' | 'done' | 'stopped'} */
    state: "exact" | "estimating" | "done" | "stopped";
    /** When the present run began. */
    since: number;
    get running(): boolean;
    /** The fewest rolls that any of its estimates rests on, or 0 if it has none. */
    get rolls(): number;
    /** @returns {Failure[] | undefined} Why exact odds were refused. Nothing if the work on them never came to its end. */
    get refusals(): Failure[] | undefined;
    /** Whether an estimate could take the place of odds that are refused, stopped or slow. A program can only be run exactly. */
    get estimable(): boolean;
    /**
     * Starts what is due. Call it before each render.
     * @param {JobOptions} limits
     * @param {boolean} allowed The user has asked for an estimate wherever odds are refused.
     */
    advance(limits: JobOptions, allowed: boolean): void;
    /** Starts an estimate, or sharpens the one that there is. */
    estimate(): void;
    /** Tries for the exact odds again, after a stop. */
    resume(): void;
    stop(): void;
    discard(): void;
    #private;
}
/**
 * Without a formula, the problem's place is in the text.
 */
export type Failure = {
    problem: Problem;
    formula?: string;
};
/**
 * `all` has the odds of each roll that has some.
 */
export type Answer = {
    all: Odds[];
    failures: Failure[];
};
import type { JobOptions } from '../worker/odds-job.js';
import type { Reading } from './field.js';
import type { Problem } from '../shared/problem.js';
import type { Odds } from '../../lib/index.js';
