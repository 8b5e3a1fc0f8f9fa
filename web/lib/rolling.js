/** @import { Roll, RollOptions } from './types.js' */
import { list, options, whole, wrong } from './check.js';
import { call } from './engine.js';
import { RadiceError } from './error.js';
import { compile, eachRoll, unpackRoll } from './formula.js';
import { wordsFor } from './random.js';

const MOST_FACES = 100_000;
const MOST_TOTALS = 20_000_000;

/**
 * @param {RollOptions | undefined} settings
 * @returns {{ listed?: Float64Array, fill?: unknown }}
 */
function sourceOf(settings) {
  const { faces, seed } = options(settings, ['faces', 'seed']);
  if (faces === undefined) return { listed: undefined, fill: wordsFor(seed) };
  if (seed !== undefined) throw new RadiceError('invalid', 'Give “faces” or “seed”, but not both.');
  const listed = Float64Array.from(list(faces, 'faces', MOST_FACES), (face, i) => {
    if (typeof face !== 'number' || !Number.isSafeInteger(face)) throw wrong(`faces[${i}]`, face, 'a whole number');
    return face;
  });
  return { listed, fill: undefined };
}

const decoder = new TextDecoder();
let outbox = { numbers: new Float64Array(), bytes: new Int8Array() };

/** The small roll that the engine has just left in its own memory. */
function readOutbox() {
  // The views go empty when that memory grows.
  if (outbox.numbers.length === 0) outbox = call('outbox');
  return { numbers: outbox.numbers, text: decoder.decode(outbox.bytes.subarray(0, outbox.numbers[1])) };
}

/**
 * Rolls one formula: with `crypto`, from a seed, or with dice that were already thrown.
 * @param {string} formula
 * @param {RollOptions} [settings]
 * @returns {Roll}
 */
export function roll(formula, settings) {
  const { listed, fill } = sourceOf(settings);
  const { slot, formulas } = compile(formula);
  const reply = call('roll', slot, listed, fill);
  return unpackRoll(formulas[0], reply === true ? readOutbox() : reply);
}

/**
 * Rolls repeats (`6#4d6kh3`) and lists (`1d20+5, 2d6+3`).
 * @param {string} formula
 * @param {RollOptions} [settings]
 * @returns {Roll[]}
 */
export function rollAll(formula, settings) {
  const { listed, fill } = sourceOf(settings);
  const script = compile(formula);
  const replies = call('rollAll', script.slot, listed, fill);
  return eachRoll(script).map((facts, i) => unpackRoll(facts, replies[i]));
}

/**
 * The totals of many rolls.
 * @param {string} formula
 * @param {number} count
 * @param {{ seed?: string }} [settings]
 * @returns {Float64Array}
 */
export function sample(formula, count, settings) {
  const fill = wordsFor(options(settings, ['seed']).seed);
  return call('sample', compile(formula).slot, whole(count, 'count', 0, MOST_TOTALS), fill);
}
