/** Tests a real die. It only advises. */
export class RadiceFairness extends RadiceElement {
    static properties: {
        die: {
            useDefault: boolean;
        };
    };
    static styles: import("lit").CSSResultGroup[];
    /** The die under test. */
    die: string;
    /**
     * @protected
     * @param {Engine} radice
     */
    protected view(radice: Engine): import("lit-html").TemplateResult<1>;
    #private;
}
import { RadiceElement } from '../shared/element.js';
import type { Engine } from '../shared/element.js';
