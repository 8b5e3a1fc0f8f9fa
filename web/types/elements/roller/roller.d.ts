/** @import { Description, Roll } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Attempt, Problem } from '../shared/problem.js' */
/** Rolls dice notation, digitally or with the dice that someone owns. */
export class RadiceRoller extends RadiceElement {
    static properties: {
        formula: {
            useDefault: boolean;
        };
        hand: {
            type: BooleanConstructor;
        };
        dice: {
            useDefault: boolean;
        };
        storage: {};
    };
    static styles: import("lit").CSSResultGroup[];
    formula: string;
    /** Ask for throws of real dice, rather than rolling digitally. */
    hand: boolean;
    /** The real dice at hand. */
    dice: string;
    /** @type {string | null} Keeps history and saved formulas in the page's storage, under this name. */
    storage: string | null;
    /**
     * @protected
     * @param {Engine} radice
     */
    protected view(radice: Engine): import("lit-html").TemplateResult<1>;
    #private;
}
import { RadiceElement } from '../shared/element.js';
import type { Engine } from '../shared/element.js';
