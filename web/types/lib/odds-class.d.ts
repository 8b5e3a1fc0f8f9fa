/**
 * How many of the numbers come before the first for which `isPast` holds. It must hold for all after that one too.
 * @param {ArrayLike<number>} numbers
 * @param {(number: number) => boolean} isPast
 */
export function countBefore(numbers: ArrayLike<number>, isPast: (number: number) => boolean): number;
/**
 * Gives the methods back to odds that were posted, cloned, or read from JSON.
 * @param {OddsData | OddsJson} saved
 * @returns {Odds}
 */
export function restoreOdds(saved: OddsData | OddsJson): Odds;
export function percentilesOf(data: Pick<OddsData, "outcomes" | "chancesAtMost">): {
    [k: string]: number;
};
declare const Odds_base: new (data: Omit<OddsData, "weights">, readWeights?: () => bigint[]) => Omit<OddsData, "parts"> & {
    parts: Odds[];
};
/** The exact distribution of a formula. Its methods only look up or add what the engine computed. */
export class Odds extends Odds_base {
    /**
     * @param {Result} result
     * @returns {number}
     */
    exactly(result: Result): number;
    /**
     * @param {number} outcome
     * @returns {number}
     */
    atLeast(outcome: number): number;
    /**
     * @param {number} outcome
     * @returns {number}
     */
    atMost(outcome: number): number;
    /**
     * The chance of a total from `low` to `high`, both included. It is right however small it is.
     * @param {number} low
     * @param {number} high
     * @returns {number}
     */
    between(low: number, high: number): number;
    /**
     * The least outcome whose `atMost` reaches `chance`, else the greatest.
     * @param {number} chance
     * @returns {number}
     */
    quantile(chance: number): number;
    /**
     * The least and the greatest outcome that are left when a chance under `tail` is cut from each end.
     * @param {number} [tail]
     * @returns {[low: number, high: number]}
     */
    range(tail?: number): [low: number, high: number];
    /**
     * One of those chances as a fraction in lowest terms.
     * @param {ChanceKind} kind
     * @param {Result} outcome
     * @param {number} [high] Only for 'between'.
     * @returns {Fraction}
     */
    fraction(kind: ChanceKind, outcome: Result, high?: number): Fraction;
    /**
     * Whether a chance is over 0, even where it rounds to 0 or only unresolved rolls have it. Null if that is not known.
     * @param {ChanceKind} kind
     * @param {Result} outcome
     * @param {number} [high]
     * @returns {boolean | null}
     */
    possible(kind: ChanceKind, outcome: Result, high?: number): boolean | null;
    /**
     * Whether a chance is 1, and does not just round to 1. Unresolved rolls count too. Null if that is not known.
     * @param {ChanceKind} kind
     * @param {Result} outcome
     * @param {number} [high]
     * @returns {boolean | null}
     */
    certain(kind: ChanceKind, outcome: Result, high?: number): boolean | null;
    /**
     * How to play the formula's choices so as to get these odds. It is worked out when this is called.
     * @returns {Strategy}
     */
    strategy(): Strategy;
    /**
     * What `JSON.stringify` writes, and `restoreOdds` reads. Big integers become decimal text.
     * @returns {OddsJson}
     */
    toJSON(): OddsJson;
}
import type { OddsData } from './types.js';
import type { OddsJson } from './types.js';
import type { Result } from './types.js';
import type { ChanceKind } from './types.js';
import type { Fraction } from './types.js';
import type { Strategy } from './types.js';
export {};
