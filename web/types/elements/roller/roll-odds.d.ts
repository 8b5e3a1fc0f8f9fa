/** The histogram of the roller's formula, with the last roll and the history marked on it. */
export class RollOdds {
    /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
    constructor(host: import("lit").ReactiveControllerHost & HTMLElement);
    /** @param {string | undefined} formula In standard spelling. */
    update(formula: string | undefined): void;
    /**
     * @param {Entry[]} history
     * @param {{ formula: string, total: number } | undefined} last
     */
    view(history: Entry[], last: {
        formula: string;
        total: number;
    } | undefined): typeof nothing | import("lit-html").TemplateResult<1>;
    #private;
}
import type { Entry } from './history.js';
import { nothing } from 'lit';
