/**
 * The request without the variables that its text does not use, which are not worth storing.
 * @param {Request} request
 * @returns {Request}
 */
export function trimmed(request: Request): Request;
/**
 * A value as it was typed. It becomes a number only where that changes nothing: in some dialects, `+3` is put into
 * the formula as text, and its sign matters.
 * @param {string} text
 */
export function typedValue(text: string): string | number;
/**
 * What to ask before a roll. A variable that stands only in text, such as `@{character_name}`, is not worth a form of
 * its own, so it is asked only beside a variable that the dice need.
 * @param {Request} request
 * @returns {Question[]}
 */
export function openQuestions(request: Request): Question[];
/**
 * The request with a 1 for each value that it lacks. That is enough to learn the shape of its formula.
 * @param {Request} request
 */
export function withStandIns(request: Request): Request;
export function plainRequest({ formula, name, character }: {
    formula: string;
    name?: string;
    character?: string;
}): Request;
export function optionsOf({ dialect, variables, edge }: Pick<Request, "dialect" | "variables" | "edge">): {
    dialect: Dialect;
    variables: Variables;
    edge: Edge | undefined;
};
export function describe(request: Request): Description;
export function inspect({ formula, dialect, variables }: Request): import("../../lib/types.js").Inspection;
export function isRequest(request: any): boolean;
export function withVariables(request: Request, variables: Variables): Request;
export function questionTitle({ name, query }: Question): string;
export function singleFormulas({ rolls, description }: {
    rolls: ReadonlyArray<Roll>;
    description: Description;
}): string[];
export function withComment(formula: string, comment: string): string;
export type Edge = "advantage" | "disadvantage";
export type Request = {
    formula: string;
    dialect: Dialect;
    /**
     * With the answers to queries, each under its key, such as `?Bonus`.
     */
    variables: Variables;
    edge?: Edge | undefined;
    /**
     * What the result and the history call the roll. It may be empty.
     */
    name: string;
    /**
     * The name of the character who rolls. It may be empty.
     */
    character: string;
    /**
     * The id of that character.
     */
    owner?: string | undefined;
    /**
     * For a roll of the formula field, the variables that came with the field.
     */
    given?: Variables | undefined;
};
/**
 * A variable that has no value, or a `?{query}`.
 */
export type Question = ListedVariable;
import type { Dialect } from '../../lib/types.js';
import type { Variables } from '../shared/variables.js';
import type { Description } from '../../lib/types.js';
import type { Roll } from '../../lib/types.js';
import type { ListedVariable } from '../../lib/types.js';
