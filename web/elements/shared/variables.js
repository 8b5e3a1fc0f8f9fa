// The `variables` attribute, which every element that takes a formula has.

import { InputError } from './problem.js';
import { parseJson } from './stored-data.js';

/** @typedef {Record<string, string | number>} Variables By their full names, such as `abilities.dex`. */

const DEEPEST = 50;

/**
 * A character's sheet may also hold flags and nulls. No formula can use those, so they are left out.
 * @param {object} object
 * @param {string[]} path
 * @returns {[string, string | number][]}
 */
function flattened(object, path) {
  if (path.length > DEEPEST) throw new InputError(`The variables are nested more than ${DEEPEST} deep.`);
  return Object.entries(object).flatMap(([key, value]) => {
    if (typeof value === 'string' || typeof value === 'number') return [[[...path, key].join('.'), value]];
    return typeof value === 'object' && value !== null ? flattened(value, [...path, key]) : [];
  });
}

/**
 * Reads a JSON object, which may be nested: `{"abilities": {"dex": 3}}` gives `{"abilities.dex": 3}`.
 * @param {string | object | null | undefined} given The text, or the object itself.
 * @returns {Variables}
 */
export function parseVariables(given) {
  const value = typeof given === 'string' ? parseJson(given.trim() || '{}') : (given ?? {});
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new InputError('The variables must be a JSON object, such as {"str": 3}.');
  return Object.fromEntries(flattened(value, []));
}

/**
 * The attribute's text, which is empty if there are none.
 * @param {Variables} variables
 */
export const formatVariables = (variables) => (Object.keys(variables).length > 0 ? JSON.stringify(variables) : '');
