// Reading one message with a million outcomes would hold the page for a second, so a large answer crosses in slices.

/** @import { Attempt } from '../shared/problem.js' */
/** @typedef {(string | number)[]} Path The keys that lead from the answer to one of its lists. */
/** @typedef {{ path: Path, slice: unknown[] | Float64Array, times?: number } | { done: true } | Attempt<unknown>} Message */

/** About as many numbers as the page reads in a few milliseconds. */
const MOST_WEIGHT = 10_000;
/** A whole number of this many hex digits takes as long to read as one small number. */
const DIGITS_PER_NUMBER = 100;

/**
 * Roughly how many numbers a value is worth. A list of numbers is judged by the one in its middle, where the weights
 * of a distribution are longest.
 * @param {any} value
 * @returns {number}
 */
function weightOf(value) {
  if (typeof value === 'bigint') return 1 + value.toString(16).length / DIGITS_PER_NUMBER;
  if (typeof value !== 'object' || value === null) return 1;
  if (Array.isArray(value) && typeof value[0] !== 'object') return value.length * weightOf(value[value.length >> 1]);
  return Object.values(value).reduce((sum, each) => sum + weightOf(each), 1);
}

/**
 * In a plain list each number would arrive in an object of its own, which is slow to read and to collect. So numbers go
 * as a typed array, and a run of one weight, such as a large die has, goes as that weight alone.
 * @param {Path} path
 * @param {unknown[]} slice
 * @returns {Message}
 */
function packed(path, slice) {
  if (slice.every((item) => typeof item === 'number')) return { path, slice: new Float64Array(slice) };
  const isRun = slice.every((item) => typeof item === 'bigint' && item === slice[0]);
  return isRun ? { path, slice: [slice[0]], times: slice.length } : { path, slice };
}

/**
 * The messages that fill a list. An item too large for one is sent with its own lists empty, and they follow it.
 * @param {Path} path
 * @param {any[]} list
 * @returns {Generator<Message>}
 */
function* listSlices(path, list) {
  const usual = typeof list[0] === 'object' ? undefined : weightOf(list[list.length >> 1]);
  let [start, weight] = [0, 0];
  for (let place = 0; place < list.length; place += 1) {
    const item = list[place];
    const own = usual ?? weightOf(item);
    if (weight + own > MOST_WEIGHT && start < place) {
      yield packed(path, list.slice(start, place));
      [start, weight] = [place, 0];
    }
    weight += own;
    if (own <= MOST_WEIGHT || typeof item !== 'object') continue;
    yield* largeItem(path, place, item);
    [start, weight] = [place + 1, 0];
  }
  if (start < list.length) yield packed(path, list.slice(start));
}

/**
 * @param {Path} path
 * @param {number} place
 * @param {any} item
 * @returns {Generator<Message>}
 */
function* largeItem(path, place, item) {
  if (Array.isArray(item)) {
    yield { path, slice: [[]] };
    return yield* listSlices([...path, place], item);
  }
  const lists = Object.keys(item).filter((key) => Array.isArray(item[key]));
  yield { path, slice: [{ ...item, ...Object.fromEntries(lists.map((key) => [key, []])) }] };
  for (const key of lists) yield* listSlices([...path, place, key], item[key]);
}

/**
 * The messages that carry an answer: the answer itself if it is small, else its slices and a last word.
 * @param {Attempt<any>} answer
 * @returns {Generator<Message>}
 */
export function* sliced(answer) {
  if (answer.problem || weightOf(answer.value) <= MOST_WEIGHT) return yield answer;
  yield* listSlices(['answer'], [answer.value]);
  yield { done: true };
}

/**
 * V8 boxes each number in a list that came by message, or in any list that the same code has filled with other things.
 * So numbers get a new list, and a function of their own.
 * @param {number[]} list
 * @param {Float64Array} numbers
 */
function withNumbers(list, numbers) {
  const filled = list.length === 0 ? [] : list;
  for (let place = 0; place < numbers.length; place += 1) filled.push(numbers[place]);
  return filled;
}

/**
 * The same numbers, unboxed. Code that has once read a boxed list boxes every later one, however long.
 * @param {number[]} list One that came whole, or in slices.
 */
export const unboxed = (list) => (list.length > MOST_WEIGHT ? list : withNumbers([], new Float64Array(list)));

/** Puts one answer together again. */
export class Gatherer {
  /** @type {{ answer: unknown[] }} The answer's value is the one item of this list. */
  #root = { answer: [] };

  /**
   * @param {Message} message
   * @returns {Attempt<any> | undefined} The answer, once it is whole.
   */
  take(message) {
    if ('done' in message) return { value: this.#root.answer[0] };
    if (!('slice' in message)) return message;
    const { path, slice, times = 1 } = message;
    const last = /** @type {string | number} */ (path[path.length - 1]);
    const holder = path.slice(0, -1).reduce((/** @type {any} */ outer, key) => outer[key], this.#root);
    if (slice instanceof Float64Array) holder[last] = withNumbers(holder[last], slice);
    else for (let time = 0; time < times; time += 1) holder[last].push(...slice);
    return undefined;
  }
}
