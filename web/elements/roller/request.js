// A formula with all that is needed to roll it, and what is still to be asked before it can be.

import { attempt } from '../shared/problem.js';
import { singleFormulas } from './sweeps.js';

/** @import { Engine } from '../shared/element.js' */
/** @import { Dialect, Variables } from '../shared/variables.js' */

/**
 * @typedef {object} Request
 * @property {string} formula
 * @property {Dialect} dialect
 * @property {Variables} variables
 * @property {string} name What the result and the history call the roll. It may be empty.
 * @property {string} character The name of the character who rolls. It may be empty.
 */

/**
 * @typedef {object} Question A variable that has no value, or a `?{query}`.
 * @property {string} name
 * @property {boolean} query A query is asked at every roll, whereas the answer for a variable can be kept.
 * @property {string} [default]
 * @property {{ label: string, value: string }[]} [choices]
 */

/**
 * A formula in standard spelling, which needs no dialect and no variables.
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
 * @param {Written} request
 */
export const optionsOf = ({ dialect, variables }) => ({ dialect, variables });

/** @typedef {Pick<Request, 'formula' | 'dialect' | 'variables'>} Written */

/**
 * The standard spelling has no form for Roll20's `cs` and `cf`, which mark critical dice. So a single Roll20 roll is also
 * kept as it was written, with the variables that it uses.
 * @param {Engine} radice
 * @param {Request} request It must have no open questions.
 * @returns {Written | undefined}
 */
export function writtenForm(radice, request) {
  const { formula, dialect } = request;
  if (dialect !== 'roll20' || radice.describe(formula, optionsOf(request)).formulas.length > 1) return undefined;
  const used = new Set(radice.variablesIn(formula, optionsOf(request)).map(({ name }) => name));
  const variables = Object.fromEntries(Object.entries(request.variables).filter(([name]) => used.has(name)));
  return { formula, dialect, variables };
}

/** @param {any} written As it was stored. */
export const isWrittenOrAbsent = (written) =>
  written === undefined ||
  (typeof written.formula === 'string' && written.dialect === 'roll20' && typeof written.variables === 'object');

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
 * A value as it was typed. It becomes a number only where that changes nothing: in some dialects, `+3` is put into
 * the formula as text, and its sign matters.
 * @param {string} text
 */
export function typedValue(text) {
  const value = text.trim();
  return /^-?\d/.test(value) && String(Number(value)) === value ? Number(value) : value;
}

/**
 * @param {Engine} radice
 * @param {Request} request
 * @returns {Question[]}
 */
export function openQuestions(radice, request) {
  const given = new Set(Object.keys(request.variables));
  const texts = [request.formula, ...Object.values(request.variables)].join('\n');
  return radice
    .variablesIn(request.formula, optionsOf(request))
    .filter(({ name }) => !given.has(name))
    .map((wanted) => ({ ...wanted, query: wanted.default !== undefined || texts.includes(`?{${wanted.name}`) }));
}

/** @param {Question} question */
export const questionTitle = ({ name, query }) => (query ? name : `@${name}`);

/**
 * Gives the request's first single d20 advantage or disadvantage, and does so for each formula of a list.
 * @param {Engine} radice
 * @param {Request} request It must have no open questions.
 * @param {'advantage' | 'disadvantage'} edge
 * @returns {Request | undefined} Nothing if there is no such die.
 */
export function withEdge(radice, request, edge) {
  const { formulas: all, comment } = radice.describe(request.formula, optionsOf(request));
  const formulas = singleFormulas(radice, all);
  const changed = formulas.map(
    (formula) => attempt(() => radice.describe(`${formula} ${edge}`).formulas[0]).value ?? formula,
  );
  if (changed.every((formula, place) => formula === formulas[place])) return undefined;
  const formula = withComment(changed.join(', '), comment);
  return plainRequest({ formula, name: `${request.name}, with ${edge}`, character: request.character });
}

/**
 * @param {string} formula
 * @param {string} comment
 */
export const withComment = (formula, comment) => (comment ? `${formula} # ${comment.replace(/\s+/g, ' ')}` : formula);
