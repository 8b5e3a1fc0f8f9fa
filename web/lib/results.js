// The results of formulas and the values of their sweeps, as the command and the elements both list and print them.

/** @import { Result } from './types.js' */
/** @typedef {Pick<import('./index.js').Odds, 'results' | 'outcomes' | 'numeric'>} Listed Odds, or an estimate. */
/** @typedef {{ values?: Record<string, number> }} Swept A roll, odds or a strategy. */

/** The method of `Odds` for each kind of chance that a user can name. */
export const METHODS = /** @type {const} */ ({ exactly: 'exactly', 'at-least': 'atLeast', 'at-most': 'atMost' });

/**
 * Whether the results are those of a test, which gives 1 if it holds and 0 if not.
 * @param {Listed} odds
 */
export const isTest = ({ results }) => results.every((result) => result === 0 || result === 1);

/**
 * Equal for equal results, and different for the number 7 and the word "7".
 * @param {Result | undefined} result
 */
export const resultKey = (result) => JSON.stringify(result);

/**
 * For CSV, where a number must stay a number. A tuple is written as (2, 1).
 * @param {Result} result
 */
export const resultCell = (result) => (Array.isArray(result) ? `(${result.join(', ')})` : result);

/**
 * Every outcome that any of them has, ascending.
 * @param {ReadonlyArray<Listed>} all
 * @returns {number[]}
 */
export function allOutcomes(all) {
  return all.reduce((/** @type {number[]} */ merged, { outcomes }) => {
    if (merged.length === 0) return outcomes;
    const both = [];
    for (let [left, right] = [0, 0]; left < merged.length || right < outcomes.length; ) {
      const least = Math.min(merged[left] ?? Infinity, outcomes[right] ?? Infinity);
      both.push(least);
      if (merged[left] === least) left += 1;
      if (outcomes[right] === least) right += 1;
    }
    return both;
  }, []);
}

/**
 * Every result that any of them has: numbers ascending, then the others in the engine's order.
 * @param {ReadonlyArray<Listed>} all
 * @returns {Result[]}
 */
export function allResults(all) {
  if (all.length === 1) return all[0].results;
  if (all.every((odds) => odds.numeric)) return allOutcomes(all);
  /** @type {Set<number>} */
  const numbers = new Set();
  /** @type {Map<string, Result>} */
  const others = new Map();
  // Some may lack a result, as one die lacks a critical. The longest list comes first, as it knows most of the order.
  for (const { results } of [...all].sort((first, second) => second.results.length - first.results.length)) {
    for (const result of results) {
      if (typeof result === 'number') numbers.add(result);
      else others.set(resultKey(result), result);
    }
  }
  return [...Float64Array.from(numbers).sort(), ...others.values()];
}

/**
 * The place of a result in a list, or -1.
 * @param {ReadonlyArray<Result>} results
 * @param {Result | undefined} wanted
 */
export function placeOf(results, wanted) {
  if (!Array.isArray(wanted)) return wanted === undefined ? -1 : results.indexOf(wanted);
  return results.findIndex(
    (result) =>
      Array.isArray(result) && result.length === wanted.length && result.every((part, at) => part === wanted[at]),
  );
}

/**
 * The names that any of these sweep.
 * @param {ReadonlyArray<Swept>} all
 */
export const sweptNames = (all) => [...new Set(all.flatMap(({ values = {} }) => Object.keys(values)))];

/**
 * A cell for each of those names, which is empty where this one does not sweep it.
 * @param {Swept} one
 * @param {string[]} names
 */
export function sweptCells({ values = {} }, names) {
  const own = new Map(Object.entries(values));
  return names.map((name) => own.get(name) ?? '');
}

/**
 * The values of a sweep, such as "ac = 15, bonus = 3".
 * @param {Swept['values']} values
 */
export const valuesText = (values = {}) =>
  Object.entries(values)
    .map(([name, value]) => `${name} = ${value}`)
    .join(', ');
