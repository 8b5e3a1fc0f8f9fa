/**
 * With thousands separators. Every digit is kept.
 * @param {number | bigint | string} value
 */
export function grouped(value: number | bigint | string): string;
/**
 * Rounded to so many places or, if that would leave a single digit, to three figures.
 * @param {number} value
 */
export function decimal(value: number, places?: number): string;
/**
 * Only the impossible reads 0%, and only the certain 100%.
 * @param {number} chance
 */
export function percent(chance: number): string;
/** @param {number} chance */
export function oneIn(chance: number): string;
/**
 * What a play is worth on average, or how much less than another. Means under 10 need more places to be told apart.
 * @param {number} amount
 * @param {ReadonlyArray<{ mean: number }>} [options] Those of the choice, whose means then all have the same places.
 */
export function worthText(amount: number, options?: ReadonlyArray<{
    mean: number;
}>): string;
export { faceText } from "../../lib/face-text.js";
export function fractionText({ numerator, denominator }: Fraction): string;
export function counted(count: number | bigint, one: string, many?: string): string;
export function shortened(text: string, most: number): string;
import type { Fraction } from '../../lib/types.js';
