/** @import { Roll } from '../../lib/types.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { SavedRoll } from './characters.js' */
/** @import { Example } from './examples.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './rolled.js' */
/** @typedef {{ rolls: Roll[] }} Result The detail of radice-result. */
/** Rolls dice notation, digitally or with the dice that someone owns. With `storage`, it is a character sheet too. */
export class RadiceRoller extends RadiceElement {
    static properties: {
        formula: {
            useDefault: boolean;
        };
        variables: {};
        dialect: {
            useDefault: boolean;
        };
        hand: {
            type: BooleanConstructor;
        };
        dice: {
            useDefault: boolean;
        };
        percentile: {
            useDefault: boolean;
        };
        storage: {};
    };
    /** These settings are the person's own, so a link that does not name them leaves them alone. */
    static personal: string[];
    static styles: import("lit").CSSResultGroup[];
    formula: string;
    /** @type {string | object | null} The values of the formula's variables, as an object or its JSON. */
    variables: string | object | null;
    /** The notation of the formula: `radice`, `roll20`, `foundry`, `avrae` or `anydice`. */
    dialect: string;
    /** Ask for throws of real dice, rather than rolling digitally. */
    hand: boolean;
    /** The real dice at hand. */
    dice: string;
    /** How a real d10 rolls a d100: as `digits`, or in the `fewest` throws. */
    percentile: string;
    /** @type {string | null} Keeps history and characters in the page's storage, under this name. */
    storage: string | null;
    /**
     * Does what the Roll button does, which may be to ask for values or for throws first.
     * @param {string} [formula] It is put in the field.
     * @returns {Promise<Roll[] | undefined>} Nothing if the formula is refused, or the user cancels.
     */
    roll(formula?: string): Promise<Roll[] | undefined>;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * The detail of radice-result.
 */
export type Result = {
    rolls: Roll[];
};
import { RadiceElement } from '../shared/element.js';
import type { Roll } from '../../lib/types.js';
