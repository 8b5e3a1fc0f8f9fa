// A text as its user wrote it, with all that is needed to roll it. The history and a roll by hand keep the request
// itself, so a list, a macro or a variable is never taken apart, and only the engine ever reads the text.

import { radice } from '../../lib/api.js';
import { hasTexts } from '../shared/stored-data.js';

/** @import { Description, Dialect, ListedVariable, Roll } from '../../lib/types.js' */
/** @import { Variables } from '../shared/variables.js' */

/** @typedef {'advantage' | 'disadvantage'} Edge */

/**
 * @typedef {object} Request
 * @property {string} formula
 * @property {Dialect} dialect
 * @property {Variables} variables With the answers to queries, each under its key, such as `?Bonus`.
 * @property {Edge} [edge]
 * @property {string} name What the result and the history call the roll. It may be empty.
 * @property {string} character The name of the character who rolls. It may be empty.
 * @property {string} [owner] The id of that character.
 * @property {Variables} [given] For a roll of the formula field, the variables that came with the field.
 */

/** @typedef {ListedVariable} Question A variable that has no value, or a `?{query}`. */

/**
 * A formula in Radice's notation that needs no variables.
 * @param {{ formula: string, name?: string, character?: string }} roll
 * @returns {Request}
 */
export const plainRequest = ({ formula, name = '', character = '' }) => ({
  formula,
  dialect: 'radice',
  variables: {},
  name,
  character,
});

/**
 * The options of the engine's calls.
 * @param {Pick<Request, 'dialect' | 'variables' | 'edge'>} request
 */
export const optionsOf = ({ dialect, variables, edge }) => ({ dialect, variables, edge });

/** @param {Request} request */
export const describe = (request) => radice.describe(request.formula, optionsOf(request));

/** @param {Request} request */
export const inspect = ({ formula, dialect, variables }) => radice.inspect(formula, { dialect, variables });

/** @param {any} variables */
const areVariables = (variables) =>
  Object.values(variables).every((value) => typeof value === 'string' || typeof value === 'number');

/** @param {any} request As it was stored. */
export const isRequest = (request) =>
  hasTexts(request, ['formula', 'dialect', 'name', 'character']) &&
  areVariables(request.variables) &&
  areVariables(request.given ?? {});

/**
 * @param {Request} request
 * @param {Variables} variables
 * @returns {Request}
 */
export const withVariables = (request, variables) => ({
  ...request,
  variables: { ...request.variables, ...variables },
});

/**
 * The request without the variables that its text does not use, which are not worth storing.
 * @param {Request} request
 * @returns {Request}
 */
export function trimmed(request) {
  const used = new Set(inspect(request).variables.map(({ key }) => key));
  const trim = (/** @type {Variables} */ all) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => used.has(key)));
  return { ...request, variables: trim(request.variables), given: request.given && trim(request.given) };
}

/**
 * A value as it was typed. It becomes a number only where that changes nothing: in some dialects, `+3` is put into
 * the formula as text, and its sign matters.
 * @param {string} text
 */
export function typedValue(text) {
  const value = text.trim();
  return /^-?\d/.test(value) && String(Number(value)) === value ? Number(value) : value;
}

/**
 * A link may give a query's answer under its bare prompt, as `{"Bonus": 2}`. That is offered as the answer, unless
 * the text has a variable of that name.
 * @param {Question} question
 * @param {Request} request
 * @param {ReadonlyArray<Question>} all
 * @returns {Question}
 */
function withLinkedAnswer(question, { given = {} }, all) {
  const answer = Object.entries(given).find(([key]) => key === question.name)?.[1];
  const usable = answer !== undefined && !all.some(({ key }) => key === question.name);
  const offered = question.choices?.some(({ value }) => value === String(answer)) ?? true;
  return usable && offered ? { ...question, default: String(answer) } : question;
}

/**
 * What to ask before a roll. A variable that stands only in text, such as `@{character_name}`, is not worth a form of
 * its own, so it is asked only beside a variable that the dice need.
 * @param {Request} request
 * @returns {Question[]}
 */
export function openQuestions(request) {
  const { variables } = inspect(request);
  const open = variables.filter(({ given }) => !given).map((each) => withLinkedAnswer(each, request, variables));
  const lacksVariable = open.some(({ query, optional }) => !query && !optional);
  return lacksVariable ? open : open.filter(({ query }) => query);
}

/**
 * The request with a 1 for each value that it lacks. That is enough to learn the shape of its formula.
 * @param {Request} request
 */
export function withStandIns(request) {
  const lacking = openQuestions(request).filter((question) => !question.default);
  return withVariables(request, Object.fromEntries(lacking.map(({ key }) => [key, 1])));
}

/** @param {Question} question */
export const questionTitle = ({ name, query }) => (query ? name : `@${name}`);

/**
 * The formula of each roll by itself. For the sweep `ac = 10..20; 1d20 >= ac` at 15, it is `ac = 15; 1d20 >= ac`.
 * @param {{ rolls: ReadonlyArray<Roll>, description: Description }} rolled
 */
export const singleFormulas = ({ rolls, description }) =>
  rolls.map((roll, place) => (roll.values ? description.rolls[place].formula : roll.formula));

/**
 * @param {string} formula
 * @param {string} comment
 */
export const withComment = (formula, comment) => (comment ? `${formula} # ${comment.replace(/\s+/g, ' ')}` : formula);
