/** @import { DieFacts, DrawStep, Face, PoolMethod } from '../../lib/types.js' */
/** @import { Run } from './runs.js' */
/** @import { Explained } from './working.js' */
/** @typedef {ReturnType<typeof radice.converter>} Converter */
/** @typedef {ReturnType<Converter['drawAll']>} Drawn */
/** @typedef {{ to: DieFacts, method: PoolMethod }} Target */
/**
 * All that a session is, as the device stores it.
 * @typedef {object} SessionData
 * @property {ReturnType<Converter['save']> | null} pool
 * @property {Run[]} rolls
 * @property {number} waiting So many of the last rolls are not in the pool yet.
 * @property {number} deckStart How many cards had been entered at the last reshuffle.
 * @property {Run[]} results
 * @property {Explained[]} steps The latest only.
 * @property {number} stepCount
 */
/** @type {SessionData} */
export const NO_SESSION: SessionData;
/**
 * One pool, with what went in, what came out and the steps between. A session is made from its data for each action,
 * and the data is never changed in place. So an action that throws halfway has changed nothing.
 */
export class Session {
    /**
     * Whether stored data is a session whose lists agree with its pool.
     * @param {any} data
     */
    static isValid(data: any): boolean;
    /** @param {SessionData} data */
    constructor(data: SessionData);
    /** @type {{ die: string, value: Face }[]} The results that this object has drawn. */
    fresh: {
        die: string;
        value: Face;
    }[];
    converter: import("../../lib/converter.js").Converter;
    /** @returns {SessionData} */
    save(): SessionData;
    /** How many of the last rolls no draw has used. */
    get undoable(): number;
    /** The bits in the pool, and about how many are in the rolls that wait. */
    get bits(): number;
    /**
     * @param {string} source
     * @param {ReadonlyArray<Face>} faces
     */
    add(source: string, faces: ReadonlyArray<Face>): void;
    /** @param {number} count At most `undoable`. */
    takeBack(count: number): void;
    /** Starts a fresh deck before this one is used up. The rolls so far can then no longer be taken back. */
    reshuffle(): void;
    /**
     * @param {Target} target
     * @returns {DrawStep['kind']}
     */
    drawOne({ to, method }: Target): DrawStep["kind"];
    /**
     * Gives what `drawOne` would, again and again until the method stops. It is quicker, as each call of the engine makes
     * all the draws that are sure to come before the next refill.
     * @param {Target} target
     * @returns {DrawStep['kind']} `drawn` if there was any result, or else why there was none.
     */
    drawAll({ to, method }: Target): DrawStep["kind"];
    /**
     * Adds rolls one at a time, and after each draws all that the method allows, as `convert` does.
     * @param {string} source
     * @param {ReadonlyArray<Face>} faces
     * @param {Target} target
     */
    feed(source: string, faces: ReadonlyArray<Face>, target: Target): "drawn" | "rejected" | "short" | "held";
    /**
     * How many results `drawAll` gives if no draw is rejected. It must tell nothing of the pool's value, or the user could
     * choose what to draw by it. So it draws from a pool of the same range with the highest value, which is never rejected.
     * @param {Target} target
     * @returns {{ count: number, exact: boolean }} While a long list waits, the count is estimated from its bits.
     */
    forecast({ to, method }: Target): {
        count: number;
        exact: boolean;
    };
    #private;
}
export type Converter = ReturnType<typeof radice.converter>;
export type Drawn = ReturnType<Converter["drawAll"]>;
export type Target = {
    to: DieFacts;
    method: PoolMethod;
};
/**
 * All that a session is, as the device stores it.
 */
export type SessionData = {
    pool: ReturnType<Converter["save"]> | null;
    rolls: Run[];
    /**
     * So many of the last rolls are not in the pool yet.
     */
    waiting: number;
    /**
     * How many cards had been entered at the last reshuffle.
     */
    deckStart: number;
    results: Run[];
    /**
     * The latest only.
     */
    steps: Explained[];
    stepCount: number;
};
import type { Face } from '../../lib/types.js';
import type { DrawStep } from '../../lib/types.js';
import { radice } from '../../lib/api.js';
import type { DieFacts } from '../../lib/types.js';
import type { PoolMethod } from '../../lib/types.js';
import type { Run } from './runs.js';
import type { Explained } from './working.js';
