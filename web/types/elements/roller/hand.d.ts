/** @import { DieFacts, SavedHand } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Kept } from './hand-format.js' */
/** @import { Job, Owned } from './hand-job.js' */
/** @import { Request } from './request.js' */
/** @import { Described } from './roll-odds.js' */
/** @import { Rolled } from './rolled.js' */
/**
 * @typedef {object} ThrowHooks
 * @property {(rolled: Rolled | undefined) => void} onEnd Given nothing if the user cancels.
 * @property {() => void} onTensDie The user has said that they own a die marked 00 to 90.
 */
/**
 * Rolls one step at a time: it asks for each throw of the dice that someone owns, and stops at each choice. The pool
 * lasts from one roll to the next, and is in use in one tab at a time.
 */
export class Throws {
    /**
     * @param {import('lit').LitElement & { hand: boolean }} host
     * @param {ThrowHooks} hooks
     */
    constructor(host: import("lit").LitElement & {
        hand: boolean;
    }, hooks: ThrowHooks);
    /** What the roll is waiting for, if one is. */
    get wanted(): "throws" | "choice" | undefined;
    /** The text that is being thrown for. */
    get described(): Described | undefined;
    /** What a screen reader should hear while a roll is waiting. */
    get prompt(): string | undefined;
    /** Takes up the stored roll, which a reload, another tab or another element may have left. */
    prepare(): void;
    /**
     * @param {Request} request It must have no open questions.
     * @param {Owned | null} owned Null for dice on screen.
     */
    start(request: Request, owned: Owned | null): void;
    /** The last throw of the finished roll was read as it is, and nothing has been rolled with real dice since. */
    get correctable(): boolean;
    /** The user has gone on to another roll. */
    settle(): void;
    /** Opens the finished roll again, without its last throw. */
    correct(): void;
    /** With real dice it forgets the pool too, so that a mistyped throw can't reach a later roll. */
    cancel(): void;
    focus(): void;
    /** What is left to say while no roll is waiting here. */
    noticesView(): import("lit-html").TemplateResult<1> | typeof nothing;
    view(): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
export type ThrowHooks = {
    /**
     * Given nothing if the user cancels.
     */
    onEnd: (rolled: Rolled | undefined) => void;
    /**
     * The user has said that they own a die marked 00 to 90.
     */
    onTensDie: () => void;
};
import type { Described } from './roll-odds.js';
import type { Request } from './request.js';
import type { Owned } from './hand-job.js';
import { nothing } from 'lit';
import type { Rolled } from './rolled.js';
