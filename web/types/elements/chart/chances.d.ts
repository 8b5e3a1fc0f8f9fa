/**
 * A double rounds the tails of 1000d6 to 0 and 1. They are kept just inside, so that neither is called certain.
 * @param {number} chance
 * @param {{ possible: boolean, certain: boolean | null }} facts Null where it is not known.
 */
export function truthful(chance: number, { possible, certain }: {
    possible: boolean;
    certain: boolean | null;
}): number;
/**
 * Such as "13.89%" or, for an estimate, "13.9% ± 0.2%". An estimate is never 0% or 100%: a result that never came may yet.
 * @param {Chance} chance
 */
export function chanceText(chance: Chance): string;
/**
 * The chance of a result among all rolls, leaving out what the unresolved ones may add.
 * @param {Odds} odds
 * @param {Mode} mode Words and tuples have no order, so they take only `exactly`.
 * @param {Result} result
 */
export function chanceOf(odds: Odds, mode: Mode, result: Result): number;
/**
 * The chance of a result with its bounds, ready to print.
 * @param {Odds} odds
 * @param {Mode} mode
 * @param {Result} result
 * @returns {Chance}
 */
export function chanceAt(odds: Odds, mode: Mode, result: Result): Chance;
/**
 * The same for the result at a place in `odds.results`, which saves looking for it among thousands of tuples.
 * @param {Odds} odds
 * @param {number} place
 * @returns {Chance}
 */
export function chanceInPlace(odds: Odds, place: number): Chance;
/** @import { Odds } from '../../lib/index.js' */
/** @import { Estimate, Result } from '../../lib/types.js' */
/** @typedef {import('../shared/chance.js').Chance & { margin?: number }} Chance With a margin, it is an estimate. */
/** @typedef {'exactly' | 'at-least' | 'at-most'} Mode */
/** @type {Record<Mode, string>} */
export const MODES: Record<Mode, string>;
export function lowerBound(values: ArrayLike<number>, value: number): number;
export function estimateOf(odds: Odds): Estimate | undefined;
export function unresolvedOf(odds: Odds): number;
export function boundsOf({ value, margin }: Chance): [low: number, high: number];
export function mostlyUnresolved(odds: Odds): boolean;
export function hasStatistics(odds: Odds): boolean;
/** An unresolved share under this changes no percentage that is printed with two decimals. */
export const NEGLIGIBLE: 0.00005;
/**
 * With a margin, it is an estimate.
 */
export type Chance = import("../shared/chance.js").Chance & {
    margin?: number;
};
export type Mode = "exactly" | "at-least" | "at-most";
import type { Odds } from '../../lib/index.js';
import type { Result } from '../../lib/types.js';
import type { Estimate } from '../../lib/types.js';
