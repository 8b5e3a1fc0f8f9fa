/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from '../chart/chances.js' */
/** @import { Plot } from '../chart/plot.js' */
/** @typedef {{ all: Odds[], mode: Mode, normal: boolean, tails: boolean, target?: number }} ChartOptions */
/**
 * The bell with the same mean and deviation as each distribution, scaled to the distance between its outcomes.
 * @param {ChartOptions} options
 * @param {Plot} plot
 */
export function normalCurves({ all, mode, normal }: ChartOptions, plot: Plot): typeof nothing | (typeof nothing | import("lit-html").TemplateResult<2>)[];
export class OddsChart {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /** @param {ChartOptions} options */
    data({ all, mode, tails, normal }: ChartOptions): import("../chart/plot.js").PlotData & {
        trimmed: boolean;
    };
    /** @param {ChartOptions} options */
    view(options: ChartOptions): import("lit-html").TemplateResult<1>;
    #private;
}
export type ChartOptions = {
    all: Odds[];
    mode: Mode;
    normal: boolean;
    tails: boolean;
    target?: number;
};
import type { Plot } from '../chart/plot.js';
import { nothing } from 'lit';
import type { Odds } from '../../lib/index.js';
import type { Mode } from '../chart/chances.js';
