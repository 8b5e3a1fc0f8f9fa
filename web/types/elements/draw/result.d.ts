/**
 * @param {string} job
 * @param {string[]} result
 */
export function drawnView(job: string, result: string[]): import("lit-html").TemplateResult<1>;
/** @import { Engine } from '../shared/element.js' */
/** @import { Attempt } from '../shared/problem.js' */
export const resultStyles: import("lit").CSSResult;
/** A field into which anyone can paste a record. */
export class RecordChecker {
    /** @param {Engine} radice */
    view(radice: Engine): import("lit-html").TemplateResult<1>;
    #private;
}
import type { Engine } from '../shared/element.js';
