/**
 * The latest rolls. Each names its die once there is more than one kind.
 * @param {ReadonlyArray<Run>} rolls
 */
export function rollsView(rolls: ReadonlyArray<Run>): import("lit-html").TemplateResult<1> | typeof nothing;
export const listStyles: import("lit").CSSResult;
/** Every result, to read a page at a time, to copy or to download. */
export class ResultList {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /**
     * @param {ReadonlyArray<Run>} results
     * @param {number} fresh How many of them the last action drew. The page with the first of these is shown.
     */
    view(results: ReadonlyArray<Run>, fresh: number): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
export type Token = {
    text: string;
    die: string;
};
import type { Run } from './runs.js';
import { nothing } from 'lit';
