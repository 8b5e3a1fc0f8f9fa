export class OverviewSection {
    /**
     * @param {ReadonlyArray<Shown>} outputs The same array for as long as it holds the same.
     * @param {Choices} choices
     */
    view(outputs: ReadonlyArray<Shown>, choices: Choices): import("lit-html").TemplateResult<1>;
    /**
     * @param {ReadonlyArray<Shown>} outputs
     * @param {Choices} choices
     * @returns {Figure[]}
     */
    figures(outputs: ReadonlyArray<Shown>, choices: Choices): Figure[];
    #private;
}
import type { Shown } from './series.js';
import type { Choices } from './choices.js';
import type { Figure } from './figures.js';
