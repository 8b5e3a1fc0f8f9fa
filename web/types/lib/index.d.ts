/** @typedef {typeof radice} Radice */
/** @typedef {import('./converter.js').Converter} Converter */
/** @typedef {import('./hand.js').Hand} Hand */
/** @typedef {import('./odds.js').Odds} Odds */
/**
 * Starts the engine, once for all callers. Everything that it then offers is synchronous.
 * @param {import('./types/load.js').LoadOptions} [options]
 * @returns {Promise<Radice>}
 */
export function load(options?: import("./types/load.js").LoadOptions): Promise<Radice>;
export { RadiceError } from "./error.js";
export * from "./types.js";
export type Radice = typeof radice;
export type Converter = import("./converter.js").Converter;
export type Hand = import("./hand.js").Hand;
export type Odds = import("./odds.js").Odds;
import { radice } from './api.js';
