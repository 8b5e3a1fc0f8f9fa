/** @import { Note } from '../lib/index.js' */
/** @import { Arguments } from './arguments.js' */

/**
 * @typedef {object} Answer
 * @property {unknown} data What `--json` prints.
 * @property {() => string | Iterable<string>} text What is printed otherwise: all of it, or line by line. A line gets
 *   a line end unless it has one.
 * @property {Note[]} [notes]
 * @property {number} [atLeast] The rolls still needed, if there were too few.
 * @property {boolean} [failed] The answer is printed, but it is a no: the exit code is 1.
 */

/**
 * @typedef {object} Verb
 * @property {string} summary
 * @property {string} help
 * @property {string[]} values The options that take a value, beside `--encoding`.
 * @property {string[]} [flags] Those that take none, beside `--json` and `--help`.
 * @property {string[]} [repeatable] Those that take a value, and may be given several times.
 * @property {Record<string, string>} [hints] For each `hint` that an error may have, a line that names the option to use.
 * @property {(given: Arguments) => Answer | Promise<Answer>} run
 */

export {};
