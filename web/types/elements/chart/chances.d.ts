/**
 * The first place in ascending `values` that holds `value` or more.
 * @param {ArrayLike<number>} values
 * @param {number} value
 */
export function lowerBound(values: ArrayLike<number>, value: number): number;
/**
 * A double rounds the tails of 1000d6 to 0 and 1. They are kept just inside, so that neither is called certain.
 * @param {OddsData} odds
 * @param {Mode} mode
 * @param {number} outcome
 */
export function chanceOf(odds: OddsData, mode: Mode, outcome: number): number;
/**
 * Every outcome that any of them has, ascending.
 * @param {ReadonlyArray<OddsData>} all
 * @returns {number[]}
 */
export function allOutcomes(all: ReadonlyArray<OddsData>): number[];
/**
 * The outcomes worth drawing: a long distribution loses the tails that would be too thin to see.
 * @param {OddsData} odds
 * @returns {[low: number, high: number]}
 */
export function visibleRange({ outcomes, chancesAtLeast, chancesAtMost }: OddsData): [low: number, high: number];
/** @import { OddsData } from '../../lib/types.js' */
/** @typedef {'exactly' | 'at-least' | 'at-most'} Mode */
/** @type {Record<Mode, string>} */
export const MODES: Record<Mode, string>;
export type Mode = "exactly" | "at-least" | "at-most";
import type { OddsData } from '../../lib/types.js';
