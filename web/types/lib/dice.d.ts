/**
 * @param {unknown} die
 * @param {string} name
 * @returns {string}
 */
export function packDie(die: unknown, name: string): string;
/**
 * Whole numbers as hex, separated by commas.
 * @param {ArrayLike<unknown>} faces
 * @param {string} name
 */
export function packLarge(faces: ArrayLike<unknown>, name: string): string;
/**
 * @param {unknown} rolls
 * @returns {{ text: string } | { small: ArrayLike<unknown> } | { large: string }}
 */
export function packRolls(rolls: unknown): {
    text: string;
} | {
    small: ArrayLike<unknown>;
} | {
    large: string;
};
/**
 * One roll, as a number or as typed.
 * @param {unknown} face
 */
export function packFace(face: unknown): {
    text: string;
} | {
    small: ArrayLike<unknown>;
} | {
    large: string;
};
/**
 * @param {{ die: { last: string }, numbers?: number[], faces: string[] }} reply
 * @param {unknown} given The die, as the caller gave it.
 * @returns {Face[]}
 */
export function unpackFaces({ die, numbers, faces }: {
    die: {
        last: string;
    };
    numbers?: number[];
    faces: string[];
}, given: unknown): Face[];
/**
 * What a die is, however it was written.
 * @param {Die} given
 * @returns {DieFacts}
 */
export function die(given: Die): DieFacts;
/**
 * Reads rolls as people type, paste or save them. With `secret`, no error or note repeats them.
 * @param {{ die: Die, rolls: Rolls, secret?: boolean }} request
 * @returns {ReadRolls}
 */
export function read(request: {
    die: Die;
    rolls: Rolls;
    secret?: boolean;
}): ReadRolls;
export function packDice(dice: unknown): string[];
export function faceType(given: unknown, last: bigint): (face: bigint) => Face;
import type { Face } from './types.js';
import type { Die } from './types.js';
import type { DieFacts } from './types.js';
import type { Rolls } from './types.js';
import type { ReadRolls } from './types.js';
