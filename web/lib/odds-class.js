// The odds of a formula as an object: looking up its chances, and its way to plain data or JSON and back.
/** @import { ChanceKind, Fraction, OddsData, OddsJson, Result, Strategy } from './types.js' */
import { anyNumber, choice, wrong } from './check.js';
import { call, fromHex } from './engine.js';
import { RadiceError } from './error.js';
import { strategy } from './strategy.js';

const JSON_VERSION = 1;
const PERCENTS = [1, 5, 10, 25, 50, 75, 90, 95, 99];
/** @type {ChanceKind[]} */
const KINDS = ['exactly', 'atLeast', 'atMost', 'between'];

/**
 * @param {{ numerator: string, denominator: string }} hex
 * @returns {Fraction}
 */
const fractionOf = ({ numerator, denominator }) => ({
  numerator: fromHex(numerator),
  denominator: fromHex(denominator),
});

/**
 * How many of the numbers come before the first for which `isPast` holds. It must hold for all after that one too.
 * @param {ArrayLike<number>} numbers
 * @param {(number: number) => boolean} isPast
 */
export function countBefore(numbers, isPast) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(numbers[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The least outcome whose chance at most reaches `chance`, else the greatest.
 * @param {Pick<OddsData, 'outcomes' | 'chancesAtMost'>} data
 * @param {number} chance
 */
function quantileOf({ outcomes, chancesAtMost }, chance) {
  // Chances round to 1 before the last outcome, but only that one truly reaches it.
  const place = chance === 1 ? outcomes.length : countBefore(chancesAtMost, (atMost) => atMost >= chance);
  return outcomes[Math.min(place, outcomes.length - 1)] ?? NaN;
}

/** @param {Pick<OddsData, 'outcomes' | 'chancesAtMost'>} data */
export const percentilesOf = (data) =>
  Object.fromEntries(PERCENTS.map((percent) => [percent, quantileOf(data, percent / 100)]));

/** @param {unknown} value */
const isSingle = (value) => typeof value === 'string' || (typeof value === 'number' && !Number.isNaN(value));

/**
 * The places of the results that a chance is about: from the first of the pair up to, but not including, the second.
 * @param {OddsData} data
 * @param {ChanceKind} kind
 * @param {unknown} result
 * @param {unknown} [high]
 */
function placesOf({ numeric, outcomes, results }, kind, result, high) {
  if (kind === 'exactly' && !(numeric && typeof result === 'number')) {
    const parts = [result].flat();
    if (!parts.every(isSingle)) throw wrong('outcome', result, 'a number, a word, or an array of those');
    const place = numeric
      ? -1
      : results.findIndex((one) =>
          Array.isArray(one)
            ? one.length === parts.length && one.every((part, i) => part === parts[i])
            : one === result,
        );
    return place < 0 ? [0, 0] : [place, place + 1];
  }
  const low = anyNumber(result, kind === 'between' ? 'low' : 'outcome');
  const last = kind === 'between' ? anyNumber(high, 'high') : low;
  if (!numeric)
    throw new RadiceError('invalid', 'These results are not all numbers, so they have no order. Use “exactly”.');
  const from = kind === 'atMost' ? 0 : countBefore(outcomes, (outcome) => outcome >= low);
  const to = kind === 'atLeast' ? outcomes.length : countBefore(outcomes, (outcome) => outcome > last);
  return [from, Math.max(from, to)];
}

/**
 * Whether some unresolved roll has a result that a chance is about, and whether some has another. Each is null where
 * that is not known. Needs arguments that `placesOf` has accepted.
 * @param {OddsData} data
 * @param {ChanceKind} kind
 * @param {unknown} result
 * @param {unknown} [last]
 * @returns {{ inside: boolean | null, outside: boolean | null }}
 */
function unresolvedRolls({ unresolved, unresolvedTotals: totals }, kind, result, last) {
  if (unresolved === 0n) return { inside: false, outside: false };
  if (!totals || typeof result !== 'number') return { inside: null, outside: null };
  const from = kind === 'atMost' ? -Infinity : result;
  const to = kind === 'atLeast' ? Infinity : kind === 'between' ? Number(last) : result;
  const [low, high] = [totals.low ?? -Number.MAX_VALUE, totals.high ?? Number.MAX_VALUE];
  if (from > to || to < low || from > high) return { inside: false, outside: true };
  if (from <= low && to >= high) return { inside: true, outside: false };
  return {
    inside: (totals.noGreatest && to === Infinity) || (totals.noLeast && from === -Infinity) || null,
    outside: (totals.noGreatest && to < Infinity) || (totals.noLeast && from > -Infinity) || null,
  };
}

/**
 * The weight of those results over the denominator, for the engine to divide.
 * @param {OddsData} data
 * @param {number[]} places
 */
function shareOf({ weights, denominator }, [from, to]) {
  let sum = 0n;
  for (let place = from; place < to; place++) sum += weights[place];
  return { numerator: sum.toString(16), denominator: denominator.toString(16) };
}

/**
 * @param {unknown} chance
 * @param {string} name
 */
function checkedChance(chance, name) {
  if (typeof chance !== 'number' || !(chance >= 0 && chance <= 1)) throw wrong(name, chance, 'a number from 0 to 1');
  return chance;
}

/**
 * A copy of the fields that hold big integers, with each of those converted.
 * @template Big
 * @param {any} data
 * @param {(big: any) => Big} convert
 */
function withBigs(data, convert) {
  /** @param {any} fraction */
  const both = (fraction) =>
    fraction ? { numerator: convert(fraction.numerator), denominator: convert(fraction.denominator) } : null;
  return {
    weights: data.weights.map(convert),
    denominator: convert(data.denominator),
    unresolved: convert(data.unresolved),
    exactMean: both(data.exactMean),
    exactVariance: both(data.exactVariance),
    givenFraction: both(data.givenFraction),
  };
}

/** Gives each instance the fields of `OddsData` as its own, so that they are all that a worker posts. */
const Fields =
  /** @type {new (data: Omit<OddsData, 'weights'>, readWeights?: () => bigint[]) => Omit<OddsData, 'parts'> & { parts: Odds[] }} */ (
    /** @type {unknown} */ (
      class {
        /**
         * @param {Omit<OddsData, 'weights'>} data
         * @param {() => bigint[]} [readWeights] Making the weights is much of the work of a large sum, and most callers
         *   never read them. So this is called when they are first read.
         */
        constructor(data, readWeights) {
          Object.assign(this, data);
          if (!readWeights) return;
          /** @type {bigint[] | (() => bigint[])} */
          let weights = readWeights;
          Object.defineProperty(this, 'weights', {
            enumerable: true,
            configurable: true,
            get() {
              if (typeof weights === 'function') weights = weights();
              return weights;
            },
            set(given) {
              weights = given;
            },
          });
        }
      }
    )
  );

/** The exact distribution of a formula. Its methods only look up or add what the engine computed. */
export class Odds extends Fields {
  /**
   * @param {Result} result
   * @returns {number}
   */
  exactly(result) {
    const [from, to] = placesOf(this, 'exactly', result);
    return from < to ? this.probabilities[from] : 0;
  }

  /**
   * @param {number} outcome
   * @returns {number}
   */
  atLeast(outcome) {
    return this.numeric ? (this.chancesAtLeast[placesOf(this, 'atLeast', outcome)[0]] ?? 0) : NaN;
  }

  /**
   * @param {number} outcome
   * @returns {number}
   */
  atMost(outcome) {
    return this.numeric ? (this.chancesAtMost[placesOf(this, 'atMost', outcome)[1] - 1] ?? 0) : NaN;
  }

  /**
   * The chance of a total from `low` to `high`, both included. It is right however small it is.
   * @param {number} low
   * @param {number} high
   * @returns {number}
   */
  between(low, high) {
    return this.numeric ? call('divide', shareOf(this, placesOf(this, 'between', low, high))).chance : NaN;
  }

  /**
   * The least outcome whose `atMost` reaches `chance`, else the greatest.
   * @param {number} chance
   * @returns {number}
   */
  quantile(chance) {
    return quantileOf(this, checkedChance(chance, 'chance'));
  }

  /**
   * The least and the greatest outcome that are left when a chance under `tail` is cut from each end.
   * @param {number} [tail]
   * @returns {[low: number, high: number]}
   */
  range(tail = 0) {
    const low = this.quantile(checkedChance(tail, 'tail'));
    const high = this.outcomes[Math.max(countBefore(this.chancesAtLeast, (atLeast) => atLeast < tail) - 1, 0)];
    return [Math.min(low, high), Math.max(low, high)];
  }

  /**
   * One of those chances as a fraction in lowest terms.
   * @param {ChanceKind} kind
   * @param {Result} outcome
   * @param {number} [high] Only for 'between'.
   * @returns {Fraction}
   */
  fraction(kind, outcome, high) {
    return fractionOf(call('reduce', shareOf(this, placesOf(this, choice(kind, 'kind', KINDS), outcome, high))));
  }

  /**
   * Whether a chance is over 0, even where it rounds to 0 or only unresolved rolls have it. Null if that is not known.
   * @param {ChanceKind} kind
   * @param {Result} outcome
   * @param {number} [high]
   * @returns {boolean | null}
   */
  possible(kind, outcome, high) {
    const [from, to] = placesOf(this, choice(kind, 'kind', KINDS), outcome, high);
    return from < to || unresolvedRolls(this, kind, outcome, high).inside;
  }

  /**
   * Whether a chance is 1, and does not just round to 1. Unresolved rolls count too. Null if that is not known.
   * @param {ChanceKind} kind
   * @param {Result} outcome
   * @param {number} [high]
   * @returns {boolean | null}
   */
  certain(kind, outcome, high) {
    const [from, to] = placesOf(this, choice(kind, 'kind', KINDS), outcome, high);
    if (from === to || to - from < this.results.length) return false;
    const { outside } = unresolvedRolls(this, kind, outcome, high);
    return outside === null ? null : !outside;
  }

  /**
   * How to play the formula's choices so as to get these odds. It is worked out when this is called.
   * @returns {Strategy}
   */
  strategy() {
    return strategy(this.formula, { values: this.values });
  }

  /**
   * What `JSON.stringify` writes, and `restoreOdds` reads. Big integers become decimal text.
   * @returns {OddsJson}
   */
  toJSON() {
    return {
      version: JSON_VERSION,
      .../** @type {OddsData} */ (this),
      ...withBigs(this, String),
      parts: this.parts.map((part) => part.toJSON()),
    };
  }
}

/**
 * @param {any} json
 * @returns {any} The same as plain odds, but for its parts.
 */
function fromJson({ version, ...json }) {
  if (version !== JSON_VERSION)
    throw new RadiceError('unsupported', 'These odds were saved by a later Radice. Update it, or compute them again.');
  /** @param {unknown} digits */
  const big = (digits) => {
    if (typeof digits !== 'string' || !/^-?\d+$/.test(digits))
      throw wrong('data', digits, 'the JSON of odds, unchanged');
    return BigInt(digits);
  };
  const data = { ...json, ...withBigs(json, big) };
  if (data.numeric && data.weights.length > 0) return data;
  // JSON has no NaN.
  for (const key of ['mean', 'variance', 'standardDeviation', 'median', 'mode']) data[key] = NaN;
  const percentiles = Object.fromEntries(Object.keys(data.percentiles ?? {}).map((percent) => [percent, NaN]));
  return { ...data, percentiles, outcomes: data.outcomes.map(() => NaN) };
}

/**
 * Gives the methods back to odds that were posted, cloned, or read from JSON.
 * @param {OddsData | OddsJson} saved
 * @returns {Odds}
 */
export function restoreOdds(saved) {
  const refusal = () => wrong('data', saved, 'what odds() gave, as posted, cloned or read from JSON');
  const {
    outcomes,
    probabilities,
    chancesAtLeast,
    chancesAtMost,
    weights,
    results = outcomes,
    parts = [],
  } = saved ?? {};
  const lists = [outcomes, probabilities, chancesAtLeast, chancesAtMost, weights, results];
  if (!lists.every((list) => Array.isArray(list) && list.length === outcomes.length) || !Array.isArray(parts))
    throw refusal();
  const data = 'version' in saved ? fromJson(saved) : saved;
  const isWrong = (/** @type {unknown} */ weight) => typeof weight !== 'bigint' || weight <= 0n;
  // Unlike `some`, this visits the holes of a sparse list too.
  if (isWrong(data.denominator) || data.weights.findIndex(isWrong) >= 0) throw refusal();
  // Odds from earlier releases lack these fields.
  const added = {
    unresolvedTotals: null,
    numeric: true,
    results,
    likeliest: data.modes,
    givenChance: null,
    givenFraction: null,
    comment: '',
  };
  return new Odds({ ...added, ...data, parts: parts.map(restoreOdds) });
}
