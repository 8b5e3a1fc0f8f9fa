/** A button in running text that rolls a formula, and shows the result in place. Its content is its label. */
export class RadiceRoll extends RadiceElement {
    static properties: {
        formula: {
            useDefault: boolean;
        };
        variables: {};
        dialect: {
            useDefault: boolean;
        };
    };
    static styles: import("lit").CSSResultGroup[];
    formula: string;
    /** @type {string | object | null} The values of the formula's variables, as an object or its JSON. */
    variables: string | object | null;
    /** The notation of the formula: `radice`, `roll20`, `foundry`, `avrae` or `anydice`. */
    dialect: string;
    /**
     * Does what a press of the button does, which may be to ask for values first.
     * @returns {Promise<Roll[] | undefined>} Nothing if the formula is refused, or the user cancels.
     */
    roll(): Promise<Roll[] | undefined>;
    /**
     * White space between these elements would show in the page's text, so there is none.
     * @protected
     */
    protected view(): (symbol | import("lit-html").TemplateResult<1>)[];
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
