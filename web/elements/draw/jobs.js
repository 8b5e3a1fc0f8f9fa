// Turns the form into a job, and a job with its rolls into an answer.

import { parseBigInt, parseChoice, parseCount } from '../shared/parse.js';
import { InputError } from '../shared/problem.js';

/** @import { Draw, Rolls } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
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
 *   | { job: 'shuffle', items: string[], count?: number }
 *   | { job: 'passphrase', words: number, list?: string[] }
 *   | { job: 'mnemonic', words: number, method: 'exact' | 'sha256' }} Wanted
 */

/** @typedef {Wanted & { die: string, debias: boolean, secret: boolean }} Job */

export const JOBS = { number: 'Number', shuffle: 'Shuffle', passphrase: 'Passphrase', mnemonic: 'Wallet words' };

/** @param {string} text */
export const linesOf = (text) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/**
 * @param {Form} form
 * @param {string} list The user's own words for a passphrase.
 * @returns {Wanted}
 */
function readWanted(form, list) {
  const job = parseChoice(form.job, ['number', 'shuffle', 'passphrase', 'mnemonic'], 'The job');
  if (job === 'number') {
    const base = /** @type {2 | 10 | 16} */ (Number(parseChoice(form.base, ['10', '16', '2'], 'The base')));
    if (form.bits !== '') return { job, base, bits: parseCount(form.bits, 'The number of bits') };
    return {
      job,
      base,
      min: String(parseBigInt(form.min, 'The lowest')),
      max: String(parseBigInt(form.max, 'The highest')),
    };
  }
  if (job === 'shuffle') {
    const items = linesOf(form.items);
    if (items.length < 2) throw new InputError('List two items or more, one on each line.');
    return { job, items, count: parseCount(form.count, 'The number to pick') };
  }
  const words = parseCount(form.words, 'The number of words');
  if (job === 'mnemonic')
    return { job, words: words ?? 12, method: parseChoice(form.method, ['exact', 'sha256'], 'The method') };
  // A printed diceware list has the rolls before each word.
  const own = linesOf(list).map((line) => line.replace(/^[\d-]+\s+/, ''));
  return { job, words: words ?? 6, list: own.length > 0 ? own : undefined };
}

/**
 * @param {Engine} radice
 * @param {Form} form
 * @param {string} list
 * @returns {Job}
 */
export function readJob(radice, form, list) {
  const wanted = readWanted(form, list);
  const debias = form.debias && !isHashed(wanted);
  return { ...wanted, die: radice.die(form.die).name, debias, secret: isSecret(form) };
}

/** @param {Pick<Form, 'job' | 'secret'>} form */
export const isSecret = ({ job, secret }) => job === 'passphrase' || job === 'mnemonic' || (job === 'number' && secret);

/**
 * Each further roll changes a hash, so it is shown only for a list that is declared finished.
 * @param {{ job: string, method?: string }} job
 */
export const isHashed = ({ job, method }) => job === 'mnemonic' && method === 'sha256';

/**
 * @param {Engine} radice
 * @param {Secrets | undefined} secrets
 * @param {Job} job
 * @param {Rolls} rolls
 * @returns {Draw<string[]>} A number is a list of one.
 */
export function runJob(radice, secrets, job, rolls) {
  const shared = { die: job.die, debias: job.debias, rolls };
  if (job.job === 'shuffle') return radice.shuffle({ ...shared, items: job.items, count: job.count });
  if (job.job === 'number') {
    const { min = '', max = '', bits, base, secret } = job;
    const range =
      bits === undefined ? { min: parseBigInt(min, 'The lowest'), max: parseBigInt(max, 'The highest') } : { bits };
    const draw = radice.number({ ...shared, ...range, base, secret });
    return draw.done ? { ...draw, value: [draw.text] } : draw;
  }
  if (!secrets) throw new InputError('The word lists have not loaded yet. Try again, or reload the page.');
  if (job.job === 'passphrase') return secrets.passphrase({ ...shared, words: job.words, list: job.list });
  return secrets.mnemonic({ ...shared, words: job.words, method: job.method });
}
