/** @import { Roll } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Asker } from './questions.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './rolled.js' */
/** @typedef {import('lit').LitElement & { hand: boolean, dice: string, percentile: string, storage: string | null }} Host */
/** @typedef {'answers' | 'throws' | 'choice'} Wanted */
/**
 * @typedef {object} FlowHooks
 * @property {(rolled: Rolled) => void} onRolled
 * @property {() => void} onTensDie The user has said that they own a die marked 00 to 90.
 */
/** @typedef {Pick<Asker, 'keeper' | 'shown'> & { onRefused: (problem: Problem) => void }} RollHooks */
/**
 * Takes a roll from the press of a button to its result, through its questions and then its throws and choices. Every
 * roll comes this way, whatever starts it. While it waits, the host shows nothing else that takes input, so that no
 * key can go astray.
 */
export class Flow {
    /**
     * @param {Host} host
     * @param {FlowHooks} hooks
     */
    constructor(host: Host, { onRolled, onTensDie }: FlowHooks);
    questions: Questions;
    throws: Throws;
    edge: NextEdge;
    get waiting(): boolean;
    /**
     * Begins a roll, in place of any that is still waiting.
     * @param {Request} request
     * @param {RollHooks} hooks
     * @returns {Promise<Roll[] | undefined>} Nothing if it is refused or cancelled.
     */
    begin(request: Request, { onRefused, ...asker }: RollHooks): Promise<Roll[] | undefined>;
    /** Opens the last roll again, without its last throw. */
    correct(): void;
    prepare(): void;
    view(): import("lit-html").TemplateResult<1> | typeof import("lit-html").nothing;
    #private;
}
export type Host = import("lit").LitElement & {
    hand: boolean;
    dice: string;
    percentile: string;
    storage: string | null;
};
export type Wanted = "answers" | "throws" | "choice";
export type FlowHooks = {
    onRolled: (rolled: Rolled) => void;
    /**
     * The user has said that they own a die marked 00 to 90.
     */
    onTensDie: () => void;
};
export type RollHooks = Pick<Asker, "keeper" | "shown"> & {
    onRefused: (problem: Problem) => void;
};
import { Questions } from './questions.js';
import { Throws } from './hand.js';
import { NextEdge } from './edge.js';
import type { Request } from './request.js';
import type { Roll } from '../../lib/types.js';
import type { Rolled } from './rolled.js';
import type { Asker } from './questions.js';
import type { Problem } from '../shared/problem.js';
