/** The latest rolls, oldest first, until the tab closes. */
export class History {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /** @type {Store<Entry>} */
    store: Store<Entry>;
    /**
     * @param {Roll[]} rolls
     * @param {'digital' | 'hand'} source
     */
    add(rolls: Roll[], source: "digital" | "hand"): void;
    /** @param {(formula: string) => void} onRoll */
    view(onRoll: (formula: string) => void): import("lit-html").TemplateResult<1>;
    #private;
}
export type Entry = {
    time: string;
    formula: string;
    total: number;
    text: string;
    comment: string;
    source: string;
};
import { Store } from './store.js';
import type { Roll } from '../../lib/types.js';
