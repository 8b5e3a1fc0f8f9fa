/** @import { Roll } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Throw } from './hand-job.js' */
/** @import { Entry } from './history.js' */
/**
 * @typedef {object} Rolled What one press of a button rolled.
 * @property {Roll[]} rolls
 * @property {string} name
 * @property {string} character
 * @property {import('./request.js').Written} [written]
 * @property {Throw[]} [throws] Only for a roll by hand.
 */
/** @typedef {{ problem: Problem, name: string, formula: string }} Refused A saved roll that could not be rolled. */
export const stageStyles: import("lit").CSSResult;
/** Shows the latest roll. While that is scrolled out of view, its result stays pinned to the top of the screen. */
export class Stage {
    /** @param {import('lit').LitElement} host */
    constructor(host: import("lit").LitElement);
    /** @param {Rolled} rolled */
    show(rolled: Rolled): void;
    /**
     * Shows a fault in place of the last result, which might otherwise be taken for the new one.
     * @param {Refused} refused
     */
    refuse(refused: Refused): void;
    /** What a screen reader should hear. */
    get announcement(): string;
    scrollIntoView(): Promise<void>;
    /** The pinned result. It belongs at the very top of the element. */
    reminderView(): import("lit-html").TemplateResult<1>;
    /**
     * @param {Engine} radice
     * @param {Entry | undefined} last The latest roll of the history, which is shown after a reload.
     */
    view(radice: Engine, last: Entry | undefined): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * What one press of a button rolled.
 */
export type Rolled = {
    rolls: Roll[];
    name: string;
    character: string;
    written?: Pick<import("./request.js").Request, "formula" | "variables" | "dialect"> | undefined;
    /**
     * Only for a roll by hand.
     */
    throws?: Throw[] | undefined;
};
/**
 * A saved roll that could not be rolled.
 */
export type Refused = {
    problem: Problem;
    name: string;
    formula: string;
};
import type { Engine } from '../shared/element.js';
import type { Entry } from './history.js';
import type { Roll } from '../../lib/types.js';
import type { Throw } from './hand-job.js';
import type { Problem } from '../shared/problem.js';
