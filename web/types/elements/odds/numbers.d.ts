export function targetField(label: string, { targetText, targetProblem, choose }: Choices, placeholder: string, also?: Record<string, string>): import("lit-html").TemplateResult<1>;
export function aimView(choices: Choices): import("lit-html").TemplateResult<1>;
export function modeView({ mode, transposed, choose }: Choices, several: boolean, ordered?: boolean): import("lit-html").TemplateResult<1>;
/** The formulas whose results are numbers, in one chart or table. */
export class NumbersSection {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /**
     * @param {ReadonlyArray<Shown>} shown
     * @param {Choices} choices
     */
    view(shown: ReadonlyArray<Shown>, choices: Choices): import("lit-html").TemplateResult<1>;
    /**
     * @param {ReadonlyArray<Shown>} shown
     * @param {Choices} choices
     * @returns {Figure[]}
     */
    figures(shown: ReadonlyArray<Shown>, choices: Choices): Figure[];
    #private;
}
import type { Choices } from './choices.js';
import type { Shown } from './series.js';
import type { Figure } from './figures.js';
