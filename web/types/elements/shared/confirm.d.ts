/** @typedef {{ question: string, yes: string, onYes: () => unknown }} Question */
/** Asks before a step that can't be undone. The safe answer has the focus, and Escape gives it too. */
export class Confirm {
    /** @param {import('lit').LitElement} host */
    constructor(host: import("lit").LitElement);
    /** @param {Question} question */
    ask(question: Question): void;
    view(): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
export type Question = {
    question: string;
    yes: string;
    onYes: () => unknown;
};
import { nothing } from 'lit';
