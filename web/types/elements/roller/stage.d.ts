export const stageStyles: import("lit").CSSResult;
/** Shows the latest roll. While that is scrolled out of view, its result stays pinned to the top of the screen. */
export class Stage {
    /** @param {import('lit').LitElement} host */
    constructor(host: import("lit").LitElement);
    /** @param {Rolled} rolled */
    show(rolled: Rolled): void;
    /** Takes away the latest roll, which is being corrected. */
    retract(): void;
    /**
     * Shows a fault in place of the last result, which might otherwise be taken for the new one.
     * @param {Refused} refused
     */
    refuse(refused: Refused): void;
    /** What a screen reader should hear. */
    get announcement(): string;
    scrollIntoView(): Promise<void>;
    /** The pinned result. It belongs at the very top of the element. */
    reminderView(): import("lit-html").TemplateResult<1>;
    /**
     * @param {Entry | undefined} last The latest roll of the history, which is shown after a reload.
     * @param {(() => void) | undefined} onCorrect Takes back the last throw of the roll on show, if that can be done.
     */
    view(last: Entry | undefined, onCorrect: (() => void) | undefined): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * A saved roll that could not be rolled.
 */
export type Refused = {
    problem: Problem;
    name: string;
    formula: string;
};
import type { Rolled } from './rolled.js';
import type { Entry } from './history-format.js';
import type { Problem } from '../shared/problem.js';
