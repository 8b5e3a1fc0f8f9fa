/** The list of the public draws that were set aside, each with its result. */
export class EarlierDraws {
    /**
     * @param {KeptRun[]} earlier
     * @param {(kept: KeptRun) => unknown} onOpen
     */
    view(earlier: KeptRun[], onOpen: (kept: KeptRun) => unknown): import("lit-html").TemplateResult<1>;
    #private;
}
import type { KeptRun } from './kept.js';
