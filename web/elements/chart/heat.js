// A heat map: a grid of values, each shaded by its place between the least and the greatest.

import { nothing, svg } from 'lit';
import { shortened } from '../shared/format.js';
import { COLORS } from '../shared/theme.js';
import { INK, paintOf } from './drawing.js';
import { extentOf, tenths } from './plot.js';

/**
 * @typedef {object} HeatData
 * @property {{ name: string, labels: string[] }} rows
 * @property {{ name: string, labels: string[] }} columns
 * @property {number[]} values Row after row. NaN leaves a cell blank.
 * @property {(place: number) => string} brief A few characters for a cell, which are written if they fit.
 * @property {number} color
 */

/** How many shades there are. All the cells of one shade are one path, so a large grid is still a small drawing. */
export const SHADES = 16;
const TOP = 36;
const LETTER = 6.6;

/**
 * A whole number from 0 to `SHADES - 1`, or NaN for NaN.
 * @param {number} value
 * @param {{ low: number, high: number }} extent
 */
export const shadeOf = (value, { low, high }) => Math.round(((value - low) / (high - low || 1)) * (SHADES - 1));

/** @param {string[]} labels */
const widthOf = (labels) => LETTER * labels.reduce((most, label) => Math.max(most, label.length), 1);

/** Where everything in a heat map goes, in pixels. */
export class HeatPlot {
  /**
   * @param {HeatData} data
   * @param {number} width
   */
  constructor(data, width) {
    this.data = data;
    this.width = width;
    this.rowLabels = data.rows.labels.map((label) => shortened(label, 18));
    this.columnLabels = data.columns.labels.map((label) => shortened(label, 18));
    this.across = this.columnLabels.length;
    this.left = 10 + Math.max(widthOf(this.rowLabels), 14);
    this.cellWidth = (width - this.left - 2) / this.across;
    this.cellHeight = Math.min(30, 480 / this.rowLabels.length);
    this.height = Math.ceil(TOP + this.cellHeight * this.rowLabels.length + 4);
  }

  /** @param {number} place */
  corner(place) {
    const [row, column] = [Math.floor(place / this.across), place % this.across];
    return { x: tenths(this.left + column * this.cellWidth), y: tenths(TOP + row * this.cellHeight) };
  }

  /** @param {number} place */
  box(place) {
    const { x, y } = this.corner(place);
    return `M${x} ${y}h${this.cellWidth.toFixed(2)}v${this.cellHeight.toFixed(2)}H${x}Z`;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  placeAt(x, y) {
    const column = Math.max(0, Math.min(this.across - 1, Math.floor((x - this.left) / this.cellWidth)));
    const row = Math.max(0, Math.min(this.rowLabels.length - 1, Math.floor((y - TOP) / this.cellHeight)));
    return row * this.across + column;
  }
}

/** @param {HeatPlot} plot */
function axesDrawing(plot) {
  const { data, left, cellWidth, cellHeight, rowLabels, columnLabels } = plot;
  const everyRow = Math.ceil(14 / cellHeight);
  const everyColumn = Math.ceil((widthOf(columnLabels) + 4) / cellWidth);
  const row = (/** @type {string} */ label, /** @type {number} */ at) =>
    svg`<text x=${left - 6} y=${tenths(TOP + (at + 0.5) * cellHeight + 4)} text-anchor="end">${label}</text>`;
  const column = (/** @type {string} */ label, /** @type {number} */ at) =>
    svg`<text x=${tenths(left + (at + 0.5) * cellWidth)} y=${TOP - 6} text-anchor="middle">${label}</text>`;
  return svg`<g font-size="11" fill=${COLORS.muted[0]}>
    <text x="2" y="12" font-weight="bold">${shortened(data.rows.name, 20)} ↓</text>
    <text x=${plot.width - 2} y="12" font-weight="bold" text-anchor="end">${shortened(data.columns.name, 20)} →</text>
    ${rowLabels.flatMap((label, at) => (at % everyRow === 0 ? row(label, at) : []))}
    ${columnLabels.flatMap((label, at) => (at % everyColumn === 0 ? column(label, at) : []))}
  </g>`;
}

/**
 * The value in each cell, if all of them fit.
 * @param {HeatPlot} plot
 */
function figuresDrawing(plot) {
  const { data, cellWidth, cellHeight } = plot;
  if (cellHeight < 14 || cellWidth < 14) return nothing;
  const texts = data.values.map((value, place) => (Number.isNaN(value) ? '' : data.brief(place)));
  const size = Math.min(11, Math.floor((11 * (cellWidth - 2)) / widthOf(texts)));
  if (size < 9) return nothing;
  return svg`<g font-size=${size} fill=${INK} text-anchor="middle">${texts.map((text, place) => {
    const { x, y } = plot.corner(place);
    return svg`<text class="figure" x=${tenths(x + cellWidth / 2)} y=${tenths(y + cellHeight / 2 + 4)}>${text}</text>`;
  })}</g>`;
}

/** @param {HeatPlot} plot */
export function heatDrawing(plot) {
  const { values, color } = plot.data;
  const extent = extentOf(values);
  const paths = Array(SHADES).fill('');
  for (const [place, value] of values.entries()) {
    if (!Number.isNaN(value)) paths[shadeOf(value, extent)] += plot.box(place);
  }
  const figures = figuresDrawing(plot);
  // Text stays readable only on the paler half of the colour.
  const strongest = figures === nothing ? 0.95 : 0.5;
  const { name, hex } = paintOf(color);
  const gap = Math.min(plot.cellWidth, plot.cellHeight) < 10 ? 0 : 1;
  const shade = (/** @type {string} */ path, /** @type {number} */ level) =>
    svg`<path class="shade ${name}" fill=${hex} fill-opacity=${(0.05 + ((strongest - 0.05) * level) / (SHADES - 1)).toFixed(2)}
      stroke="#ffffff" stroke-width=${gap} d=${path}/>`;
  return svg`${axesDrawing(plot)}${paths.flatMap((path, level) => (path ? shade(path, level) : []))}${figures}`;
}
