/**
 * The exact distribution of a formula's result.
 * @param {string} formula
 * @param {OddsOptions} [settings]
 * @returns {Odds}
 */
export function odds(formula: string, settings?: OddsOptions): Odds;
/**
 * The odds of each roll that `rollAll` would make: of a list, a repeat or a sweep.
 * @param {string} formula
 * @param {OddsOptions} [settings]
 * @returns {Odds[]}
 */
export function oddsAll(formula: string, settings?: OddsOptions): Odds[];
/**
 * The chances that one formula's total is greater than, equal to and less than another's.
 * @param {string} first
 * @param {string} second
 * @param {OddsOptions} [settings]
 * @returns {Comparison}
 */
export function compare(first: string, second: string, settings?: OddsOptions): Comparison;
export { restoreOdds } from "./odds-class.js";
export { Odds };
/**
 * cpp/bindings/odds.cpp describes these.
 */
export type DistributionReply = {
    numbers: Float64Array;
    bigs: Int8Array[];
    weights: Uint32Array;
    results?: Result[];
    name?: string;
};
/**
 * cpp/bindings/odds.cpp describes these.
 */
export type OddsReply = DistributionReply & {
    parts?: DistributionReply[];
    values?: Record<string, number>;
};
/**
 * cpp/bindings/odds.cpp describes these.
 */
export type FormulaReply = {
    formula: string;
    reading: string;
    comment?: string;
    notes?: Note[];
    repeats?: number;
    chooses?: true;
    loop?: OddsData["loop"];
    each: OddsReply[];
};
import type { OddsOptions } from './types.js';
import { Odds } from './odds-class.js';
import type { Comparison } from './types.js';
import type { Result } from './types.js';
import type { Note } from './types.js';
import type { OddsData } from './types.js';
