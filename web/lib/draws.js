/** @import { Die, Draw, DrawOptions, Fairness, NumberDraw, NumberOptions, Rolls, ShuffleOptions } from './types.js' */
import { big, choice, flag, grouped, list, options, whole } from './check.js';
import { packDie, packRolls } from './dice.js';
import { call, fromHex } from './engine.js';
import { RadiceError } from './error.js';

const SOURCE = ['die', 'rolls', 'debias', 'secret'];
const MOST_ITEMS = 10_000_000;

/** @param {Partial<DrawOptions>} given */
const packSource = ({ die, rolls, debias, secret }) => ({
  die: packDie(die, 'die'),
  rolls: packRolls(rolls),
  debias: flag(debias, 'debias'),
  secret: flag(secret, 'secret'),
});

/**
 * @param {Partial<NumberOptions>} given
 * @returns {[bigint, bigint]}
 */
function rangeOf({ min, max, bits }) {
  if (bits === undefined) return [big(min, 'min'), big(max, 'max')];
  if (min !== undefined || max !== undefined)
    throw new RadiceError('invalid', 'Give “bits”, or “min” and “max”, but not both.');
  return [0n, (1n << BigInt(whole(bits, 'bits', 1, 200_000))) - 1n];
}

/**
 * In bases 2 and 16, it has as many digits as the longest number of its range.
 * @param {bigint} value
 * @param {number} base
 * @param {bigint[]} ends
 */
function written(value, base, ends) {
  /** @param {bigint} number */
  const digits = (number) => number.toString(base).replace('-', '');
  const width = base === 10 ? 0 : Math.max(...ends.map((end) => digits(end).length));
  return (value < 0n ? '-' : '') + digits(value).padStart(width, '0');
}

/**
 * A whole number, exactly uniform over a range.
 * @param {NumberOptions} request
 * @returns {NumberDraw}
 */
export function number(request) {
  const given = options(request, ['min', 'max', 'bits', 'base', ...SOURCE]);
  const base = choice(given.base, 'base', [10, 16, 2]);
  const [min, max] = rangeOf(given);
  const reply = call('number', { min: min.toString(16), max: max.toString(16), ...packSource(given) });
  if (!reply.done) return reply;
  const value = fromHex(reply.value);
  return { ...reply, value, text: written(value, base, [min, max]) };
}

/**
 * @template Item
 * @param {ArrayLike<Item>} items
 * @param {{ count: number, again: boolean }} job With `again`, an item may be picked more than once.
 * @param {Partial<DrawOptions>} source
 * @returns {Draw<Item[]>}
 */
export function pick(items, job, source) {
  const reply = call('pick', { items: items.length, ...job, ...packSource(source) });
  return reply.done ? { ...reply, value: Array.from(reply.value, (place) => items[place]) } : reply;
}

/**
 * Orders a list, or picks `count` of it in order. Every order is exactly as likely.
 * @template Item
 * @param {ShuffleOptions<Item>} request
 * @returns {Draw<Item[]>}
 */
export function shuffle(request) {
  const given = options(request, ['items', 'count', ...SOURCE]);
  const items = /** @type {ArrayLike<Item>} */ (list(given.items, 'items', MOST_ITEMS));
  const count = given.count === undefined ? items.length : whole(given.count, 'count', 0, Number.POSITIVE_INFINITY);
  if (count > items.length) {
    throw new RadiceError(
      'invalid',
      `“count” is more than the ${grouped(items.length)} in the list. Pick fewer, or add items.`,
    );
  }
  return pick(items, { count, again: false }, given);
}

/**
 * What some rolls say of a die's fairness. It only advises.
 * @param {{ die: Die, rolls: Rolls }} request
 * @returns {Fairness}
 */
export function fairness(request) {
  return call('fairness', packSource(options(request, ['die', 'rolls'])));
}
