/**
 * Rolls one formula: with `crypto`, from a seed, or with dice that were already thrown.
 * @param {string} formula
 * @param {RollOptions} [settings]
 * @returns {Roll}
 */
export function roll(formula: string, settings?: RollOptions): Roll;
/**
 * Rolls repeats (`6#4d6kh3`) and lists (`1d20+5, 2d6+3`).
 * @param {string} formula
 * @param {RollOptions} [settings]
 * @returns {Roll[]}
 */
export function rollAll(formula: string, settings?: RollOptions): Roll[];
/**
 * The totals of many rolls.
 * @param {string} formula
 * @param {number} count
 * @param {{ seed?: string }} [settings]
 * @returns {Float64Array}
 */
export function sample(formula: string, count: number, settings?: {
    seed?: string;
}): Float64Array;
import type { RollOptions } from './types.js';
import type { Roll } from './types.js';
