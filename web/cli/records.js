// The record of a public draw: writing one with --record, and `radice check`.
/** @import { RecordCheck } from '../lib/index.js' */
/** @import { Verb } from './verb.js' */
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { RadiceError } from '../lib/index.js';
import { counted } from '../lib/lists/text.js';
import { rollsText } from '../lib/records/format.js';
import { canonicalItem } from '../lib/records/terms.js';
import { checkRecord } from '../lib/records.js';
import { UsageError } from './arguments.js';
import { readText } from './input.js';
import { causeOf, printable } from './output.js';

/**
 * A file that holds anything else is never replaced: it may be the list, or the record of an earlier draw.
 * @param {string} path
 * @param {string} record
 */
export function writeRecord(path, record) {
  let why = 'that file is there already, and holds something else';
  try {
    const isFree = !existsSync(path) || statSync(path).size === 0 || readFileSync(path, 'utf8') === record;
    if (isFree) return writeFileSync(path, record);
  } catch (error) {
    why = causeOf(error);
  }
  throw new RadiceError(
    'invalid',
    `The record can’t be written to ${path}: ${why}. Give another path with the same rolls, which give the same result.`,
  );
}

/**
 * @param {RecordCheck} found
 * @param {boolean} withList
 */
function* report({ headline, reason, job, fingerprint, faces, result, places }, withList) {
  yield `${headline} ${reason}`;
  yield `Fingerprint: ${fingerprint}`;
  if (job.job === 'shuffle') {
    yield `Draw: ${result.length} of ${counted(job.items.length, 'item')}${job.tickets ? ', by tickets' : ''}`;
    for (const [i, item] of withList ? job.items.entries() : [])
      yield `  ${i + 1}. ${canonicalItem(item)}${job.tickets ? ` (${counted(job.tickets[i], 'ticket')})` : ''}`;
  } else {
    const range = job.bits === undefined ? `from ${job.min} to ${job.max}` : `of ${counted(job.bits, 'bit')}`;
    yield `Draw: a number ${range}${job.base === 10 ? '' : `, in base ${job.base}`}`;
  }
  yield `Rolls (${job.die}${job.debias ? ', debiased' : ''}): ${rollsText(job.die, faces)}`;
  yield 'They give:';
  for (const [i, item] of result.entries())
    yield `  ${canonicalItem(item)}${places ? ` (no. ${places[i]} in the list)` : ''}`;
}

/** @type {Verb} */
export const check = {
  summary: 'Check the record of a public draw',
  help: `Usage: radice check [--fingerprint TEXT] [--show-list] [FILE]

  --fingerprint  The one that was published before the rolls. Without it, a record can only hold so far
  --show-list    Print every item of the list, to look for your own

The record may stand inside a mail. With no file, standard input is read. The exit code is 0 only if the record holds,
or, with no fingerprint, holds so far.`,
  values: ['fingerprint'],
  flags: ['show-list'],
  async run(given) {
    const [path = '-', ...more] = given.positionals;
    if (more.length > 0) throw new UsageError('Give one file, and put quotes round a fingerprint that has spaces.');
    const data = checkRecord(await readText(path, given, 'Paste the record'), {
      fingerprint: given.text('fingerprint'),
    });
    const text = () => Array.from(report(data, given.flag('show-list')), printable);
    return { data, notes: data.notes, text, failed: data.verdict !== 'holds' && data.verdict !== 'holds-so-far' };
  },
};
