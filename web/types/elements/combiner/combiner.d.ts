/** A handful of different dice as one number, and back. */
export class RadiceCombiner extends RadiceElement {
    static properties: {
        dice: {
            useDefault: boolean;
        };
        faces: {
            useDefault: boolean;
        };
        storage: {};
    };
    static styles: import("lit").CSSResultGroup[];
    /** The dice, most significant first. */
    dice: string;
    /** What each shows. */
    faces: string;
    /** @type {string | null} Keeps the dice and their faces on the device, under this name. */
    storage: string | null;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * The detail of radice-result.
 */
export type Result = Combination;
import { RadiceElement } from '../shared/element.js';
import type { Combination } from '../../lib/types.js';
