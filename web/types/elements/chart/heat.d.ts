/** @param {HeatPlot} plot */
export function heatDrawing(plot: HeatPlot): import("lit-html").TemplateResult<2>;
/**
 * @typedef {object} HeatData
 * @property {{ name: string, labels: string[] }} rows
 * @property {{ name: string, labels: string[] }} columns
 * @property {number[]} values Row after row. NaN leaves a cell blank.
 * @property {(place: number) => string} brief A few characters for a cell, which are written if they fit.
 * @property {number} color
 */
/** How many shades there are. All the cells of one shade are one path, so a large grid is still a small drawing. */
export const SHADES: 16;
export function shadeOf(value: number, { low, high }: {
    low: number;
    high: number;
}): number;
/** Where everything in a heat map goes, in pixels. */
export class HeatPlot {
    /**
     * @param {HeatData} data
     * @param {number} width
     */
    constructor(data: HeatData, width: number);
    data: HeatData;
    width: number;
    rowLabels: string[];
    columnLabels: string[];
    across: number;
    left: number;
    cellWidth: number;
    cellHeight: number;
    height: number;
    /** @param {number} place */
    corner(place: number): {
        x: number;
        y: number;
    };
    /** @param {number} place */
    box(place: number): string;
    /**
     * @param {number} x
     * @param {number} y
     */
    placeAt(x: number, y: number): number;
}
export type HeatData = {
    rows: {
        name: string;
        labels: string[];
    };
    columns: {
        name: string;
        labels: string[];
    };
    /**
     * Row after row. NaN leaves a cell blank.
     */
    values: number[];
    /**
     * A few characters for a cell, which are written if they fit.
     */
    brief: (place: number) => string;
    color: number;
};
