/** Rolls any formula with the physical dice that someone owns. */
export class Hand {
    /** @param {{ dice: ReadonlyArray<Die> }} settings */
    constructor(settings: {
        dice: ReadonlyArray<Die>;
    });
    /**
     * Begins a roll, in place of any that is unfinished.
     * @param {string} formula
     * @returns {HandStep}
     */
    start(formula: string): HandStep;
    /**
     * Takes the throw that the last step asked for.
     * @param {Face | string} face A number, or one face as typed: on a d100, `'00'` is 100.
     * @returns {HandStep}
     */
    enter(face: Face | string): HandStep;
    #private;
}
import type { HandStep } from './types.js';
import type { Face } from './types.js';
import type { Die } from './types.js';
