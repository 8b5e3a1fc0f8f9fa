/** @import { Message, Roll } from '../../lib/index.js' */
/** @import { Verb } from '../verb.js' */

import { radice } from '../../lib/api.js';
import { toCsv } from '../../lib/csv.js';
import { messageLines } from '../../lib/message.js';
import { resultCell, sweptCells, sweptNames, valuesText } from '../../lib/results.js';
import { UsageError } from '../arguments.js';
import { oneOrAll, short } from '../output.js';
import { markingErrors, notesOf, READING_HELP, READING_HINTS, readingOf, readPieces } from './input.js';

/** A tuple in brackets, a word in quotes, or anything up to the next separator. */
const FACE = /\((?:"[^"]*"|[^()])*\)|"[^"]*"|“[^”]*”|[^\s,;[\]]+/g;

/**
 * Reads `1,3,4,6`, `wolves "a dragon"` or `(1,0) (0,1)`.
 * @param {string} text
 * @param {boolean} hasWords Whether the formula has words. If not, a word among the faces is a slip.
 * @returns {any[]}
 */
function facesOf(text, hasWords) {
  return (text.match(FACE) ?? []).map((face, i) => {
    if (/^[+-]?\d+$/.test(face)) return Number(face);
    if (/^\(.*\)$/s.test(face)) return facesOf(face.slice(1, -1), hasWords);
    if (hasWords) return face.replace(/^["“](.*)["”]$/s, '$1');
    throw new UsageError(`Face ${i + 1} is not a whole number. List the faces as in --faces 1,3,4,6.`);
  });
}

/** @param {Roll} roll */
function lineOf({ text, labels, comment, values }) {
  const swept = valuesText(values);
  const totals = labels.map(({ label, total }) => `${label}: ${short(total)}`).join(', ');
  return `${swept && `${swept}: `}${text}${totals && ` (${totals})`}${comment && ` # ${comment}`}`;
}

/**
 * The message as a chat shows it, and then the dice of each roll that has any.
 * @param {Message} message
 */
function linesOfMessage(message) {
  const thrown = message.rolls.filter(({ dice }) => dice.length > 0).map((one) => `  ${lineOf(one)}`);
  return [...messageLines(message, { text: String, result: (result) => `[${result}]`, title: String }), ...thrown];
}

/** @param {Roll[]} rolls */
function* csvOf(rolls) {
  const names = sweptNames(rolls);
  yield toCsv([[...names, 'result', 'text', 'comment']]);
  for (const one of rolls) yield toCsv([[...sweptCells(one, names), resultCell(one.result), one.text, one.comment]]);
}

/** @type {Verb} */
export const roll = {
  summary: 'Roll a formula',
  help: `Usage: radice roll FORMULA [--seed TEXT | --faces LIST] [--csv | --json]

  --seed     Any text. The same seed gives the same roll on any machine
  --faces    Score dice that were already thrown, such as 1,3,4,6
  --csv      Print a row for each roll
${READING_HELP}

With --json, a repeat, a list or a sweep gives an array, and a macro gives its pieces and its rolls.

Examples: radice roll '4d6kh3+2'
          radice roll '6#4d6kh3' --seed heroes
          radice roll '1d20+@str' --set str=3
          radice roll --dialect roll20 --file macro.txt`,
  values: ['seed', 'faces', 'file', 'dialect'],
  repeatable: ['set'],
  flags: ['csv'],
  hints: READING_HINTS,
  async run(given) {
    const [csv, reading, pieces] = [given.flag('csv'), readingOf(given), await readPieces(given)];
    if (given.flag('file') && pieces.length > 1)
      throw new UsageError('The file holds several formulas. To roll them all, put a comma in place of each ---.');
    const formula = pieces.join(' ');
    const described = markingErrors(formula, () => radice.describe(formula, reading));
    const hasWords = described.formulas.some((spelling) => spelling.includes('"'));
    const faces = given.flag('faces') ? facesOf(given.required('faces'), hasWords) : undefined;
    const message = markingErrors(formula, () =>
      radice.message(formula, { ...reading, seed: given.text('seed'), faces }),
    );
    const { rolls } = message;
    return {
      data: described.message ? message : oneOrAll(rolls),
      notes: notesOf([formula], reading),
      text: () => (csv ? csvOf(rolls) : described.message ? linesOfMessage(message) : rolls.map(lineOf)),
    };
  },
};
