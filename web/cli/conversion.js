/** @import { PaperTable } from '../lib/index.js' */
/** @import { Arguments } from './arguments.js' */
/** @import { Verb } from './verb.js' */

import { radice } from '../lib/api.js';
import { toCsv } from '../lib/csv.js';
import { cellText, csvRows, exampleOf, headings, rowName, titleOf } from '../lib/table-text.js';
import { UsageError } from './arguments.js';
import { COLUMN_HINTS, columnsIn, ROLLS_HELP, ROLLS_OPTIONS, readRolls } from './input.js';
import { barTable, percent, short } from './output.js';
import { withAnswers } from './thrown.js';

/** @type {Verb} */
export const convert = {
  summary: 'Turn rolls of one die into results of another',
  help: `Usage: radice convert --from SOURCE --to DIE [options] [ROLLS… | FILE]

  --from    A die (6, d20, 0-9, 00-90, coin or dF), a handful in its order (d4,d6,d8 or 3d6), or cards
  --to      A die
  --method  thrifty (the default), classic, or batch for a finished list
${ROLLS_HELP}

Example: radice convert --from 6 --to 10 --method batch 2 1 5 6`,
  values: ['from', 'to', 'method', 'file'],
  repeatable: ROLLS_OPTIONS,
  hints: COLUMN_HINTS,
  async run(given) {
    const method = given.choice('method', /** @type {const} */ (['thrifty', 'classic', 'batch']));
    const job = { from: given.required('from'), to: given.required('to'), method, column: columnsIn(given) };
    // A wrong option is reported before anyone types their rolls.
    radice.convert({ ...job, rolls: '' });
    const data = radice.convert({ ...job, rolls: withAnswers(await readRolls(given), given) });
    const why =
      data.rollsUsed === 0 ? 'There were no rolls to read.' : 'These rolls give no result yet. Add more after them.';
    const none = data.results.length === 0 ? [{ code: 'no-results', message: why }] : [];
    return { data, notes: [...data.notes, ...none], text: () => data.results.join(' ') };
  },
};

/** @param {Arguments} given */
function diceIn(given) {
  if (given.positionals.length > 0) throw new UsageError('Give only options here, as in --from 6 --to 20.');
  return { from: given.required('from'), to: given.required('to') };
}

/** @param {PaperTable} found */
function* tableCard(found) {
  const rows = found.rows.map((cells, row) => [rowName(row), ...cells.map((cell) => cellText(found, cell))]);
  yield `${titleOf(found)}, in ${short(found.meanRolls)} throws on average.`;
  yield 'Start at row A. Throw, and read the column for the face: at an arrow, go to that row and throw again.';
  yield* barTable(['Row', ...headings(found)], rows);
  yield exampleOf(found);
}

/** @type {Verb} */
export const table = {
  summary: 'Print a table that converts dice with no device',
  help: `Usage: radice table --from DIE --to DIE [--method naive] [--csv]

  --from, --to  A die: 6, d20, 0-9, 00-90, coin or dF
  --method      classic (the default) takes the fewest throws. naive starts again after a rejection, and is shorter
  --csv         Print the table as CSV

Example: radice table --from 6 --to 20`,
  values: ['from', 'to', 'method'],
  flags: ['csv'],
  hints: { naive: 'For that one, add --method naive.' },
  run(given) {
    const method = given.choice('method', /** @type {const} */ (['classic', 'naive']));
    const data = radice.table({ ...diceIn(given), method });
    return { data, text: () => (given.flag('csv') ? toCsv(csvRows(data)) : tableCard(data)) };
  },
};

/** @type {Verb} */
export const efficiency = {
  summary: 'Show how few rolls a conversion takes',
  help: `Usage: radice efficiency --from DIE --to DIE [options]

  --method  thrifty (the default), classic or naive
  --batch   Rolls added at a time (1)
  --count   Results wanted from an empty pool. Left out: the long run
  --trials  Observe the real converter this many times, rather than compute
  --seed    Make the trials repeatable

Example: radice efficiency --from 6 --to 20 --count 100`,
  values: ['from', 'to', 'method', 'batch', 'count', 'trials', 'seed'],
  run(given) {
    if (given.flag('seed') && !given.flag('trials'))
      throw new UsageError('--seed is only for trials. Give --trials too.');
    const data = radice.efficiency({
      ...diceIn(given),
      method: given.choice('method', /** @type {const} */ (['thrifty', 'classic', 'naive'])),
      batch: given.whole('batch', 1),
      count: given.whole('count', 1),
      trials: given.whole('trials', 2),
      seed: given.text('seed'),
    });
    const error = data.standardError === undefined ? '' : ` ± ${percent(data.standardError)} (${data.trials} trials)`;
    const lines = [
      `Efficiency: ${percent(data.efficiency)}${error}`,
      `Results per roll: ${short(data.perRoll)}, of at most ${short(data.limit)}`,
      ...(data.meanRolls === undefined ? [] : [`Mean rolls: ${short(data.meanRolls)}`]),
    ];
    return { data, text: () => lines.join('\n') };
  },
};
