/**
 * @param {Record<FieldName | 'seed', string>} fields
 * @param {boolean} observed An empty number of trials is then a mistake, and not a wish to compute.
 * @returns {{ request?: Request, problems: Partial<Record<FieldName, Problem>> }} There is a request if no field is bad.
 */
export function readFields(fields: Record<FieldName | "seed", string>, observed: boolean): {
    request?: Request;
    problems: Partial<Record<FieldName, Problem>>;
};
export type FieldName = "dice" | "method" | "batch" | "count" | "trials";
export type Options = Omit<EfficiencyOptions, "from" | "to">;
export type Request = {
    dice: string[];
    options: Options;
};
import type { Problem } from '../shared/problem.js';
import type { EfficiencyOptions } from '../../lib/types.js';
