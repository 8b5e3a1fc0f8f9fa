/**
 * The chosen result if any of them has it, else the likeliest of the first.
 * @param {ReadonlyArray<Shown>} shown
 * @param {Choices} choices
 */
export function chosenOf(shown: ReadonlyArray<Shown>, { outcome }: Choices): import("../../lib/types.js").Result;
export function barsOf(shown: ReadonlyArray<Shown>): BarsOptions;
/** The formulas whose results are words, as labelled bars or a table. */
export class WordsSection {
    /**
     * @param {ReadonlyArray<Shown>} shown
     * @param {Choices} choices
     */
    view(shown: ReadonlyArray<Shown>, choices: Choices): import("lit-html").TemplateResult<1> | typeof nothing;
    /**
     * @param {ReadonlyArray<Shown>} shown
     * @returns {Figure[]}
     */
    figures(shown: ReadonlyArray<Shown>): Figure[];
    #private;
}
import type { Shown } from './series.js';
import type { Choices } from './choices.js';
import type { BarsOptions } from '../chart/bars.js';
import { nothing } from 'lit';
import type { Figure } from './figures.js';
