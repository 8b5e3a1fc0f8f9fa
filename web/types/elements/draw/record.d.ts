/**
 * @param {Job} job
 * @param {Face[]} faces
 * @param {string[]} result
 */
export function formatRecord({ secret: _, debias, ...job }: Job, faces: Face[], result: string[]): string;
/**
 * Draws again from a record's own list and rolls. The result that it claims is only compared.
 * @param {Engine} radice
 * @param {string} text
 */
export function checkRecord(radice: Engine, text: string): {
    job: any;
    result: string[];
    notes: import("../../lib/types.js").Note[];
    matches: boolean;
};
import type { Job } from './jobs.js';
import type { Face } from '../../lib/types.js';
import type { Engine } from '../shared/element.js';
