/** Chooses a common die from a list, or any other by name. */
export class DiePicker {
    /**
     * @param {Engine} radice
     * @param {string} label
     * @param {string} die
     * @param {(die: string) => unknown} onChoose
     */
    view(radice: Engine, label: string, die: string, onChoose: (die: string) => unknown): import("lit-html").TemplateResult<1>;
    #private;
}
import type { Engine } from './element.js';
