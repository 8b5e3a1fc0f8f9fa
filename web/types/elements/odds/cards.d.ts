/** A table with bars for each output, as AnyDice has them. */
export class CardsSection {
    /**
     * @param {ReadonlyArray<Shown>} outputs The same array for as long as it holds the same.
     * @param {Choices} choices
     */
    view(outputs: ReadonlyArray<Shown>, choices: Choices): import("lit-html").TemplateResult<1>;
    /**
     * @param {ReadonlyArray<Shown>} outputs
     * @param {Choices} choices
     * @returns {Figure[]}
     */
    figures(outputs: ReadonlyArray<Shown>, choices: Choices): Figure[];
    #private;
}
/**
 * One table with bars: the outcomes of an output or, transposed, the outputs at an outcome.
 */
export type Card = {
    name: string;
    title: unknown;
    facts: string;
    /**
     * It has a row for each of these.
     */
    list: ReadonlyArray<unknown>;
    row: (place: number) => {
        text: string;
        chance: Chance;
        color: number;
    };
    /**
     * The row that a long table opens around.
     */
    middle: number;
    pager: Pager;
};
import type { Shown } from './series.js';
import type { Choices } from './choices.js';
import type { Figure } from './figures.js';
import type { Chance } from '../chart/chances.js';
import { Pager } from './pager.js';
