export function perform(calls: Calls, { name, args }: Job): import("../shared/problem.js").Attempt<any>;
/**
 * Those that can be slow.
 */
export type Calls = Pick<Radice, "oddsAll" | "compare" | "estimateAll" | "strategy" | "efficiency">;
/**
 * Odds are in the form of posted.js.
 */
export type Jobs = Omit<Calls, "oddsAll"> & {
    oddsAll: (formula: string, options?: OddsOptions) => OddsData[];
};
export type Job = {
    name: keyof Jobs;
    args: unknown[];
};
import type { Radice } from '../../lib/index.js';
import type { OddsOptions } from '../../lib/types.js';
import type { OddsData } from '../../lib/types.js';
