// Reading one message with a million outcomes would hold the page for a second, so long lists cross in slices.

/** @import { Attempt } from '../shared/problem.js' */
/** @typedef {{ field: string, slice: unknown[] }} Slice */

const MOST_ITEMS = 20_000;
const MOST_HEX_DIGITS = 2_000_000;

/**
 * The messages that carry an answer: any slices, then the rest.
 * @param {Attempt<any>} answer
 * @returns {Generator<Slice | Attempt<any>>}
 */
export function* sliced({ value, problem }) {
  if (problem) return yield { problem };
  const rest = { ...value };
  for (const [field, list] of Object.entries(rest)) {
    if (!Array.isArray(list)) continue;
    const digits = field === 'weights' ? value.denominator.toString(16).length : 1;
    const size = Math.min(MOST_ITEMS, Math.ceil(MOST_HEX_DIGITS / digits));
    if (list.length <= size) continue;
    for (let start = 0; start < list.length; start += size) yield { field, slice: list.slice(start, start + size) };
    delete rest[field];
  }
  yield { value: rest };
}

/** Puts one answer together again. */
export class Gatherer {
  /** @type {Record<string, unknown[]>} */
  #lists = {};

  /**
   * @param {Slice | Attempt<any>} message
   * @returns {Attempt<any> | undefined} The answer, once it is whole.
   */
  take(message) {
    if (!('slice' in message)) return message.problem ? message : { value: { ...message.value, ...this.#lists } };
    this.#lists[message.field] ??= [];
    this.#lists[message.field].push(...message.slice);
    return undefined;
  }
}
