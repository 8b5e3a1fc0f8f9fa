/** @import { DieFacts, Face, Fraction } from '../../lib/types.js' */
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
 * A face as it is printed on its die.
 * @param {Pick<DieFacts, 'name'>} die
 * @param {Face} face
 */
export function faceText({ name }: Pick<DieFacts, "name">, face: Face): string;
export function fractionText({ numerator, denominator }: Fraction): string;
export function counted(count: number | bigint, one: string, many?: string): string;
export function shortened(text: string, most: number): string;
import type { DieFacts } from '../../lib/types.js';
import type { Face } from '../../lib/types.js';
import type { Fraction } from '../../lib/types.js';
