/** @param {number} color */
export function swatchView(color: number): import("lit-html").TemplateResult<1>;
/** @param {Plot} plot */
export function plotDrawing(plot: Plot): import("lit-html").TemplateResult<2>;
/** After the six colours come the same six again, paler, and then all twelve repeat. */
export const MOST_COLORS: number;
export const INK: string;
export const chartStyles: import("lit").CSSResult;
export function paintOf(color: number): {
    name: string;
    hex: string;
    opacity: number;
};
export function curveDrawing(path: string): import("lit-html").TemplateResult<2>;
import type { Plot } from './plot.js';
