/**
 * Arranges the odds. Charts and tables have first each sweep, then the numbers, the words and each tuple, at the chosen
 * values of the sweeps. The other views take all the outputs alike.
 */
export class Sections {
    /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
    constructor(host: import("lit").ReactiveControllerHost & HTMLElement);
    /** @type {Choices['show']} */
    show: Choices["show"];
    /** Whether some formula has a choice, and so a strategy. */
    chooses: boolean;
    /**
     * @param {ReadonlyArray<Series>} series The same array for as long as it holds the same.
     * @param {Choices} given
     * @param {JobOptions} limits What the series were worked out with.
     */
    update(series: ReadonlyArray<Series>, given: Choices, limits: JobOptions): void;
    view(): import("lit-html").TemplateResult<1> | typeof nothing;
    /** Whether any series is resolved enough to have a chart. */
    get charted(): boolean;
    figures(): Figure[];
    /** What the page says beside its charts, as lines for a file. */
    remarks(): string[];
    #private;
}
/**
 * One section, with what it shows.
 */
export type Block = {
    key: string;
    view: () => unknown;
    figures: () => Figure[];
};
import type { Choices } from './choices.js';
import type { Series } from './series.js';
import type { JobOptions } from '../worker/odds-job.js';
import { nothing } from 'lit';
import type { Figure } from './figures.js';
