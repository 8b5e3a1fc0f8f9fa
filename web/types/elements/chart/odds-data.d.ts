/**
 * What to plot for some distributions.
 * @param {ReadonlyArray<OddsData>} all
 * @param {Mode} mode
 * @param {ReadonlyArray<number>} [including] Outcomes that must be in view, however unlikely.
 * @returns {PlotData & { trimmed: boolean }}
 */
export function oddsPlotData(all: ReadonlyArray<OddsData>, mode: Mode, including?: ReadonlyArray<number>): PlotData & {
    trimmed: boolean;
};
import type { OddsData } from '../../lib/types.js';
import type { Mode } from './chances.js';
import type { PlotData } from './plot.js';
