/**
 * @param {Cell[][]} rows
 * @param {Cell | undefined} chosen
 * @param {(cell: Cell) => void} onChoose
 */
export function heatMapView(rows: Cell[][], chosen: Cell | undefined, onChoose: (cell: Cell) => void): import("lit-html").TemplateResult<1>;
/** @import { Efficiency } from '../../lib/types.js' */
/** @import { Attempt } from '../shared/problem.js' */
/** @typedef {{ from: string, to: string, answer?: Attempt<Efficiency> }} Cell */
export const heatMapStyles: import("lit").CSSResult;
export type Cell = {
    from: string;
    to: string;
    answer?: Attempt<Efficiency>;
};
import type { Efficiency } from '../../lib/types.js';
import type { Attempt } from '../shared/problem.js';
