/**
 * Turns rolls of one die into exactly fair results of another.
 * @param {ConvertOptions} request
 * @returns {Conversion}
 */
export function convert(request: ConvertOptions): Conversion;
/**
 * A handful of dice as one number, the first die most significant.
 * @param {{ dice: ReadonlyArray<Die>, faces: ReadonlyArray<Face> }} request
 * @returns {Combination}
 */
export function combine(request: {
    dice: ReadonlyArray<Die>;
    faces: ReadonlyArray<Face>;
}): Combination;
/**
 * The faces that `combine` turns into `value`.
 * @param {{ dice: ReadonlyArray<Die>, value: number | bigint }} request
 * @returns {Face[]}
 */
export function split(request: {
    dice: ReadonlyArray<Die>;
    value: number | bigint;
}): Face[];
/**
 * How much of the rolls' randomness a method turns into results.
 * @param {EfficiencyOptions} request
 * @returns {Efficiency}
 */
export function efficiency(request: EfficiencyOptions): Efficiency;
import type { ConvertOptions } from './types.js';
import type { Conversion } from './types.js';
import type { Die } from './types.js';
import type { Face } from './types.js';
import type { Combination } from './types.js';
import type { EfficiencyOptions } from './types.js';
import type { Efficiency } from './types.js';
