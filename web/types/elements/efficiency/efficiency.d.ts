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
    /**
     * @protected
     * @param {Engine} radice
     */
    protected prepare(radice: Engine): void;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
export type Options = Omit<EfficiencyOptions, "from" | "to">;
import { RadiceElement } from '../shared/element.js';
import type { Engine } from '../shared/element.js';
import type { EfficiencyOptions } from '../../lib/types.js';
