/**
 * The exact distribution of a formula's total.
 * @param {string} formula
 * @param {OddsOptions} [settings]
 * @returns {Odds}
 */
export function odds(formula: string, settings?: OddsOptions): Odds;
/**
 * Gives the methods back to odds that a worker posted.
 * @param {OddsData} data
 * @returns {Odds}
 */
export function restoreOdds(data: OddsData): Odds;
/**
 * The chances that one formula's total is greater than, equal to and less than another's.
 * @param {string} first
 * @param {string} second
 * @param {OddsOptions} [settings]
 * @returns {Comparison}
 */
export function compare(first: string, second: string, settings?: OddsOptions): Comparison;
declare const Odds_base: new (data: OddsData) => OddsData;
/** The exact distribution of a formula. Its methods only look up what the engine computed. */
export class Odds extends Odds_base {
    /** @param {number} outcome */
    exactly(outcome: number): number;
    /** @param {number} outcome */
    atLeast(outcome: number): number;
    /** @param {number} outcome */
    atMost(outcome: number): number;
    /**
     * The least outcome whose `atMost` reaches `chance`, else the greatest.
     * @param {number} chance
     */
    quantile(chance: number): number;
    /**
     * One of those chances as a fraction in lowest terms.
     * @param {'exactly' | 'atLeast' | 'atMost'} kind
     * @param {number} outcome
     * @returns {Fraction}
     */
    fraction(kind: "exactly" | "atLeast" | "atMost", outcome: number): Fraction;
}
import type { OddsOptions } from './types.js';
import type { OddsData } from './types.js';
import type { Comparison } from './types.js';
import type { Fraction } from './types.js';
export {};
