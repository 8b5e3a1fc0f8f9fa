/**
 * A menu for the value of each sweep, for a view that has no chart to choose it on.
 * @param {ReadonlyArray<Axis>} axes
 * @param {Choices} choices
 */
export function valuesView(axes: ReadonlyArray<Axis>, { values, choose }: Choices): import("lit-html").TemplateResult<1> | typeof nothing;
/** The formulas that sweep the same names: what to show of them, and its charts or tables. */
export class SweepSection {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /**
     * @param {Sweep} sweep
     * @param {Choices} choices
     */
    view(sweep: Sweep, choices: Choices): import("lit-html").TemplateResult<1>;
    /**
     * @param {Sweep} sweep
     * @param {Choices} choices
     */
    figures(sweep: Sweep, choices: Choices): import("./figures.js").Figure[];
    #private;
}
import type { Axis } from './sweeps.js';
import type { Choices } from './choices.js';
import { nothing } from 'lit';
import type { Sweep } from './sweeps.js';
