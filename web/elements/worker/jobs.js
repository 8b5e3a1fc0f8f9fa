import { attempt } from '../shared/problem.js';
import { toPosted } from './posted.js';

/** @import { Comparison, Efficiency, EfficiencyOptions, OddsData, OddsOptions } from '../../lib/types.js' */
/** @import { Radice } from '../../lib/index.js' */
/** @import { Attempt } from '../shared/problem.js' */

/**
 * The calls that can be slow, each with its arguments and its answer.
 * @typedef {object} Jobs
 * @property {(formula: string, options?: OddsOptions) => OddsData[]} oddsAll In the form of posted.js.
 * @property {(first: string, second: string, options?: OddsOptions) => Comparison} compare
 * @property {Radice['estimateAll']} estimateAll
 * @property {Radice['strategy']} strategy
 * @property {(asked: EfficiencyOptions[]) => Attempt<Efficiency>[]} efficiencies Answers the first, and as many more as are quick.
 */

/** @typedef {{ name: keyof Jobs, args: unknown[] }} Job */
/** @typedef {Pick<Radice, 'oddsAll' | 'compare' | 'estimateAll' | 'strategy' | 'efficiency'>} Calls */

/** Where no worker can start, this is how long the page is held. */
const BATCH_MS = 40;

/**
 * @param {Calls} radice
 * @returns {Jobs}
 */
const jobsOf = ({ oddsAll, compare, estimateAll, strategy, efficiency }) => ({
  oddsAll: (formula, options) => oddsAll(formula, options).map(toPosted),
  compare,
  estimateAll,
  strategy,
  efficiencies(asked) {
    const deadline = performance.now() + BATCH_MS;
    const answers = [];
    for (const options of asked) {
      answers.push(attempt(() => efficiency(options)));
      if (performance.now() > deadline) break;
    }
    return answers;
  },
});

/**
 * @param {Calls} radice
 * @param {Job} job
 */
export const perform = (radice, { name, args }) => attempt(() => Reflect.apply(jobsOf(radice)[name], undefined, args));
