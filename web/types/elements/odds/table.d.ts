/** Every outcome, a page at a time. */
export class OddsTable {
    /**
     * @param {Odds[]} all
     * @param {Mode} mode
     */
    view(all: Odds[], mode: Mode): import("lit-html").TemplateResult<1>;
    #private;
}
import type { Odds } from '../../lib/index.js';
import type { Mode } from '../chart/chances.js';
