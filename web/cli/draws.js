/** @import { Draw, DrawOptions, TermsOptions } from '../lib/index.js' */
/** @import { Arguments } from './arguments.js' */
/** @import { Answer, Verb } from './verb.js' */

import { radice } from '../lib/api.js';
import { readWords } from '../lib/lists.js';
import { record, terms } from '../lib/records.js';
import { UsageError } from './arguments.js';
import { LIST_HELP, LIST_HINTS, readEntrants } from './entrants.js';
import { COLUMN_HINTS, columnsIn, ROLLS_HELP, ROLLS_OPTIONS, readRolls, readSecretRolls, readText } from './input.js';
import { inform } from './output.js';
import { writeRecord } from './records.js';
import { THROWN_HELP, withAnswers } from './thrown.js';

const SOURCE_HELP = `  --die     The die thrown: 6 (the default), d20, 0-9, 00-90, coin or dF. Or a handful, in the order that it is
            read: d4,d6,d8. Or cards, such as AS 10h: shuffle all 52 thoroughly for each job and each fresh deck
  --debias  Be exactly fair with a loaded die. Needs independent throws of one die`;
const ANYWAY_HELP = '  --anyway  Make a secret even from rolls that can’t be random, such as fifty 6s';
const SECRET_HELP = `${SOURCE_HELP}
  --column  The columns of a table that hold the rolls: headers or numbers, with commas between, or all
${THROWN_HELP}
${ANYWAY_HELP}`;
const RECORD_HELP = `  --record  Print the draw's fingerprint before the rolls are read, and write its record to this file, for radice check`;
const HINTS = { ...COLUMN_HINTS, anyway: 'To go on, add --anyway.' };
/** What every draw takes, beside its own options. */
const DRAW = { repeatable: ROLLS_OPTIONS, hints: HINTS };

const loadSecrets = async () => (await import('../lib/secrets.js')).load();

/**
 * @template {Draw<unknown>} Drawn
 * @param {Arguments} given
 * @param {object} job
 * @param {boolean} [job.secret]
 * @param {Partial<TermsOptions>} [job.wanted] What a public draw is to draw, for its record.
 * @param {(source: DrawOptions) => Drawn} job.draw
 * @param {(drawn: Drawn & { done: true }) => string | string[]} job.show
 * @returns {Promise<Answer>}
 */
async function answer(given, { secret, wanted, draw, show }) {
  const thrown = { die: given.text('die') ?? 6, debias: given.flag('debias') };
  const source = { ...thrown, column: columnsIn(given) };
  const path = given.text('record');
  if (path !== undefined && secret) throw new UsageError('A record is for publishing, so a secret can’t have one.');
  if (path === '' || path === '-') throw new UsageError('Give --record the path of a file, as in --record draw.json.');
  // A wrong option is reported before anyone types their rolls.
  draw({ ...source, rolls: withAnswers('', given) });
  if (path) inform(`Fingerprint, to publish before the first roll: ${terms({ ...wanted, ...thrown }).fingerprint}`);
  const rolls = withAnswers(await (secret ? readSecretRolls : readRolls)(given), given);
  const data = draw({ ...source, rolls });
  const notes = [...data.notes];
  if (!data.done) {
    if (data.lastRejection) notes.push({ code: 'rejected', message: data.lastRejection.message });
    return { data, notes, text: () => '', atLeast: data.atLeast };
  }
  if (path) writeRecord(path, record({ ...wanted, ...source, rolls }));
  const used = `${data.rollsUsed} ${/cards/i.test(String(source.die)) ? 'card' : 'roll'}${data.rollsUsed === 1 ? '' : 's'}`;
  if (!notes.some(({ code }) => code === 'not-random'))
    notes.push({ code: 'strength', message: `${data.bits.toFixed(1)} bits, from ${used}.` });
  return { data, notes, text: () => show(/** @type {Drawn & { done: true }} */ (data)) };
}

/** @type {Verb} */
export const number = {
  summary: 'Draw a number from rolls of real dice',
  help: `Usage: radice number (--max N [--min N] | --bits N) [options] [ROLLS… | FILE]

  --min     The least number (1)
  --max     The greatest number
  --bits    Or: any number of this many bits
  --base    10 (the default), 16 or 2
  --secret  Read the rolls from standard input only, and never repeat them
${ANYWAY_HELP}
${RECORD_HELP}
${SOURCE_HELP}
${ROLLS_HELP}

Example: radice number --max 100 6 2 5`,
  values: ['min', 'max', 'bits', 'base', 'die', 'file', 'record'],
  flags: ['debias', 'secret', 'anyway'],
  ...DRAW,
  run(given) {
    if (given.flag('bits') ? given.flag('min') || given.flag('max') : !given.flag('max'))
      throw new UsageError('Give either --max, with --min if you like, or --bits.');
    const secret = given.flag('secret');
    const wanted = {
      min: given.big('min') ?? (given.flag('bits') ? undefined : 1),
      max: given.big('max'),
      bits: given.whole('bits', 1),
      base: given.choice('base', /** @type {const} */ ([10, 16, 2])),
    };
    return answer(given, {
      secret,
      wanted,
      draw: (source) => radice.number({ ...wanted, ...source, secret, anyway: given.flag('anyway') }),
      show: ({ text }) => text,
    });
  },
};

/** @type {Verb} */
export const shuffle = {
  summary: 'Order a list, or draw a raffle from it, with rolls of real dice',
  help: `Usage: radice shuffle (--items A,B,C | --list FILE) [options] [ROLLS… | FILE]

${LIST_HELP}
  --count   How many to pick, in order. Left out: all
${RECORD_HELP}
${SOURCE_HELP}
${ROLLS_HELP}

Example: radice shuffle --items north,east,south,west 6 2`,
  values: ['items', 'list', 'tickets-column', 'count', 'die', 'file', 'record'],
  flags: ['debias', 'header', 'no-header', 'unique'],
  repeatable: [...ROLLS_OPTIONS, 'list-column', 'skip', 'keep'],
  hints: { ...HINTS, ...LIST_HINTS },
  async run(given) {
    const wanted = { count: given.whole('count'), ...(await readEntrants(given)) };
    return answer(given, {
      wanted,
      draw: (source) => radice.shuffle({ ...wanted, ...source }),
      show: ({ value }) => value,
    });
  },
};

/** @param {Arguments} given */
async function ownWords(given) {
  if (!given.flag('list')) return undefined;
  const text = await readText(given.required('list'), given);
  const { words, summary, notes } = readWords(text, { unique: given.flag('unique') });
  for (const { message } of notes) inform(`Note: ${message}`);
  inform(`Note: The list has ${summary}.`);
  return words;
}

/** @type {Verb} */
export const passphrase = {
  summary: 'Make a passphrase from rolls on standard input',
  help: `Usage: radice passphrase [options] < ROLLS

  --words   How many (6)
  --list    A word list, with or without dice numbers. Left out: the EFF long list
  --unique  Use each word once, where a list with no numbers repeats some
${SECRET_HELP}`,
  values: ['words', 'list', 'die'],
  flags: ['debias', 'anyway', 'unique'],
  ...DRAW,
  hints: { ...HINTS, unique: 'Or add --unique, to use each word once.' },
  async run(given) {
    const job = { words: given.whole('words', 1), list: await ownWords(given), anyway: given.flag('anyway') };
    const secrets = await loadSecrets();
    return answer(given, {
      secret: true,
      draw: (source) => secrets.passphrase({ ...job, ...source }),
      show: ({ value }) => value.join(' '),
    });
  },
};

/** @type {Verb} */
export const mnemonic = {
  summary: 'Make BIP-39 recovery words from rolls on standard input',
  help: `Usage: radice mnemonic [options] < ROLLS

  --words   12 (the default), 15, 18, 21 or 24
  --method  exact (the default), or sha256 to check a hardware wallet
${SECRET_HELP}

sha256 gives the words of these modes only, for 12 or 24 words:
  Coldcard    New Seed Words > Advanced > Dice Roll: a d6, at least 50 or 99 rolls. Its ordinary menu mixes in the
              device's own randomness, and so never matches
  SeedSigner  A d6, exactly 50 or 99 rolls
  Krux        A d6, at least 50 or 99 rolls, or a d20, at least 30 or 60`,
  values: ['words', 'method', 'die'],
  flags: ['debias', 'anyway'],
  ...DRAW,
  async run(given) {
    const job = {
      words: given.choice('words', [12, 15, 18, 21, 24]),
      method: given.choice('method', /** @type {const} */ (['exact', 'sha256'])),
      anyway: given.flag('anyway'),
    };
    const secrets = await loadSecrets();
    return answer(given, {
      secret: true,
      draw: (source) => secrets.mnemonic({ ...job, ...source }),
      show: ({ value }) => value.join(' '),
    });
  },
};
