// The charts as they are drawn for a file.

import { svg } from 'lit';
import { lengthOf } from '../chart/bars.js';
import { chanceText } from '../chart/chances.js';
import { paintOf, plotDrawing } from '../chart/drawing.js';
import { HeatPlot, heatDrawing } from '../chart/heat.js';
import { Plot } from '../chart/plot.js';
import { shortened } from '../shared/format.js';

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

export const FIGURE_WIDTH = 800;

/**
 * @param {PlotData} data
 * @param {(plot: Plot) => unknown} [overlay]
 */
export function plotFigure(data, height = 400, overlay) {
  const plot = new Plot(data, FIGURE_WIDTH, height);
  return { height, drawing: [plotDrawing(plot), overlay?.(plot)] };
}

/** @param {HeatData} data */
export function heatFigure(data) {
  const plot = new HeatPlot(data, FIGURE_WIDTH);
  return { height: plot.height, drawing: heatDrawing(plot) };
}

/**
 * @param {{ rows: BarRow[], longest: number, rest?: string }} bars `longest` is the chance that fills a bar, and `rest` says
 *   what has no row.
 */
export function barsFigure({ rows, longest, rest }) {
  const labels = rows.map(({ text }) => shortened(text, 40));
  const left = 24 + 7.5 * Math.max(0, ...labels.map((label) => label.length));
  const lanes = rows[0]?.bars.length ?? 1;
  const pitch = lanes > 1 ? 18 * lanes + 10 : 18;
  const drawing = rows.map(({ bars }, row) => {
    const laneDrawings = bars.map(({ chance, color }, lane) => {
      const { hex, opacity } = paintOf(color);
      const [y, length] = [
        row * pitch + 18 * lane,
        Math.round((FIGURE_WIDTH - left - 140) * lengthOf(chance, longest)),
      ];
      return svg`<rect class="bars" x=${left} y=${y} width=${length} height="15" fill=${hex} opacity=${opacity}/>
        <text x=${left + length + 6} y=${y + 12}>${chanceText(chance)}</text>`;
    });
    return svg`<text x=${left - 8} y=${row * pitch + 12} text-anchor="end">${labels[row]}</text>${laneDrawings}`;
  });
  const height = 8 + rows.length * pitch;
  if (!rest) return { height, drawing };
  return { height: height + 24, drawing: svg`${drawing}<text x="12" y=${height + 12}>${rest}</text>` };
}
