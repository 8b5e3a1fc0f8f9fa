/** @import { ChoiceStrategy, Strategy } from '../../lib/index.js' */
/** @import { Verb } from '../verb.js' */

import { radice } from '../../lib/api.js';
import { grouped } from '../../lib/check.js';
import { valuesText } from '../../lib/results.js';
import { heldText, strategyCsv } from '../../lib/strategy-csv.js';
import { UsageError } from '../arguments.js';
import { barTable, oneOrAll, short } from '../output.js';
import { markingErrors, notesOf, READING_HELP, READING_HINTS, readingOf, readPieces } from './input.js';

/**
 * A row for each situation, with the pick and the next best option. A row for each option, if `all` are wanted.
 * @param {ChoiceStrategy} choice
 * @param {boolean} all
 */
function tableOf({ names, situations }, all) {
  const rows = situations.flatMap(({ names: held, options, ties }) => {
    const where = names.map((name) => heldText(held[name]));
    const cells = options.map(({ text, mean }, place) => [
      ties > 1 && place < ties ? `${text} (tie)` : text,
      short(mean),
    ]);
    if (all) return cells.map((option, place) => [...(place === 0 ? where : where.map(() => '')), ...option]);
    return [[...where, ...cells[0], ...(cells[1] ?? ['', ''])]];
  });
  return barTable([...names, ...(all ? ['Option', 'Mean'] : ['Pick', 'Mean', 'Next best', 'Mean'])], rows);
}

/**
 * @param {Strategy[]} strategies
 * @param {'brief' | 'usual' | 'all'} detail
 */
function* linesOf(strategies, detail) {
  const tables = strategies.flatMap(({ values, choices }) => choices.map((choice) => ({ values, choice })));
  if (tables.length === 0) yield 'Play never comes to a choice.';
  for (const [place, { values, choice }] of tables.entries()) {
    if (place > 0) yield '';
    yield values ? `${valuesText(values)}: ${choice.formula}` : choice.formula;
    yield* choice.summary;
    if (detail !== 'brief') yield* tableOf(choice, detail === 'all');
    else if (choice.summary.length === 0) yield 'This takes a table. Leave out --brief to see it.';
  }
}

/** @type {Verb} */
export const strategy = {
  summary: 'Show the best play for the choices in a formula',
  help: `Usage: radice strategy FORMULA [--brief | --all] [--csv | --json]

  --brief    Print only the lines in words, such as "Stop from 15"
  --all      Print every option of each situation, and not only the best two
  --csv      Print a row for each option, with its exact mean
${READING_HELP}

Examples: radice strategy 'n = d6; best(n[Keep], d6[Throw again])'
          radice strategy --file farkle.txt --brief`,
  values: ['file', 'dialect'],
  repeatable: ['set'],
  flags: ['csv', 'brief', 'all'],
  hints: READING_HINTS,
  async run(given) {
    const [csv, reading, pieces] = [given.flag('csv'), readingOf(given), await readPieces(given)];
    given.refuseBoth('brief', 'all');
    const formulas = given.flag('file') ? pieces : [pieces.join(' ')];
    const all = formulas.flatMap((formula) =>
      markingErrors(formula, () => radice.oddsAll(formula, reading).filter((odds) => odds.chooses)),
    );
    if (all.length === 0)
      throw new UsageError("This has no choice. Write one with best or least, as in 'n = d6; best(n, d6)'.");
    const strategies = all.map((odds) => odds.strategy());
    const cutShort = strategies.flatMap(({ choices }) => choices.filter(({ complete }) => !complete));
    const warnings = cutShort.map(({ formula, situations }) => ({
      code: 'strategy-cut-short',
      message: `Of ${formula}, only the first ${grouped(situations.length)} situations that play comes to are listed.`,
    }));
    const detail = given.flag('brief') ? 'brief' : given.flag('all') ? 'all' : 'usual';
    return {
      data: oneOrAll(strategies),
      notes: [...notesOf(formulas, reading), ...(detail === 'brief' ? [] : warnings)],
      text: () => (csv ? strategyCsv(...strategies) : linesOf(strategies, detail)),
    };
  },
};
