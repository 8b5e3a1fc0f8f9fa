/** @import { Dialect } from '../../lib/types.js' */
/** @import { Attempt, Problem } from '../shared/problem.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { Sum } from './builder.js' */
/** @import { Preview } from './formula-field.js' */
/** @import { Questions } from './questions.js' */
/** @import { Request } from './request.js' */
/** @import { Described } from './roll-odds.js' */
/** @typedef {{ formula: string, dialect: Dialect, variables: Variables }} Contents `variables` are those given for this formula alone. */
/**
 * @typedef {object} BoxHooks
 * @property {(changes: Partial<Contents>) => void} onChange
 * @property {() => void} onRoll
 * @property {() => void} onClear
 * @property {() => void} onAnswer A count of folded rules has been changed.
 */
/**
 * @typedef {object} Reading What the engine makes of the field.
 * @property {Request} request
 * @property {Attempt<Preview>} previewed For an empty field, that of `SUGGESTION`.
 * @property {Described} [described]
 * @property {Sum} [sum]
 * @property {Dialect} [suggested]
 */
/** An empty field shows this, and Roll then rolls it. */
export const SUGGESTION: "1d20";
export const formulaBoxStyles: import("lit").CSSResult;
/** The formula field, and the buttons that build a formula in it. A game's rules are folded away behind their counts. */
export class FormulaBox {
    /**
     * @param {import('lit').LitElement} host
     * @param {Questions} questions
     * @param {BoxHooks} hooks
     */
    constructor(host: import("lit").LitElement, questions: Questions, hooks: BoxHooks);
    /**
     * The name of the example or the saved roll that was put in the field, for as long as it is unchanged.
     * @param {string} formula
     */
    nameOf(formula: string): string;
    /** What the field would roll, if it can be read. */
    get described(): Described | undefined;
    /**
     * Whether the queries of a formula are on show, with their answers.
     * @param {string} formula
     */
    showsQueries(formula: string): boolean;
    /**
     * @param {Contents} contents
     * @param {Request} request The same, with the character's variables too.
     */
    prepare(contents: Contents, request: Request): void;
    /**
     * @param {Problem | undefined} problem
     * @param {Request} request
     */
    setFailure(problem: Problem | undefined, { formula, dialect }: Request): void;
    /**
     * Replaces all that the field holds. A formula that was typed, or that came in a link, can be had back.
     * @param {Partial<Contents> & { formula: string }} changes
     * @param {string} [name]
     */
    place(changes: Partial<Contents> & {
        formula: string;
    }, name?: string): void;
    /**
     * @param {Dialect} usual The character's dialect.
     * @param {unknown} beside The control that shares a line with the choice of dialect.
     */
    view(usual: Dialect, beside: unknown): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
/**
 * `variables` are those given for this formula alone.
 */
export type Contents = {
    formula: string;
    dialect: Dialect;
    variables: Variables;
};
export type BoxHooks = {
    onChange: (changes: Partial<Contents>) => void;
    onRoll: () => void;
    onClear: () => void;
    /**
     * A count of folded rules has been changed.
     */
    onAnswer: () => void;
};
/**
 * What the engine makes of the field.
 */
export type Reading = {
    request: Request;
    /**
     * For an empty field, that of `SUGGESTION`.
     */
    previewed: Attempt<Preview>;
    described?: Described | undefined;
    sum?: Sum | undefined;
    suggested?: Dialect | undefined;
};
import type { Described } from './roll-odds.js';
import type { Request } from './request.js';
import type { Problem } from '../shared/problem.js';
import type { Dialect } from '../../lib/types.js';
import { nothing } from 'lit';
import type { Questions } from './questions.js';
import type { Variables } from '../shared/variables.js';
import type { Preview } from './formula-field.js';
import type { Attempt } from '../shared/problem.js';
import type { Sum } from './builder.js';
