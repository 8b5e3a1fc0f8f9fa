/**
 * @param {ChartOptions} options
 * @param {PlotData} data
 */
export function exportSvg(options: ChartOptions, data: PlotData): void;
export function exportCsv(all: Odds[]): Promise<void>;
import type { ChartOptions } from './chart.js';
import type { PlotData } from '../chart/plot.js';
import type { Odds } from '../../lib/index.js';
