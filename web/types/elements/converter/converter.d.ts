/** Turns rolls of one die into exactly fair results of another. */
export class RadiceConverter extends RadiceElement {
    static properties: {
        from: {
            useDefault: boolean;
        };
        to: {
            useDefault: boolean;
        };
        method: {
            useDefault: boolean;
        };
        auto: {
            type: BooleanConstructor;
        };
    };
    static styles: import("lit").CSSResultGroup[];
    /** The die that is thrown. */
    from: string;
    /** The die that is wanted. */
    to: string;
    /** `thrifty` or `classic`. */
    method: string;
    /** Draw as soon as the method allows, rather than on Calculate. */
    auto: boolean;
    /** Empties the pool, and forgets the rolls and the results. */
    clear(): void;
    /**
     * @protected
     * @param {Engine} radice
     */
    protected view(radice: Engine): import("lit-html").TemplateResult<1>;
    #private;
}
export type Setup = Target & {
    from: DieFacts;
};
import { RadiceElement } from '../shared/element.js';
import type { Engine } from '../shared/element.js';
import type { Target } from './session.js';
import type { DieFacts } from '../../lib/types.js';
