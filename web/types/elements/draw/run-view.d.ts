/** The screen on which the rolls of one run are entered, and its result is shown. */
export class RunView {
    /**
     * @param {import('lit').LitElement} host
     * @param {Run} run
     * @param {Surroundings} surroundings
     */
    constructor(host: import("lit").LitElement, run: Run, surroundings: Surroundings);
    /** A secret is in the page's text only while this is set. */
    revealed: boolean;
    run: Run;
    entry: RollEntry;
    /** Something has been entered by hand. */
    get holdsRolls(): boolean;
    /** The record of a public draw that has its result. */
    get record(): string | undefined;
    /** The list as the draw has it, which may be from another day. */
    entrantsView(): import("lit-html").TemplateResult<1> | typeof nothing;
    view(): import("lit-html").TemplateResult<1>;
    #private;
}
export type Surroundings = {
    entry: RollEntry;
    /**
     * Follows each change to the run. It throws if the change can't stand.
     */
    onChange: () => void;
    /**
     * The secret is about to be shown.
     */
    onReveal: () => void;
    /**
     * The user is done with this run.
     */
    onLeave: () => void;
};
import type { Run } from './run.js';
import type { RollEntry } from '../shared/roll-entry.js';
import { nothing } from 'lit';
