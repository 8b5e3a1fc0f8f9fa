/** One sweep, as a chart over its values or as a table with a row for each. */
export class AxisPanel {
    /**
     * @param {import('lit').ReactiveControllerHost} host
     * @param {boolean} open Whether the table under the chart starts unfolded.
     */
    constructor(host: import("lit").ReactiveControllerHost, open: boolean);
    /**
     * @param {Picture} picture The same object for as long as it holds the same.
     * @param {Choices} choices
     */
    view(picture: Picture, choices: Choices): import("lit-html").TemplateResult<1>;
    /**
     * @param {Picture} picture
     * @returns {Figure}
     */
    figure(picture: Picture): Figure;
    #private;
}
/** Two sweeps, as a heat map or a two-way table. */
export class HeatPanel {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /**
     * @param {Picture} picture The same object for as long as it holds the same.
     * @param {Choices} choices
     */
    view(picture: Picture, choices: Choices): import("lit-html").TemplateResult<1>;
    /**
     * @param {Picture} picture
     * @returns {Figure}
     */
    figure(picture: Picture): Figure;
    #private;
}
/**
 * One line or band of a chart, and a column of its table.
 */
export type Trace = {
    label: Label;
    line: Line;
    measure: Measure;
};
/**
 * What one chart of a sweep shows.
 */
export type Picture = {
    title: string;
    axes: Axis[];
    /**
     * Just one, if there are two axes.
     */
    traces: Trace[];
    /**
     * The line whose results the traces are, if they are stacked as bands.
     */
    banded?: Line | undefined;
};
import type { Choices } from './choices.js';
import type { Figure } from './figures.js';
import type { Label } from './series.js';
import type { Line } from './sweeps.js';
import type { Measure } from './measures.js';
import type { Axis } from './sweeps.js';
