// Turns the form into a job, and a job with its rolls into an answer.

import { drawJob } from '../../lib/records/job.js';
import { counted, grouped, shortened } from '../shared/format.js';
import { parseBigInt, parseChoice, parseCount } from '../shared/parse.js';
import { InputError } from '../shared/problem.js';
import { readSource } from '../shared/source.js';

/** @import { Drawn } from '../../lib/records/job.js' */
/** @import { Draw, Rolls } from '../../lib/types.js' */
/** @typedef {Awaited<ReturnType<typeof import('../../lib/secrets.js').load>>} Secrets */

/**
 * @typedef {object} Form The attributes of <radice-draw>.
 * @property {string} job
 * @property {string} die
 * @property {boolean} debias
 * @property {string} min
 * @property {string} max
 * @property {string} bits
 * @property {string} base
 * @property {boolean} secret
 * @property {string} items
 * @property {string} count
 * @property {string} words
 * @property {string} method
 */

/**
 * Plain data. Bounds are decimal text, as they may be of any size.
 * @typedef {{ job: 'number', min?: string, max?: string, bits?: number, base: 2 | 10 | 16 }
 *   | { job: 'shuffle', items: string[], tickets?: number[], count?: number }
 *   | { job: 'passphrase', words: number, list?: string[] }
 *   | { job: 'mnemonic', words: number, method: 'exact' | 'sha256' }} Wanted
 */

/** @typedef {Wanted & { die: string, debias: boolean, secret: boolean }} Job `die` names a die, a handful or cards. */
/** @typedef {Extract<Job, { job: 'number' | 'shuffle' }>} PublicJob */

/**
 * @typedef {object} Lists Each throws if its text can't be read.
 * @property {() => { items: string[], tickets?: number[] }} entrants
 * @property {() => string[] | undefined} words The user's own words for a passphrase, if any.
 */

export const JOBS = {
  number: 'Number',
  shuffle: 'Raffle or shuffle',
  passphrase: 'Passphrase',
  mnemonic: 'Wallet words',
};

/** @type {Record<string, string>} What the form calls each option that the library's messages may name. */
const FIELD_NAMES = { min: 'The lowest', max: 'The highest', bits: 'The number of bits', words: 'The number of words' };

/** @param {string} message One of the library's, such as that a limit is passed. */
export const inFormWords = (message) => message.replace(/^“(min|max|bits|words)”/, (_, option) => FIELD_NAMES[option]);

/**
 * @param {string} text
 * @param {string} name
 */
function parsePositive(text, name) {
  const count = parseCount(text, name);
  if (count !== undefined && count < 1) throw new InputError(`${name} must be 1 or more.`);
  return count;
}

/**
 * @param {Form} form
 * @returns {Wanted}
 */
function readNumber(form) {
  const base = /** @type {2 | 10 | 16} */ (Number(parseChoice(form.base, ['10', '16', '2'], 'The base')));
  if (form.bits !== '') {
    const bits = parsePositive(form.bits, FIELD_NAMES.bits);
    if (bits === undefined) throw new InputError('Say how many bits, such as 128.');
    return { job: 'number', base, bits };
  }
  const [min, max] = [parseBigInt(form.min, FIELD_NAMES.min), parseBigInt(form.max, FIELD_NAMES.max)];
  if (min > max) throw new InputError('The lowest is above the highest. Swap them.');
  return { job: 'number', base, min: String(min), max: String(max) };
}

/**
 * @param {Form} form
 * @param {Lists} lists
 * @returns {Wanted}
 */
function readWanted(form, lists) {
  const job = parseChoice(form.job, ['number', 'shuffle', 'passphrase', 'mnemonic'], 'The job');
  if (job === 'number') return readNumber(form);
  if (job === 'shuffle') {
    const { items, tickets } = lists.entrants();
    const count = parsePositive(form.count, 'The number to pick');
    if (count !== undefined && count > items.length) {
      throw new InputError(`The list has only ${counted(items.length, 'item')}. Pick fewer, or add items.`);
    }
    return { job, items, tickets, count };
  }
  const words = parsePositive(form.words, FIELD_NAMES.words);
  if (job === 'passphrase') return { job, words: words ?? 6, list: lists.words() };
  return { job, words: words ?? 12, method: parseChoice(form.method, ['exact', 'sha256'], 'The method') };
}

/**
 * @param {Form} form
 * @param {Lists} lists
 * @returns {Job}
 */
export function readJob(form, lists) {
  const wanted = readWanted(form, lists);
  const debias = form.debias && !isHashed(wanted);
  return { ...wanted, die: readSource(form.die).name, debias, secret: isSecret(form) };
}

/**
 * The settings of the form that give a public job, but for its list.
 * @param {PublicJob} job
 * @returns {Record<string, string | boolean>}
 */
export function formOf(job) {
  const thrown = { job: job.job, die: job.die, debias: job.debias };
  if (job.job === 'shuffle') return { ...thrown, count: String(job.count ?? '') };
  const { min = '', max = '', bits, base } = job;
  return { ...thrown, base: String(base), ...(bits === undefined ? { min, max, bits: '' } : { bits: String(bits) }) };
}

/** @param {Pick<Form, 'job' | 'secret'>} form */
export const isSecret = ({ job, secret }) => job === 'passphrase' || job === 'mnemonic' || (job === 'number' && secret);

/** @type {(job: Job) => job is PublicJob & { secret: false }} */
export const isPublic = (job) => !isSecret(job);

/**
 * Each further roll changes a hash, so it is shown only for a list that is declared finished.
 * @param {{ job: string, method?: string }} job
 */
export const isHashed = ({ job, method }) => job === 'mnemonic' && method === 'sha256';

/**
 * @param {Secrets | undefined} secrets
 * @param {Job} job
 * @param {Rolls} rolls
 * @param {boolean} [anyway] A secret is made even from rolls that can't be random.
 * @returns {Draw<Drawn>}
 */
export function runJob(secrets, job, rolls, anyway) {
  if (job.job === 'shuffle' || job.job === 'number') return drawJob(job, rolls, { secret: job.secret, anyway });
  if (!secrets) throw new InputError('The word lists could not be loaded. Try again, or reload the page.');
  const shared = { die: job.die, debias: job.debias, words: job.words, rolls, anyway };
  const draw =
    job.job === 'passphrase'
      ? secrets.passphrase({ ...shared, list: job.list })
      : secrets.mnemonic({ ...shared, method: job.method });
  return draw.done ? { ...draw, value: { result: draw.value } } : draw;
}

const BASE_PHRASES = { 2: ' in binary', 10: '', 16: ' in hexadecimal' };

/** @param {Wanted} job */
function describeWanted(job) {
  switch (job.job) {
    case 'number': {
      const [min, max] = [job.min, job.max].map((end) => shortened(grouped(end ?? ''), 40));
      const range = job.bits === undefined ? `from ${min} to ${max}` : `of ${counted(job.bits, 'bit')}`;
      return `A number ${range}${BASE_PHRASES[job.base]}`;
    }
    case 'shuffle':
      return `${job.count === undefined ? 'A shuffle' : grouped(job.count)} of ${counted(job.items.length, 'item')}${job.tickets ? ', by tickets' : ''}`;
    case 'passphrase':
      return `A passphrase of ${counted(job.words, 'word')}${job.list ? ' of your own list' : ''}`;
    case 'mnemonic':
      return `${job.words} wallet words${isHashed(job) ? ' by SHA-256' : ''}`;
  }
}

/**
 * Such as "2 of 5 items, from a d6".
 * @param {Wanted & { die: string, debias: boolean }} job
 */
export function describeJob(job) {
  const { kind, title, dice } = readSource(job.die);
  const sources = {
    die: title,
    handful: `handful (${dice.map((die) => die.name).join(', ')})`,
    cards: 'deck of cards',
  };
  return `${describeWanted(job)}, from a ${sources[kind]}${job.debias ? ' that may be unfair' : ''}`;
}
