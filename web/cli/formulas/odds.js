/** @import { Odds } from '../../lib/index.js' */
/** @import { Arguments } from '../arguments.js' */
/** @import { Answer, Verb } from '../verb.js' */
/** @import { Reading } from './input.js' */

import { radice } from '../../lib/api.js';
import { grouped } from '../../lib/check.js';
import { RadiceError } from '../../lib/index.js';
import { METHODS } from '../../lib/results.js';
import { UsageError } from '../arguments.js';
import { oneOrAll } from '../output.js';
import { eachOnce, markingErrors, notesOf, READING_HELP, READING_HINTS, readingOf, readPieces } from './input.js';
import { oddsCsv } from './odds-csv.js';
import { estimatesCsv, estimateTables } from './odds-estimates.js';
import { oddsTables, outputTables, summaryTable } from './odds-tables.js';

/**
 * A shell splits `2d6 + 3` into three arguments, so arguments are joined. They are several formulas only if each rolls
 * dice by itself, and joining them is refused (`2d6 1d12`) or would lose one in a comment.
 * @param {string[]} pieces
 * @param {Reading} reading
 */
function formulasIn(pieces, reading) {
  /** @param {string} text */
  const described = (text) => {
    try {
      return radice.describe(text, reading);
    } catch (error) {
      if (error instanceof RadiceError) return undefined;
      throw error;
    }
  };
  const joined = pieces.join(' ');
  if (pieces.length === 1 || !pieces.every((piece) => /d[\d({F%]/.test(described(piece)?.formulas[0] ?? '')))
    return [joined];
  const whole = described(joined);
  return whole && !pieces.slice(1).some((piece) => whole.comment.includes(piece.trim().split(/\s/)[0]))
    ? [joined]
    : pieces;
}

/**
 * @param {Arguments} given
 * @param {string[]} names
 * @param {string} why Follows the option's name in the error.
 */
function refuseOptions(given, names, why) {
  const name = names.find((one) => given.flag(one));
  if (name !== undefined) throw new UsageError(`--${name} ${why}`);
}

/**
 * Leaves out those rolls of a macro that throw no dice, such as a bonus that it only shows, unless none throws any.
 * @template One
 * @param {string} formula
 * @param {Reading} reading
 * @param {One[]} all One for each roll.
 */
function withDice(formula, reading, all) {
  const { message, rolls } = radice.describe(formula, reading);
  return message && rolls.some((roll) => roll.dice) ? all.filter((_, i) => rolls[i].dice) : all;
}

/**
 * The notes of a program, each once. One that is true of only some outputs starts by naming them.
 * @param {Odds[]} outputs
 */
function notesOfOutputs(outputs) {
  return eachOnce(outputs.flatMap((output) => output.notes)).map(({ code, message }) => {
    const those = outputs.filter((output) => output.notes.some((note) => note.message === message));
    if (those.length === outputs.length) return { code, message };
    const others = those.length > 1 ? ` and ${grouped(those.length - 1)} more` : '';
    return { code, message: `For “${those[0].comment}”${others}: ${message}` };
  });
}

/**
 * @param {Arguments} given
 * @param {string[]} formulas
 * @param {Reading} reading
 * @returns {Answer}
 */
function exactAnswer(given, formulas, reading) {
  refuseOptions(given, ['rolls', 'seed'], 'is for an estimate, as exact odds need no rolls. Add --estimate.');
  const [csv, depth, isProgram] = [given.flag('csv'), given.whole('depth'), reading.dialect === 'anydice'];
  if (isProgram) refuseOptions(given, ['depth'], 'does not reach a program. Put set "explode depth" to 4 in it.');
  if (csv || given.flag('json') || given.flag('chance'))
    refuseOptions(given, ['summary'], 'is a table of its own. Leave out --csv, --json and --chance.');
  const kind = METHODS[given.choice('chance', /** @type {const} */ (['exactly', 'at-least', 'at-most'])) ?? 'exactly'];
  const all = formulas.flatMap((formula) => {
    try {
      return markingErrors(formula, () => withDice(formula, reading, radice.oddsAll(formula, { ...reading, depth })));
    } catch (error) {
      if (error instanceof RadiceError && error.code === 'limit' && !isProgram && /\bestimate\b/.test(error.message))
        error.message += '\nFor an estimate, add --estimate.';
      throw error;
    }
  });
  if (kind !== 'exactly' && !all.every((one) => one.numeric))
    throw new UsageError('Words and tuples are not at least or at most anything. Leave out --chance.');
  const text = () => {
    if (csv) return oddsCsv(all, isProgram);
    if (given.flag('summary')) return summaryTable(all);
    return isProgram && !(given.flag('chance') && all.length > 1) ? outputTables(all) : oddsTables(all, kind);
  };
  const found = isProgram ? notesOfOutputs(all) : all.flatMap((one) => one.notes);
  return { data: oneOrAll(all), notes: eachOnce([...notesOf(formulas, reading), ...found]), text };
}

/**
 * @param {Arguments} given
 * @param {string[]} formulas
 * @param {Reading} reading
 * @returns {Answer}
 */
function estimatedAnswer(given, formulas, reading) {
  refuseOptions(given, ['depth', 'chance', 'summary'], 'is for exact odds. Leave it out, or leave out --estimate.');
  if (reading.dialect === 'anydice')
    throw new UsageError('A program is always worked out exactly, so --estimate would gain nothing. Leave it out.');
  const [csv, rolls, seed] = [given.flag('csv'), given.whole('rolls', 1), given.text('seed')];
  const all = formulas.flatMap((formula) =>
    markingErrors(formula, () => withDice(formula, reading, radice.estimateAll(formula, { ...reading, rolls, seed }))),
  );
  const notes = eachOnce([...notesOf(formulas, reading), ...all.flatMap((one) => one.notes)]);
  if (rolls !== undefined && all.some((one) => one.rolls < rolls)) {
    const message = `${grouped(rolls)} rolls were too much work, so fewer were made. The margins allow for that.`;
    notes.push({ code: 'fewer-rolls', message });
  }
  return { data: oneOrAll(all), notes, text: () => (csv ? estimatesCsv(all) : estimateTables(all)) };
}

/** @type {Verb} */
export const odds = {
  summary: 'Give the exact odds of a formula',
  help: `Usage: radice odds FORMULA… [--depth N | --estimate] [--csv | --json]

  --depth    The most explosions of a die, or calls of a rule. By default under 1 roll in 10^12 is left out
  --chance   For several formulas or a sweep: exactly (the default), at-least or at-most
  --summary  Print one row for each formula or output, with its mean and spread
  --csv      Print the exact weights as CSV, or an estimate's counts
  --estimate Roll many times, where exact odds are too much work. Each chance has its margin
  --rolls    The most rolls of an estimate. By default 100,000
  --seed     Any text. An estimate with the same seed repeats
${READING_HELP}

Several formulas stand side by side, headed by their comments. In a file, put a line of --- between them.

Examples: radice odds '4d6kh3'
          radice odds '2d6 # Greatsword' '1d12 # Greataxe' --chance at-least
          radice odds 'ac = 10..20; 2d20kh1+5 >= ac'
          radice odds --dialect anydice --file program.txt --summary
          radice odds '1000d1000kh500' --estimate`,
  values: ['depth', 'chance', 'file', 'dialect', 'rolls', 'seed'],
  repeatable: ['set'],
  flags: ['csv', 'summary', 'estimate'],
  hints: { ...READING_HINTS, depth: 'Set the depth with --depth, as in --depth 3.' },
  async run(given) {
    const reading = readingOf(given);
    const pieces = await readPieces(given);
    const formulas = given.flag('file') ? pieces : formulasIn(pieces, reading);
    return (given.flag('estimate') ? estimatedAnswer : exactAnswer)(given, formulas, reading);
  },
};
