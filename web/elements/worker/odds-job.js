import { radice } from '../../lib/api.js';
import { compute } from './compute.js';
import { isSmallDevice } from './device.js';
import { fromPosted } from './posted.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { OddsOptions } from '../../lib/types.js' */
/** @import { Attempt } from '../shared/problem.js' */
/** @typedef {Omit<OddsOptions, 'budget'> & { harder?: boolean }} JobOptions `harder` gives a phone the whole budget. */

/** The share of the usual budget that keeps the engine within about 400 MB. */
const PHONE_BUDGET = 0.25;

/**
 * @param {JobOptions} options
 * @returns {OddsOptions}
 */
export const withBudget = ({ harder, ...options }) =>
  isSmallDevice() && !harder ? { ...options, budget: PHONE_BUDGET } : options;

/**
 * The odds of each roll that a text asks for, worked out in the background.
 * @param {AbortSignal} signal
 * @param {string} text
 * @param {JobOptions} [options]
 * @returns {Promise<Attempt<Odds[]> | undefined>} Nothing if it was cancelled.
 */
export async function computeOdds(signal, text, options = {}) {
  const answer = await compute(signal, 'oddsAll', text, withBudget(options));
  if (!answer || answer.problem) return answer;
  return { value: answer.value.map((data) => radice.restoreOdds(fromPosted(data))) };
}
