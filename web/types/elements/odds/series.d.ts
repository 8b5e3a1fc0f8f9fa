/** @param {Label} label */
export function labelView(label: Label): import("lit-html").TemplateResult<1>;
/**
 * Names without the first and last words that they all share, for an axis. "Attack with 2 dice" and "Attack with 3 dice"
 * become "2" and "3".
 * @param {ReadonlyArray<string>} names
 */
export function distinctParts(names: ReadonlyArray<string>): string[];
export function nameOf(label: Label, most?: number): string;
export function partName(odds: Odds, place: number): string;
export function outputsOf(series: ReadonlyArray<Series>): Shown[];
export function soundOf(shown: ReadonlyArray<Shown>): Shown[];
export type Label = {
    /**
     * As its dialect writes it.
     */
    formula: string;
    /**
     * From the formula's comment. Empty if it has none.
     */
    title: string;
    color: number;
    estimated?: boolean | undefined;
    /**
     * It is a roll of a message.
     */
    message?: boolean | undefined;
    /**
     * It is an output of a program, so `formula` can't be rolled alone.
     */
    program?: boolean | undefined;
};
/**
 * `all` has its odds at each value of its sweeps, or just one
 *   if it has none. Where a program's loop is shown as a sweep, `source` has the outputs as the engine gave them.
 */
export type Series = Label & {
    all: Odds[];
    source?: Odds[];
};
/**
 * A series at the chosen values of its sweeps.
 */
export type Shown = Label & {
    odds: Odds;
};
import type { Odds } from '../../lib/index.js';
