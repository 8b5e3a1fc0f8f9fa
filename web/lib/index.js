import { radice } from './api.js';
import { startEngine } from './engine.js';

export { RadiceError } from './error.js';
export * from './types.js';

/** @typedef {typeof radice} Radice */
/** @typedef {import('./converter.js').Converter} Converter */
/** @typedef {import('./hand.js').Hand} Hand */
/** @typedef {import('./odds.js').Odds} Odds */

/**
 * Starts the engine, once for all callers. Everything that it then offers is synchronous.
 * @param {import('./types/load.js').LoadOptions} [options]
 * @returns {Promise<Radice>}
 */
export async function load(options) {
  await startEngine(options);
  return radice;
}
