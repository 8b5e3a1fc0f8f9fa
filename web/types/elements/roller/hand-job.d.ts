/** @import { DieFacts, HandStep, SavedHand } from '../../lib/types.js' */
/** @import { Request } from './request.js' */
/**
 * @typedef {object} Owned
 * @property {string[]} dice
 * @property {'digits' | 'fewest'} percentile
 * @property {boolean} [tensOnD10] A d10 stands in for the tens die, which the user has not listed.
 */
/** @typedef {number | { pick: number }} Move A face that was thrown, or the place of the option that was taken. */
/** @typedef {{ request: Request, owned: Owned | null, moves: Move[] }} Job `owned` is null where the dice are on screen. */
/** @typedef {{ die: string, face: string }} Throw */
export const TENS_DIE: "00-90";
/** A typed 10 is ten on a tens die, but no tens at all on a d10 marked 1 to 10. */
export class TensDoubt extends InputError {
}
export class Replay {
    /**
     * @param {SavedHand | null} saved What `hand.save()` gave before the job began, or null for an empty pool.
     * @param {Job} job
     */
    constructor(saved: SavedHand | null, job: Job);
    /** @type {Throw[]} */
    throws: Throw[];
    /** @type {Move[]} */
    moves: Move[];
    /** @type {{ text: string, throws: number } | undefined} The last pick, and how many throws came before it. */
    lastPick: {
        text: string;
        throws: number;
    } | undefined;
    hand: import("../../lib/hand.js").Hand;
    /** @type {HandStep} */
    step: HandStep;
    /** @returns {DieFacts | undefined} The die to throw, if a throw is what the roll waits for. */
    get next(): DieFacts | undefined;
    get choice(): import("../../lib/types.js").OfferedChoice | undefined;
    get wantsTens(): boolean;
    get wantsTensOnD10(): boolean;
    /** @param {number} face */
    enter(face: number): void;
    /** @param {number} pick The place of an option of `choice`. */
    choose(pick: number): void;
    /** Where the dice are on screen, throws them up to the next choice or the end. */
    throwScreenDice(): void;
    /**
     * Enters several throws. Plain numbers on one line may be of different dice, in the order that they are asked for.
     * @param {string} text
     * @param {'tens' | 'd10'} [marked] The answer to a `TensDoubt`.
     */
    enterText(text: string, marked?: "tens" | "d10"): void;
    #private;
}
export type Owned = {
    dice: string[];
    percentile: "digits" | "fewest";
    /**
     * A d10 stands in for the tens die, which the user has not listed.
     */
    tensOnD10?: boolean | undefined;
};
/**
 * A face that was thrown, or the place of the option that was taken.
 */
export type Move = number | {
    pick: number;
};
/**
 * `owned` is null where the dice are on screen.
 */
export type Job = {
    request: Request;
    owned: Owned | null;
    moves: Move[];
};
export type Throw = {
    die: string;
    face: string;
};
import { InputError } from '../shared/problem.js';
import type { HandStep } from '../../lib/types.js';
import type { DieFacts } from '../../lib/types.js';
import type { SavedHand } from '../../lib/types.js';
import type { Request } from './request.js';
