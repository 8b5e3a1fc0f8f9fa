/**
 * The formula in words with its notes, or its fault with the place marked.
 * @param {Attempt<Preview>} previewed
 * @param {string} formula
 * @param {string} [lead] Words to put before the reading.
 */
export function readingView({ value, problem }: Attempt<Preview>, formula: string, lead?: string): import("lit-html").TemplateResult<1> | typeof nothing;
/**
 * @param {string} label
 * @param {Dialect} dialect
 * @param {(dialect: Dialect) => void} onChoose
 */
export function dialectField(label: string, dialect: Dialect, onChoose: (dialect: Dialect) => void): import("lit-html").TemplateResult<1>;
export const formulaFieldStyles: import("lit").CSSResult;
export function preview(request: Request, answerTo: (question: Question) => string): Attempt<Preview>;
/** A plain field for a formula of one short line, which is all that most players need, and the editor for anything longer. */
export class FormulaField {
    /**
     * @param {import('lit').LitElement} host
     * @param {string} within Selects the element that the field stands in.
     */
    constructor(host: import("lit").LitElement, within: string);
    /** The user is writing in the editor, which must then stay, however short the text becomes. */
    get editing(): boolean;
    /** @param {string} formula */
    isPlain(formula: string): boolean;
    /**
     * @param {Request} request
     * @param {{ placeholder: string, problem?: Problem, onInput: (formula: string) => void, onEnter: () => void }} options
     */
    view({ formula, dialect, variables }: Request, { placeholder, problem, onInput, onEnter }: {
        placeholder: string;
        problem?: Problem;
        onInput: (formula: string) => void;
        onEnter: () => void;
    }): import("lit-html").TemplateResult<1>;
    #private;
}
export function dialectName(dialect: string): string;
export function suggestedDialect(request: Request): Dialect | undefined;
export function suggestionView(suggested: Dialect | undefined, onChoose: (dialect: Dialect) => void): import("lit-html").TemplateResult<1> | typeof nothing;
export type Preview = {
    /**
     * With the answers that would be offered.
     */
    request: Request;
    /**
     * What a roll would ask for.
     */
    questions: Question[];
    /**
     * There is none while an answer is lacking.
     */
    description?: Description | undefined;
};
import type { Attempt } from '../shared/problem.js';
import { nothing } from 'lit';
import type { Dialect } from '../../lib/types.js';
import type { Request } from './request.js';
import type { Question } from './request.js';
import type { Problem } from '../shared/problem.js';
import type { Description } from '../../lib/types.js';
