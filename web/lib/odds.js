// The calls for exact odds. odds-class.js has what they give.
/** @import { Comparison, Fraction, Note, OddsData, OddsOptions, Result } from './types.js' */
import { budgetShare, options, whole } from './check.js';
import { call, fromHexList } from './engine.js';
import { Odds, percentilesOf } from './odds-class.js';
import { packScript, READING_OPTIONS } from './script.js';

const OPTIONS = ['depth', 'budget', ...READING_OPTIONS];

/**
 * cpp/bindings/odds.cpp describes these.
 * @typedef {{ numbers: Float64Array, bigs: Int8Array[], weights: Uint32Array, results?: Result[], name?: string }} DistributionReply
 * @typedef {DistributionReply & { parts?: DistributionReply[], values?: Record<string, number> }} OddsReply
 * @typedef {{ formula: string, reading: string, comment?: string, notes?: Note[], repeats?: number, chooses?: true, loop?: OddsData['loop'], each: OddsReply[] }} FormulaReply
 */

/** How many numbers come before the lists. */
const FIGURES = 11;

/** @param {OddsOptions} settings */
function limitsOf({ depth, budget }) {
  return { depth: depth === undefined ? undefined : whole(depth, 'depth', 0, 100_000), budget: budgetShare(budget) };
}

/**
 * @param {Float64Array} numbers
 * @param {number} start
 * @param {number} length
 * @returns {number[]}
 */
function listAt(numbers, start, length) {
  // This loop is several times as quick as `Array.from`.
  const list = new Array(length);
  for (let i = 0; i < length; i++) list[i] = numbers[start + i];
  return list;
}

/** @param {number} bound */
const finite = (bound) => (Number.isFinite(bound) ? bound : null);

/**
 * @param {OddsReply} reply The odds of one roll, or of one part of its tuples.
 * @param {FormulaReply} wording
 * @returns {() => Odds} It makes any number of them, which share their lists.
 */
function unpack({ numbers, bigs, weights, results, parts = [], values, name }, wording) {
  const size = numbers[10];
  const others = fromHexList(bigs);
  /** @param {number} place */
  const fractionAt = (place) => ({ numerator: others[place], denominator: others[place + 1] });
  const numeric = !results;
  // The type leaves out null, as `mean` leaves out NaN, so that a program about numbers needs no check.
  const momentAt = (/** @type {number} */ place) =>
    /** @type {Fraction} */ (numeric && size > 0 ? fractionAt(place) : null);
  const outcomes = listAt(numbers, FIGURES, size);
  const listsEnd = FIGURES + 4 * size;
  const likeliest = listAt(numbers, listsEnd, numbers.length - listsEnd).map((place) => (results ?? outcomes)[place]);
  const modes = /** @type {number[]} */ (numeric ? likeliest.slice() : []);
  const hasGiven = numbers[2] > 0;
  /** @type {Omit<OddsData, 'weights'>} */
  const data = {
    formula: wording.formula,
    results: results ?? outcomes.slice(),
    numeric,
    outcomes,
    denominator: others[0],
    unresolved: others[1],
    unresolvedChance: numbers[1],
    depth: others[1] === 0n || Number.isNaN(numbers[0]) ? null : numbers[0],
    unresolvedTotals:
      others[1] === 0n || !numeric
        ? null
        : { low: finite(numbers[6]), high: finite(numbers[7]), noLeast: numbers[8] > 0, noGreatest: numbers[9] > 0 },
    probabilities: listAt(numbers, FIGURES + size, size),
    chancesAtLeast: listAt(numbers, FIGURES + 2 * size, size),
    chancesAtMost: listAt(numbers, FIGURES + 3 * size, size),
    mean: numbers[3],
    variance: numbers[4],
    standardDeviation: numbers[5],
    exactMean: momentAt(4),
    exactVariance: momentAt(6),
    median: NaN,
    mode: modes[0] ?? NaN,
    modes,
    likeliest,
    percentiles: {},
    parts: parts.map((part) => unpack(part, wording)()),
    givenChance: hasGiven ? numbers[2] : null,
    givenFraction: hasGiven ? fractionAt(2) : null,
    reading: wording.reading,
    comment: wording.comment ?? '',
    notes: wording.notes ?? [],
  };
  data.percentiles = percentilesOf(data);
  data.median = data.percentiles[50];
  if (values) data.values = values;
  if (wording.chooses) data.chooses = true;
  if (wording.loop) data.loop = wording.loop;
  if (name !== undefined) data.name = name || null;
  /** @type {bigint[] | undefined} */
  let read;
  return () => new Odds(data, () => (read ??= fromHexList(call('weightsInHex', weights, size).weights)));
}

/**
 * @param {string} formula
 * @param {OddsOptions | undefined} settings
 * @param {boolean} several
 * @returns {FormulaReply[]}
 */
function ask(formula, settings, several) {
  const chosen = options(settings, OPTIONS);
  return call('odds', Object.assign(packScript(formula, chosen), limitsOf(chosen), { several }));
}

/**
 * The exact distribution of a formula's result.
 * @param {string} formula
 * @param {OddsOptions} [settings]
 * @returns {Odds}
 */
export function odds(formula, settings) {
  const [reply] = ask(formula, settings, false);
  return unpack(reply.each[0], reply)();
}

/**
 * The odds of each roll that `rollAll` would make: of a list, a repeat or a sweep.
 * @param {string} formula
 * @param {OddsOptions} [settings]
 * @returns {Odds[]}
 */
export function oddsAll(formula, settings) {
  return ask(formula, settings, true).flatMap((reply) => {
    const swept = reply.each.map((one) => unpack(one, reply));
    return Array.from({ length: reply.repeats ?? 1 }, () => swept.map((make) => make())).flat();
  });
}

/**
 * The chances that one formula's total is greater than, equal to and less than another's.
 * @param {string} first
 * @param {string} second
 * @param {OddsOptions} [settings]
 * @returns {Comparison}
 */
export function compare(first, second, settings) {
  const chosen = options(settings, OPTIONS);
  const limits = limitsOf(chosen);
  const packed = (/** @type {string} */ formula) => ({ ...packScript(formula, chosen), ...limits });
  return call('compare', { first: packed(first), second: packed(second), ...limits });
}

export { restoreOdds } from './odds-class.js';

export { Odds };
