import { combine, convert, efficiency, split } from './conversion.js';
import { Converter } from './converter.js';
import { die, read } from './dice.js';
import { startEngine } from './engine.js';
import { describe } from './formula.js';
import { Hand } from './hand.js';
import { compare, odds, restoreOdds } from './odds.js';
import { roll, rollAll, sample } from './rolling.js';

export { RadiceError } from './error.js';
export { Odds } from './odds.js';
export * from './types.js';

const radice = Object.freeze({
  die,
  read,
  convert,
  /** @param {ConstructorParameters<typeof Converter>[0]} [settings] */
  converter: (settings) => new Converter(settings),
  combine,
  split,
  efficiency,
  describe,
  roll,
  rollAll,
  sample,
  /** @param {ConstructorParameters<typeof Hand>[0]} settings */
  hand: (settings) => new Hand(settings),
  odds,
  restoreOdds,
  compare,
});

/** @typedef {typeof radice} Radice */

/**
 * Starts the engine, once for all callers. Everything that it then offers is synchronous.
 * @returns {Promise<Radice>}
 */
export async function load() {
  await startEngine();
  return radice;
}
