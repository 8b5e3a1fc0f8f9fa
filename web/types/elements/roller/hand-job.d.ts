/** @import { DieFacts, HandStep, Roll, SavedHand } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Written } from './request.js' */
/** @typedef {{ dice: string[], percentile: 'digits' | 'fewest' }} Owned */
/** @typedef {{ name: string, character: string, formulas: string[], written?: Written, comment: string, faces: number[] }} Job */
/** @typedef {{ die: string, face: string }} Throw */
export class Replay {
    /**
     * @param {Engine} radice
     * @param {Owned} owned
     * @param {SavedHand | null} saved What `hand.save()` gave before the job began, or null for an empty pool.
     * @param {Job} job
     */
    constructor(radice: Engine, owned: Owned, saved: SavedHand | null, job: Job);
    /** @type {Roll[]} Those that are finished. */
    rolls: Roll[];
    /** @type {Throw[]} */
    throws: Throw[];
    /** @type {number[]} */
    faces: number[];
    /** @type {DieFacts | undefined} The die to throw. There is none once every formula is rolled. */
    next: DieFacts | undefined;
    hand: import("../../lib/hand.js").Hand;
    /** @param {number} face */
    enter(face: number): void;
    /**
     * Enters several throws. Plain numbers on one line may be of different dice, in the order that they are asked for.
     * @param {string} text
     */
    enterText(text: string): void;
    #private;
}
export type Owned = {
    dice: string[];
    percentile: "digits" | "fewest";
};
export type Job = {
    name: string;
    character: string;
    formulas: string[];
    written?: Written;
    comment: string;
    faces: number[];
};
export type Throw = {
    die: string;
    face: string;
};
import type { Roll } from '../../lib/types.js';
import type { DieFacts } from '../../lib/types.js';
import type { Engine } from '../shared/element.js';
import type { SavedHand } from '../../lib/types.js';
import type { Written } from './request.js';
