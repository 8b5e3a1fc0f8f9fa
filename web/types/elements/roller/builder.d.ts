/**
 * @param {Sum} sum
 * @param {Dialect} dialect
 */
export function formatSum({ addends, modifier, comment }: Sum, dialect: Dialect): string;
/**
 * @param {Request} request
 * @returns {Sum | undefined} Nothing if the formula is more than a plain sum, or can't be read.
 */
export function readSum(request: Request): Sum | undefined;
/**
 * The dice that the steppers adjust: the last of the size that was pressed last, or else the last of all.
 * @param {Sum} sum
 * @param {number | undefined} sides
 * @returns {Dice | undefined}
 */
export function chosenDice(sum: Sum, sides: number | undefined): Dice | undefined;
/**
 * Adds a die to those of its size. A d20 with advantage already has its dice, so the two buttons work in either order.
 * @param {Sum} sum
 * @param {number} sides
 * @returns {Sum}
 */
export function addDie(sum: Sum, sides: number): Sum;
/**
 * Gives the d20 test advantage or disadvantage, or takes it away. Adds a test if there is none.
 * @param {Sum} sum
 * @param {'kh' | 'kl'} rule
 * @returns {Sum}
 */
export function toggleEdge(sum: Sum, rule: "kh" | "kl"): Sum;
/** @import { Dialect } from '../../lib/types.js' */
/** @import { Request } from './request.js' */
/** @typedef {{ rule: 'kh' | 'kl' | 'dh' | 'dl', amount: number }} Keep */
/** @typedef {{ sign: string, count: number, sides: number, keep?: Keep, label?: string }} Dice */
/** @typedef {{ sign: string, text: string, sides?: undefined }} Other Such as `@str`, which is written back as it is. */
/** @typedef {{ addends: (Dice | Other)[], modifier: number, comment: string }} Sum */
/** @type {Sum} */
export const EMPTY: Sum;
export function edgeOf(sum: Sum): "kh" | "kl" | "dh" | "dl" | undefined;
export function setCount(sum: Sum, dice: Dice, count: number): Sum;
export function setKeep(sum: Sum, dice: Dice, keep: Keep): Sum;
export type Keep = {
    rule: "kh" | "kl" | "dh" | "dl";
    amount: number;
};
export type Dice = {
    sign: string;
    count: number;
    sides: number;
    keep?: Keep;
    label?: string;
};
/**
 * Such as `@str`, which is written back as it is.
 */
export type Other = {
    sign: string;
    text: string;
    sides?: undefined;
};
export type Sum = {
    addends: (Dice | Other)[];
    modifier: number;
    comment: string;
};
import type { Dialect } from '../../lib/types.js';
import type { Request } from './request.js';
