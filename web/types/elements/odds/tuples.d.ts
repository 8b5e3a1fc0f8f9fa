/** One formula whose results are tuples: a two-way table, and each part's own chart. */
export class TupleSection {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /**
     * @param {ReadonlyArray<Shown>} only Just one.
     * @param {Choices} choices
     */
    view(only: ReadonlyArray<Shown>, choices: Choices): import("lit-html").TemplateResult<1> | typeof nothing;
    /**
     * @param {ReadonlyArray<Shown>} only
     * @returns {Figure[]}
     */
    figures([shown]: ReadonlyArray<Shown>): Figure[];
    #private;
}
/**
 * `cells` has the place of each cell's tuple in the odds.
 */
export type TwoWay = HeatData & {
    cells: Map<number, number>;
};
import type { Shown } from './series.js';
import type { Choices } from './choices.js';
import { nothing } from 'lit';
import type { Figure } from './figures.js';
import type { HeatData } from '../chart/heat.js';
