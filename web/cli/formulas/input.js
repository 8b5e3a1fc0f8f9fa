// The formulas on a command line, their variables and dialect, and the place of an error in them.
/** @import { Dialect, Note } from '../../lib/index.js' */
/** @import { Arguments } from '../arguments.js' */
import { existsSync } from 'node:fs';
import { radice } from '../../lib/api.js';
import { RadiceError } from '../../lib/index.js';
import { UsageError } from '../arguments.js';
import { readText } from '../input.js';

/** @typedef {{ variables?: Record<string, string | number>, dialect?: Dialect }} Reading */

export const READING_HELP = `  --file     Read the formula from a file, or from standard input with -
  --dialect  Read it, or a whole macro, as another system would, as in --dialect roll20
  --set      Give a variable a value, as in --set str=3 for @str. Repeat it for each`;

/** The way out of an error that has a hint, in the command's own words. */
export const READING_HINTS = { variable: 'Give a variable its value with --set, as in --set str=3.' };

const dialectIds = () => radice.dialects().map(({ id }) => id);

/**
 * @param {string} setting Such as `str=3` or `weapon=1d8+@str`.
 * @returns {[string, string | number]}
 */
function variableOf(setting) {
  const [, name, value] = /^\s*@?([^=]*[^=\s])\s*=(.*)$/s.exec(setting) ?? [];
  if (name === undefined) throw new UsageError('Give --set a name and a value, as in --set str=3.');
  return [name, /^-?\d{1,15}$/.test(value) ? Number(value) : value];
}

/**
 * The options with which every call reads a formula.
 * @param {Arguments} given
 * @returns {Reading}
 */
export function readingOf(given) {
  const settings = given.all('set').map(variableOf);
  const twice = settings.find(([name], i) => settings.findIndex(([other]) => other === name) !== i);
  if (twice) throw new UsageError(`--set gives ${twice[0]} two values. Give it one.`);
  return { variables: Object.fromEntries(settings), dialect: given.choice('dialect', dialectIds()) };
}

/**
 * The arguments as they stand, or the parts of the file that lines of `---` separate.
 * @param {Arguments} given
 */
export async function readPieces(given) {
  const { positionals } = given;
  if (!given.flag('file')) {
    if (positionals.length === 0) throw new UsageError("Give a formula, in quotes, as in '4d6kh3+2'.");
    return positionals;
  }
  if (positionals.length > 0) throw new UsageError('Give the formula as an argument or with --file, but not both.');
  const text = (await readText(given.required('file'), given)).replace(/\r\n?/g, '\n');
  // A program's comments may hold such lines.
  if (given.choice('dialect', dialectIds()) === 'anydice') return [text];
  const parts = text.split(/^[ \t]*-{3,}[ \t]*$/m);
  // Blank lines stand in for the earlier parts, so that an error gives the number of its line in the file.
  const lined = parts.map((part, i) => parts.slice(0, i).join('').replace(/[^\n]/g, '') + part);
  const filled = lined.filter((part) => part.trim());
  return filled.length > 0 ? filled : [text];
}

/**
 * The line that holds a place, with marks under the place.
 * @param {string} formula
 * @param {number} start
 * @param {number} end
 */
function marked(formula, start, end) {
  const text = formula.trimEnd();
  const before = text.slice(0, start).split('\n');
  const column = before[before.length - 1].length;
  const line = text.split('\n')[before.length - 1];
  const from = Math.max(column - 40, 0);
  const number = text.includes('\n') ? `Line ${before.length}: ` : '';
  const length = Math.min(Math.max(Math.min(end - start, line.length - column), 1), 36);
  const shown = line.slice(from, from + 76).replace(/\p{Cc}/gu, ' ');
  return `\n  ${number}${shown}\n  ${' '.repeat(number.length + column - from)}${'^'.repeat(length)}`;
}

/**
 * Works on a formula. If that is refused, the message shows the place.
 * @template Result
 * @param {string} formula
 * @param {() => Result} work
 */
export function markingErrors(formula, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RadiceError)) throw error;
    if (error.code === 'syntax' && existsSync(formula))
      throw new UsageError(`${formula} is not a formula. To read the file of that name, put --file before it.`);
    if (dialectIds().some((id) => id === error.hint))
      error.message += ` The option is --dialect, as in --dialect ${error.hint}.`;
    if (error.start !== undefined && error.end !== undefined) error.message += marked(formula, error.start, error.end);
    throw error;
  }
}

/** @param {Note[]} notes */
export const eachOnce = (notes) => [...new Map(notes.map((note) => [note.message, note])).values()];

/**
 * The formulas' own notes, each once, and one for each --set that nothing reads. A mistyped name would otherwise leave
 * a prompt at its default in silence.
 * @param {string[]} formulas
 * @param {Reading} reading
 * @returns {Note[]}
 */
export function notesOf(formulas, reading) {
  const notes = formulas.flatMap((formula) => radice.describe(formula, reading).notes);
  const used = formulas
    .flatMap((formula) => radice.inspect(formula, reading).variables)
    .flatMap(({ name, key }) => [name, key]);
  const unused = Object.keys(reading.variables ?? {}).filter((name) => !used.includes(name));
  return [
    ...eachOnce(notes),
    ...unused.map((name) => ({
      code: 'unused-variable',
      message: `No variable is called ${name}, so its --set changes no result.`,
    })),
  ];
}
