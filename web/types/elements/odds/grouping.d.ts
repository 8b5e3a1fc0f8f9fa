/**
 * Whether the outputs of one statement can be a sweep: it is in one loop or two, and each has its own values and some outcomes.
 * @param {ReadonlyArray<Odds>} outputs
 */
export function canSweep(outputs: ReadonlyArray<Odds>): boolean;
/**
 * @param {Reading} reading
 * @param {ReadonlyArray<Odds>} all
 * @param {number} color That of the first.
 * @param {Folding} folding
 * @returns {Series[]}
 */
export function seriesOf(reading: Reading, all: ReadonlyArray<Odds>, color: number, folding: Folding): Series[];
export function sweptByLowerCase(all: ReadonlyArray<Odds>): Map<string, string>;
export function byStatement(all: ReadonlyArray<Odds>): import("../../lib/odds-class.js").Odds[][];
export type Group = Omit<Series, "color">;
/**
 * Which of a program's loops become sweeps.
 */
export type Folding = {
    /**
     * All that can.
     */
    loops: boolean;
    /**
     * Those over the names that a formula sweeps, so that the two share a chart.
     */
    swept: Map<string, string>;
};
import type { Odds } from '../../lib/index.js';
import type { Reading } from './field.js';
import type { Series } from './series.js';
