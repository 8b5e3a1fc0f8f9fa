/** @import { Note, Radice } from '../lib/index.js' */
/** @import { Arguments } from './arguments.js' */

/**
 * @typedef {object} Answer
 * @property {unknown} data What `--json` prints.
 * @property {() => string} text What is printed otherwise.
 * @property {Note[]} [notes]
 * @property {number} [atLeast] The rolls still needed, if there were too few.
 */

/**
 * @typedef {object} Verb
 * @property {string} summary
 * @property {string} help
 * @property {string[]} values The options that take a value.
 * @property {string[]} [flags] Those that take none, beside `--json` and `--help`.
 * @property {(radice: Radice, given: Arguments) => Answer | Promise<Answer>} run
 */

export {};
