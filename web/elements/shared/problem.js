import { RadiceError } from '../../lib/index.js';

/** @typedef {{ message: string, start?: number, end?: number }} Problem Plain data, which a worker can post. */

/**
 * @template Value
 * @typedef {{ value: Value, problem?: undefined } | { value?: undefined, problem: Problem }} Attempt
 */

/** A mistake in a field that the engine never sees. */
export class InputError extends Error {}

/**
 * Bad input becomes a problem to show. Anything else is a fault of ours, and is thrown on.
 * @template Value
 * @param {() => Value} action
 * @returns {Attempt<Value>}
 */
export function attempt(action) {
  try {
    return { value: action() };
  } catch (error) {
    if (error instanceof RadiceError)
      return { problem: { message: error.message, start: error.start, end: error.end } };
    if (error instanceof InputError) return { problem: { message: error.message } };
    throw error;
  }
}
