/** @import { Comparison, Fraction, OddsData, OddsOptions } from './types.js' */
import { anyNumber, choice, options, whole, wrong } from './check.js';
import { call, fromHex, fromHexList } from './engine.js';
import { packFormula } from './formula.js';

/**
 * @param {{ numerator: string, denominator: string }} hex
 * @returns {Fraction}
 */
const fractionOf = ({ numerator, denominator }) => ({
  numerator: fromHex(numerator),
  denominator: fromHex(denominator),
});

/**
 * How many of the ascending numbers are under `bound` or, with `inclusive`, not over it.
 * @param {number[]} numbers
 * @param {number} bound
 * @param {boolean} inclusive
 */
function countBelow(numbers, bound, inclusive) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (numbers[middle] < bound || (inclusive && numbers[middle] === bound)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The places of the outcomes that equal `outcome`: from the first of the pair up to the second.
 * @param {OddsData} data
 * @param {unknown} outcome
 */
function placesOf({ outcomes }, outcome) {
  const bound = anyNumber(outcome, 'outcome');
  return [countBelow(outcomes, bound, false), countBelow(outcomes, bound, true)];
}

/** Gives each instance the fields of `OddsData` as its own, so that they are all that a worker posts. */
const Fields = /** @type {new (data: OddsData) => OddsData} */ (
  class {
    /** @param {OddsData} data */
    constructor(data) {
      Object.assign(this, data);
    }
  }
);

/** The exact distribution of a formula. Its methods only look up what the engine computed. */
export class Odds extends Fields {
  /** @param {number} outcome */
  exactly(outcome) {
    const [from, to] = placesOf(this, outcome);
    return from < to ? this.probabilities[from] : 0;
  }

  /** @param {number} outcome */
  atLeast(outcome) {
    return this.chancesAtLeast[placesOf(this, outcome)[0]] ?? 0;
  }

  /** @param {number} outcome */
  atMost(outcome) {
    return this.chancesAtMost[placesOf(this, outcome)[1] - 1] ?? 0;
  }

  /**
   * The least outcome whose `atMost` reaches `chance`, else the greatest.
   * @param {number} chance
   */
  quantile(chance) {
    if (typeof chance !== 'number' || !(chance >= 0 && chance <= 1))
      throw wrong('chance', chance, 'a number from 0 to 1');
    // Chances round to 1 before the last outcome, but only that one truly reaches it.
    const place = chance === 1 ? this.outcomes.length : countBelow(this.chancesAtMost, chance, false);
    return this.outcomes[Math.min(place, this.outcomes.length - 1)];
  }

  /**
   * One of those chances as a fraction in lowest terms.
   * @param {'exactly' | 'atLeast' | 'atMost'} kind
   * @param {number} outcome
   * @returns {Fraction}
   */
  fraction(kind, outcome) {
    const chosen = choice(kind, 'kind', ['exactly', 'atLeast', 'atMost']);
    const [from, to] = placesOf(this, outcome);
    const weights = this.weights.slice(chosen === 'atMost' ? 0 : from, chosen === 'atLeast' ? undefined : to);
    const numerator = weights.reduce((sum, weight) => sum + weight, 0n).toString(16);
    return fractionOf(call('reduce', { numerator, denominator: this.denominator.toString(16) }));
  }
}

/** @param {OddsOptions | undefined} settings */
function depthOf(settings) {
  const { depth } = options(settings, ['depth']);
  return depth === undefined ? undefined : whole(depth, 'depth', 0, 100_000);
}

/**
 * The exact distribution of a formula's total.
 * @param {string} formula
 * @param {OddsOptions} [settings]
 * @returns {Odds}
 */
export function odds(formula, settings) {
  const reply = call('odds', { formula: packFormula(formula), depth: depthOf(settings) });
  reply.weights = fromHexList(reply.weights);
  for (const key of ['denominator', 'unresolved']) reply[key] = fromHex(reply[key]);
  for (const key of ['exactMean', 'exactVariance']) reply[key] = fractionOf(reply[key]);
  return new Odds(reply);
}

/**
 * Gives the methods back to odds that a worker posted.
 * @param {OddsData} data
 * @returns {Odds}
 */
export function restoreOdds(data) {
  const lists = [data?.outcomes, data?.probabilities, data?.chancesAtLeast, data?.chancesAtMost, data?.weights];
  const sound =
    lists.every((list) => Array.isArray(list) && list.length === data.outcomes.length) &&
    [data.denominator, ...data.weights].every((weight) => typeof weight === 'bigint' && weight > 0n);
  if (!sound) throw wrong('data', data, 'what odds() gave, as posted or cloned');
  return new Odds(data);
}

/**
 * The chances that one formula's total is greater than, equal to and less than another's.
 * @param {string} first
 * @param {string} second
 * @param {OddsOptions} [settings]
 * @returns {Comparison}
 */
export function compare(first, second, settings) {
  return call('compare', { first: packFormula(first), second: packFormula(second), depth: depthOf(settings) });
}
