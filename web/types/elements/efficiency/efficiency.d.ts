/** How much of each roll's randomness a conversion keeps, for every die against every die. */
export class RadiceEfficiency extends RadiceElement {
    static properties: {
        dice: {
            useDefault: boolean;
        };
        method: {
            useDefault: boolean;
        };
        batch: {
            useDefault: boolean;
        };
        count: {
            useDefault: boolean;
        };
        trials: {
            useDefault: boolean;
        };
        seed: {
            useDefault: boolean;
        };
        cell: {
            useDefault: boolean;
        };
        site: {
            useDefault: boolean;
        };
    };
    static styles: import("lit").CSSResultGroup[];
    /** The dice of the rows and columns. */
    dice: string;
    /** `naive`, `classic` or `thrifty`. */
    method: string;
    /** Rolls added at a time. */
    batch: string;
    /** Results from an empty pool. Empty for the long run. */
    count: string;
    /** Observes the real converter so many times. Empty to compute. */
    trials: string;
    /** Makes the trials repeatable. Empty for a new one. */
    seed: string;
    /** The chosen cell, as the die of its row and the die of its column: `d6 d20`. */
    cell: string;
    /** The address of the site. With it, there is a button to copy a link. */
    site: string;
    /** @protected */
    protected prepare(): void;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * The detail of radice-result.
 */
export type Result = {
    cells: ({
        from: string;
        to: string;
    } & Partial<Efficiency>)[];
};
import { RadiceElement } from '../shared/element.js';
import type { Efficiency } from '../../lib/types.js';
