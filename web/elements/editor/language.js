// What the editor knows of a language. All of it is the engine's reading of the text.

import { radice } from '../../lib/api.js';
import { Memo } from '../shared/memo.js';
import { attempt } from '../shared/problem.js';

/** @import { Dialect } from '../../lib/types.js' */
/** @import { Variables } from '../shared/variables.js' */

/** @typedef {{ dialect: Dialect, variables: Variables }} Notation */
/** @typedef {{ start: number, end: number, kind: string }} Token */
/** @typedef {{ text: string, kind: string, help: string }} Completion */

/**
 * @typedef {object} Language
 * @property {(text: string) => ReadonlyArray<Token>} tokens
 * @property {(text: string, cursor: number, asked: boolean) => { start: number, options: Completion[] } | undefined} completions
 *   What may replace the text from `start` to the cursor. `asked` is true after Ctrl+Space.
 */

/** In these the user writes prose, and a list of completions would be in the way. */
const PROSE = ['comment', 'word', 'label', 'text', 'field'];
/** These are completed as they are typed. */
const WORDS = ['name', 'function', 'keyword', 'variable'];

/**
 * @param {Notation} notation
 * @returns {Language}
 */
export function languageOf(notation) {
  /** @type {Memo<ReadonlyArray<Token>>} */
  const known = new Memo();
  // A text that is past the engine's limit has no colours.
  const tokens = (/** @type {string} */ text) =>
    known.get([text], () => attempt(() => radice.inspect(text, notation).tokens).value ?? []);

  /** @type {Language['completions']} */
  function completions(text, cursor, asked) {
    const token = tokens(text).find(({ start, end }) => start < cursor && cursor <= end);
    if (token && PROSE.includes(token.kind) && !asked) return undefined;
    const start = token && WORDS.includes(token.kind) ? token.start : cursor;
    const typed = text.slice(start, cursor);
    // One letter is most often a whole name, or the start of dice.
    if (!asked && typed.length < (token?.kind === 'variable' ? 1 : 2)) return undefined;
    const all = attempt(() => radice.completions(text, notation)).value ?? [];
    const options = all.filter((option) => option.text.startsWith(typed) && (asked || option.kind !== 'modifier'));
    // Once a word is whole, Enter must make a new line, and not a longer word.
    const whole = options.some((option) => option.text === typed && option.kind !== 'variable');
    return whole && !asked ? undefined : { start, options: options.filter((option) => option.text !== typed) };
  }

  return { tokens, completions };
}
