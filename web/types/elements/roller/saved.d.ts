/** @import { Problem } from '../shared/problem.js' */
/** @typedef {{ name: string, formula: string }} Saved */
/** Named formulas, kept on the device. */
export class SavedFormulas {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /** @type {Store<Saved>} */
    store: Store<Saved>;
    hostConnected(): void;
    hostDisconnected(): void;
    /**
     * @param {string | undefined} formula The one to save. Nothing if it has an error.
     * @param {(formula: string) => void} onRoll
     */
    view(formula: string | undefined, onRoll: (formula: string) => void): import("lit-html").TemplateResult<1>;
    #private;
}
export type Saved = {
    name: string;
    formula: string;
};
import { Store } from './store.js';
