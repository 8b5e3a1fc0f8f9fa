/**
 * @param {PlotData} data
 * @param {(plot: Plot) => unknown} [overlay]
 */
export function plotFigure(data: PlotData, height?: number, overlay?: (plot: Plot) => unknown): {
    height: number;
    drawing: unknown[];
};
/** @param {HeatData} data */
export function heatFigure(data: HeatData): {
    height: number;
    drawing: import("lit-html").TemplateResult<2>;
};
/**
 * @param {{ rows: BarRow[], longest: number, rest?: string }} bars `longest` is the chance that fills a bar, and `rest` says
 *   what has no row.
 */
export function barsFigure({ rows, longest, rest }: {
    rows: BarRow[];
    longest: number;
    rest?: string;
}): {
    height: number;
    drawing: import("lit-html").TemplateResult<2>[];
} | {
    height: number;
    drawing: import("lit-html").TemplateResult<2>;
};
/** @import { BarRow } from '../chart/bars.js' */
/** @import { HeatData } from '../chart/heat.js' */
/** @import { PlotData } from '../chart/plot.js' */
/** @import { Label } from './series.js' */
/**
 * @typedef {object} Figure One chart, drawn for a file.
 * @property {string} title
 * @property {ReadonlyArray<Label>} legend
 * @property {number} height Of the drawing alone.
 * @property {unknown} drawing
 */
export const FIGURE_WIDTH: 800;
/**
 * One chart, drawn for a file.
 */
export type Figure = {
    title: string;
    legend: ReadonlyArray<Label>;
    /**
     * Of the drawing alone.
     */
    height: number;
    drawing: unknown;
};
import type { PlotData } from '../chart/plot.js';
import { Plot } from '../chart/plot.js';
import type { HeatData } from '../chart/heat.js';
import type { BarRow } from '../chart/bars.js';
import type { Label } from './series.js';
