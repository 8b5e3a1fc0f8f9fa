// Reads the fields of the efficiency table one by one, so that each can be marked where it stands.

import { radice } from '../../lib/api.js';
import { grouped } from '../shared/format.js';
import { parseChoice, parseCount, parseList } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';

/** @import { EfficiencyOptions } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @typedef {'dice' | 'method' | 'batch' | 'count' | 'trials'} FieldName */
/** @typedef {Omit<EfficiencyOptions, 'from' | 'to'>} Options */
/** @typedef {{ dice: string[], options: Options }} Request */

const MOST_DICE = 24;
const METHODS = /** @type {const} */ (['naive', 'classic', 'thrifty']);

/** @param {string} text */
function parseDice(text) {
  const dice = [...new Set(parseList(text).map((die) => radice.die(die).name))];
  if (dice.length === 0 || dice.length > MOST_DICE) {
    throw new InputError(`List from 1 to ${MOST_DICE} dice, such as “4 6 20”.`);
  }
  return dice;
}

/**
 * @param {string} text
 * @param {string} name
 * @param {number} least
 * @param {number} most
 */
function parseWithin(text, name, least, most) {
  const count = parseCount(text, name);
  if (count !== undefined && (count < least || count > most)) {
    throw new InputError(`${name} must be from ${least} to ${grouped(most)}.`);
  }
  return count;
}

/**
 * @param {Record<FieldName | 'seed', string>} fields
 * @param {boolean} observed An empty number of trials is then a mistake, and not a wish to compute.
 * @returns {{ request?: Request, problems: Partial<Record<FieldName, Problem>> }} There is a request if no field is bad.
 */
export function readFields(fields, observed) {
  /** @type {Partial<Record<FieldName, Problem>>} */
  const problems = {};
  /**
   * @template Value
   * @param {FieldName} name
   * @param {(text: string) => Value} parse
   */
  function read(name, parse) {
    const { value, problem } = attempt(() => parse(fields[name]));
    if (problem) problems[name] = problem;
    return value;
  }
  const dice = read('dice', (text) => parseDice(text));
  const method = read('method', (text) => parseChoice(text, METHODS, 'The method'));
  const batch = method === 'naive' ? undefined : read('batch', (text) => parseWithin(text, 'The batch', 1, 10_000));
  const count = read('count', (text) => parseWithin(text, 'The count', 1, 1_000_000));
  const trials = read('trials', (text) => parseWithin(text, 'The number of trials', 2, 10_000_000));
  if (observed && trials === undefined) problems.trials ??= { message: 'Enter a number of trials, such as 100.' };
  if (!dice || Object.keys(problems).length > 0) return { problems };
  const seed = trials === undefined ? undefined : fields.seed;
  return { request: { dice, options: { method, batch, count, trials, seed } }, problems };
}
