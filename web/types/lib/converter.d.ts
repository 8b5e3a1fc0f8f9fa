/** A pool that takes any dice, one roll at a time, and gives results of any die. */
export class Converter {
    /** @param {{ method?: PoolMethod }} [settings] */
    constructor(settings?: {
        method?: PoolMethod;
    });
    get method(): PoolMethod;
    /** Uniform from 0 to `range` − 1. */
    get value(): bigint;
    get range(): bigint;
    get bits(): number;
    /** Bits drawn over bits rolled. */
    get efficiency(): number;
    /** How many rolls were added. */
    get rolls(): number;
    /** How many results were drawn. */
    get results(): number;
    /** How many rolls `undo` can take back. */
    get undoable(): number;
    /** The working of the last roll added or draw tried. Null after `undo`, or several rolls at once. */
    get lastStep(): AddStep | DrawStep | null;
    /**
     * @param {Die} die
     * @param {Face | string} face A number, or one face as typed.
     */
    add(die: Die, face: Face | string): void;
    /**
     * Adds all of the rolls or, if one is wrong, none.
     * @param {Die} die
     * @param {Rolls} rolls
     * @returns {ReadRolls}
     */
    addAll(die: Die, rolls: Rolls): ReadRolls;
    /** Takes back the last roll, if no draw has used it. */
    undo(): void;
    /**
     * Tries to draw one result. A rejection is final: it leaves the pool smaller.
     * @param {Die} die
     * @param {{ method?: PoolMethod }} [settings]
     * @returns {PoolDraw}
     */
    draw(die: Die, settings?: {
        method?: PoolMethod;
    }): PoolDraw;
    #private;
}
import type { PoolMethod } from './types.js';
import type { AddStep } from './types.js';
import type { DrawStep } from './types.js';
import type { Die } from './types.js';
import type { Face } from './types.js';
import type { Rolls } from './types.js';
import type { ReadRolls } from './types.js';
import type { PoolDraw } from './types.js';
