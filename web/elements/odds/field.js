// One field of the form: its text, and what the engine reads in it.

import { radice } from '../../lib/api.js';
import { attempt } from '../shared/problem.js';
import { PROGRAMS } from './formulas.js';

/** @import { Description } from '../../lib/types.js' */
/** @import { Notation } from '../editor/language.js' */
/** @import { Problem } from '../shared/problem.js' */

/**
 * @typedef {object} Reading What a field's text means. An empty field has neither a description nor a problem.
 * @property {string} text
 * @property {Notation} notation
 * @property {Description} [description]
 * @property {Problem} [problem]
 * @property {ReturnType<typeof radice.inspect>['variables']} uses Its variables and queries.
 * @property {string} [suggestion] Another dialect, which the text seems to be in.
 */

/**
 * @param {string} text
 * @param {Notation} notation
 * @returns {Reading}
 */
export function readField(text, notation) {
  // An empty text is inspected too, so that an unknown dialect is reported.
  const { value: seen, problem: refusal } = attempt(() => radice.inspect(text, notation));
  if (!seen || text.trim() === '') return { text, notation, problem: refusal, uses: [] };
  const { value: description, problem } = attempt(() => radice.describe(text, notation));
  const suggestion = seen.suggestion ?? radice.dialects().find(({ id }) => id === problem?.hint)?.id;
  // What looks like a variable in the wrong dialect may be none, as in AnyDice's `1@ROLL`.
  return { text, notation, description, problem, suggestion, uses: suggestion === PROGRAMS ? [] : seen.variables };
}
