import { attempt } from '../shared/problem.js';
import { toPosted } from './posted.js';

/** @import { Radice } from '../../lib/index.js' */
/** @import { OddsData, OddsOptions } from '../../lib/types.js' */

/** @typedef {Pick<Radice, 'oddsAll' | 'compare' | 'estimateAll' | 'strategy' | 'efficiency'>} Calls Those that can be slow. */
/** @typedef {Omit<Calls, 'oddsAll'> & { oddsAll: (formula: string, options?: OddsOptions) => OddsData[] }} Jobs Odds are in the form of posted.js. */
/** @typedef {{ name: keyof Jobs, args: unknown[] }} Job */

/**
 * @param {Calls} calls
 * @param {Job} job
 */
export const perform = (calls, { name, args }) =>
  attempt(() => {
    const answer = Reflect.apply(calls[name], undefined, args);
    return name === 'oddsAll' ? answer.map(toPosted) : answer;
  });
