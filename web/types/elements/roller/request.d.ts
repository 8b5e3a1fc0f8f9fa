/** @typedef {Pick<Request, 'formula' | 'dialect' | 'variables'>} Written */
/**
 * The standard spelling has no form for Roll20's `cs` and `cf`, which mark critical dice. So a single Roll20 roll is also
 * kept as it was written, with the variables that it uses.
 * @param {Engine} radice
 * @param {Request} request It must have no open questions.
 * @returns {Written | undefined}
 */
export function writtenForm(radice: Engine, request: Request): Written | undefined;
/**
 * A value as it was typed. It becomes a number only where that changes nothing: in some dialects, `+3` is put into
 * the formula as text, and its sign matters.
 * @param {string} text
 */
export function typedValue(text: string): string | number;
/**
 * @param {Engine} radice
 * @param {Request} request
 * @returns {Question[]}
 */
export function openQuestions(radice: Engine, request: Request): Question[];
/**
 * Gives the request's first single d20 advantage or disadvantage, and does so for each formula of a list.
 * @param {Engine} radice
 * @param {Request} request It must have no open questions.
 * @param {'advantage' | 'disadvantage'} edge
 * @returns {Request | undefined} Nothing if there is no such die.
 */
export function withEdge(radice: Engine, request: Request, edge: "advantage" | "disadvantage"): Request | undefined;
export function plainRequest({ formula, name, character }: {
    formula: string;
    name?: string;
    character?: string;
}): Request;
export function optionsOf({ dialect, variables }: Written): {
    dialect: Dialect;
    variables: Variables;
};
export function isWrittenOrAbsent(written: any): boolean;
export function withVariables(request: Request, variables: Variables): Request;
export function questionTitle({ name, query }: Question): string;
export function withComment(formula: string, comment: string): string;
export type Written = Pick<Request, "formula" | "dialect" | "variables">;
export type Request = {
    formula: string;
    dialect: Dialect;
    variables: Variables;
    /**
     * What the result and the history call the roll. It may be empty.
     */
    name: string;
    /**
     * The name of the character who rolls. It may be empty.
     */
    character: string;
};
/**
 * A variable that has no value, or a `?{query}`.
 */
export type Question = {
    name: string;
    /**
     * A query is asked at every roll, whereas the answer for a variable can be kept.
     */
    query: boolean;
    default?: string | undefined;
    choices?: {
        label: string;
        value: string;
    }[] | undefined;
};
import type { Engine } from '../shared/element.js';
import type { Dialect } from '../shared/variables.js';
import type { Variables } from '../shared/variables.js';
