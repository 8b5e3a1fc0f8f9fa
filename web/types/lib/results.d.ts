/**
 * Every outcome that any of them has, ascending.
 * @param {ReadonlyArray<Listed>} all
 * @returns {number[]}
 */
export function allOutcomes(all: ReadonlyArray<Listed>): number[];
/**
 * Every result that any of them has: numbers ascending, then the others in the engine's order.
 * @param {ReadonlyArray<Listed>} all
 * @returns {Result[]}
 */
export function allResults(all: ReadonlyArray<Listed>): Result[];
/**
 * The place of a result in a list, or -1.
 * @param {ReadonlyArray<Result>} results
 * @param {Result | undefined} wanted
 */
export function placeOf(results: ReadonlyArray<Result>, wanted: Result | undefined): number;
/**
 * A cell for each of those names, which is empty where this one does not sweep it.
 * @param {Swept} one
 * @param {string[]} names
 */
export function sweptCells({ values }: Swept, names: string[]): (number | "")[];
/** @import { Result } from './types.js' */
/** @typedef {Pick<import('./index.js').Odds, 'results' | 'outcomes' | 'numeric'>} Listed Odds, or an estimate. */
/** @typedef {{ values?: Record<string, number> }} Swept A roll, odds or a strategy. */
/** The method of `Odds` for each kind of chance that a user can name. */
export const METHODS: {
    readonly exactly: "exactly";
    readonly 'at-least': "atLeast";
    readonly 'at-most': "atMost";
};
export function isTest({ results }: Listed): boolean;
export function resultKey(result: Result | undefined): string;
export function resultCell(result: Result): string | number;
export function sweptNames(all: ReadonlyArray<Swept>): string[];
export function valuesText(values?: Swept["values"]): string;
/**
 * Odds, or an estimate.
 */
export type Listed = Pick<import("./index.js").Odds, "results" | "outcomes" | "numeric">;
/**
 * A roll, odds or a strategy.
 */
export type Swept = {
    values?: Record<string, number>;
};
import type { Result } from './types.js';
