/** @import { Fairness } from '../lib/index.js' */
/** @import { Verb } from './verb.js' */

import { radice } from '../lib/api.js';
import { COLUMN_HINTS, columnsIn, ROLLS_HELP, ROLLS_OPTIONS, readRolls } from './input.js';
import { barTable, short } from './output.js';
import { withAnswers } from './thrown.js';

const VERDICTS = { plausible: 'Passed', uneven: 'FAILED', dependent: 'FAILED' };

/** @param {Fairness} found */
function* report(found) {
  const { faces, counts, band, serial, extreme, verdict } = found;
  yield* barTable(
    ['Face', 'Count'],
    faces.map((face, i) => [String(face), String(counts[i])]),
    counts,
  );
  yield `A fair die shows each face ${band.low} to ${band.high} times in ${found.rolls} rolls, 19 times in 20.`;
  if (verdict) yield `Evenness: chi-squared ${short(found.chiSquare)}, p = ${short(found.pValue)}`;
  if (extreme) yield `The face furthest from fair: ${extreme.face}, p = ${short(extreme.pValue)}`;
  if (serial) yield `Dependence on the last roll: chi-squared ${short(serial.chiSquare)}, p = ${short(serial.pValue)}`;
  yield verdict ? `${VERDICTS[verdict]}. ${found.summary}` : found.summary;
}

/** @type {Verb} */
export const fairness = {
  summary: 'Test whether a die looks fair',
  help: `Usage: radice fairness [options] [ROLLS… | FILE]

  --die     The die thrown: 6 (the default), d20, 0-9, 00-90, coin or dF
  --tally   The input is a tally, with a face and its count on each line
${ROLLS_HELP}`,
  values: ['die', 'file'],
  flags: ['tally'],
  repeatable: ROLLS_OPTIONS,
  hints: { ...COLUMN_HINTS, tally: 'If it is a tally, add --tally. If not, choose with --column, as in --column 2.' },
  async run(given) {
    given.refuseBoth('tally', 'column');
    const job = { die: given.text('die') ?? 6, column: columnsIn(given) };
    // A wrong option is reported before anyone types their rolls.
    radice.fairness({ ...job, rolls: withAnswers('', given) });
    const text = await readRolls(given);
    const data = radice.fairness({
      ...job,
      ...(given.flag('tally') ? { tally: text } : { rolls: withAnswers(text, given) }),
    });
    return { data, notes: data.notes.filter((note) => note.message !== data.summary), text: () => report(data) };
  },
};
