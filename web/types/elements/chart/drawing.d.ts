/** @param {Plot} plot */
export function plotDrawing(plot: Plot): import("lit-html").TemplateResult<2>;
/** @import { Plot } from './plot.js' */
export const SERIES_COLORS: string[];
export const INK: string;
export const chartStyles: import("lit").CSSResult;
export function curveDrawing(path: string): import("lit-html").TemplateResult<2>;
import type { Plot } from './plot.js';
