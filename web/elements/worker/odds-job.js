import { pause, SLICE_MS } from '../shared/pause.js';
import { compute } from './compute.js';
import { isSmallDevice } from './device.js';
import { unboxed } from './slices.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { OddsData, OddsOptions } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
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
 * @param {OddsData} data
 * @returns {OddsData}
 */
const withNumbersUnboxed = (data) => ({
  ...data,
  outcomes: unboxed(data.outcomes),
  probabilities: unboxed(data.probabilities),
  chancesAtLeast: unboxed(data.chancesAtLeast),
  chancesAtMost: unboxed(data.chancesAtMost),
  parts: data.parts.map(withNumbersUnboxed),
});

/**
 * The odds of each roll that a text asks for, worked out in the background.
 * @param {Engine} radice
 * @param {AbortSignal} signal
 * @param {string} text
 * @param {JobOptions} [options]
 * @returns {Promise<Attempt<Odds[]> | undefined>} Nothing if it was cancelled.
 */
export async function computeOdds(radice, signal, text, options = {}) {
  const answer = await compute(signal, 'oddsAll', text, withBudget(options));
  if (!answer || answer.problem) return answer;
  const value = [];
  let deadline = performance.now() + SLICE_MS;
  for (const data of answer.value) {
    value.push(radice.restoreOdds(withNumbersUnboxed(data)));
    if (performance.now() < deadline) continue;
    await pause();
    deadline = performance.now() + SLICE_MS;
  }
  return signal.aborted ? undefined : { value };
}
