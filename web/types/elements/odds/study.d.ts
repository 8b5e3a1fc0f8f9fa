/** @import { Odds } from '../../lib/index.js' */
/** @import { Comparison, Description } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Attempt, Problem } from '../shared/problem.js' */
/** @typedef {{ text: string, description?: Description, problem?: Problem }} Line One field of the form. */
/** @typedef {{ first: Odds, second: Odds, answer: Attempt<Comparison> }} Duel */
export const MOST_FORMULAS: 6;
/** The odds of several formulas, worked out in the background. The last answers stay until the next are ready. */
export class Study {
    /**
     * @param {import('lit').ReactiveControllerHost & HTMLElement} host
     * @param {(all: Odds[]) => void} onOdds
     */
    constructor(host: import("lit").ReactiveControllerHost & HTMLElement, onOdds: (all: Odds[]) => void);
    /** @type {Line[]} */
    lines: Line[];
    /** @type {Odds[]} */
    all: Odds[];
    /** @type {{ formula: string, problem: Problem }[]} Formulas that read well, but have no odds. */
    failures: {
        formula: string;
        problem: Problem;
    }[];
    /** @type {Duel[]} */
    duels: Duel[];
    /** More formulas were given than can be shown. */
    crowded: boolean;
    /** `all` is for the formulas now typed. */
    current: boolean;
    get busy(): boolean;
    /**
     * @param {Engine} radice
     * @param {string} text One formula, or a list, on each line.
     * @param {number} [depth]
     */
    update(radice: Engine, text: string, depth?: number): void;
    #private;
}
/**
 * One field of the form.
 */
export type Line = {
    text: string;
    description?: Description;
    problem?: Problem;
};
export type Duel = {
    first: Odds;
    second: Odds;
    answer: Attempt<Comparison>;
};
import type { Odds } from '../../lib/index.js';
import type { Problem } from '../shared/problem.js';
import type { Engine } from '../shared/element.js';
import type { Description } from '../../lib/types.js';
import type { Comparison } from '../../lib/types.js';
import type { Attempt } from '../shared/problem.js';
