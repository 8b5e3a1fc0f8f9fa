/** A handful of different dice as one number, and back. */
export class RadiceCombiner extends RadiceElement {
    static properties: {
        dice: {
            useDefault: boolean;
        };
        faces: {
            useDefault: boolean;
        };
    };
    static styles: import("lit").CSSResultGroup[];
    /** The dice, most significant first. */
    dice: string;
    /** What each shows. */
    faces: string;
    /**
     * @protected
     * @param {Engine} radice
     */
    protected view(radice: Engine): import("lit-html").TemplateResult<1>;
    #private;
}
import { RadiceElement } from '../shared/element.js';
import type { Engine } from '../shared/element.js';
