/**
 * The odds of each roll that a text asks for, worked out in the background.
 * @param {AbortSignal} signal
 * @param {string} text
 * @param {JobOptions} [options]
 * @returns {Promise<Attempt<Odds[]> | undefined>} Nothing if it was cancelled.
 */
export function computeOdds(signal: AbortSignal, text: string, options?: JobOptions): Promise<Attempt<Odds[]> | undefined>;
export function withBudget({ harder, ...options }: JobOptions): OddsOptions;
/**
 * `harder` gives a phone the whole budget.
 */
export type JobOptions = Omit<OddsOptions, "budget"> & {
    harder?: boolean;
};
import type { Odds } from '../../lib/index.js';
import type { Attempt } from '../shared/problem.js';
import type { OddsOptions } from '../../lib/types.js';
