/** Tests a real die. It only advises. */
export class RadiceFairness extends RadiceElement {
    static properties: {
        die: {
            useDefault: boolean;
        };
        storage: {};
    };
    static styles: import("lit").CSSResultGroup[];
    /** The die under test. */
    die: string;
    /** @type {string | null} A name under which the device keeps the rolls. */
    storage: string | null;
    /** @protected */
    protected prepare(): void;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * The detail of `radice-result`.
 */
export type Result = Fairness;
/**
 * What has been entered for one die.
 */
export type Sample = {
    /**
     * In the order thrown.
     */
    rolls: (number | string)[];
    /**
     * A count for each face, of further rolls whose order is not known.
     */
    tally?: number[] | undefined;
};
/**
 * `die` is the user's own choice, if any.
 */
export type Kept = {
    die: string | null;
    samples: Record<string, Sample>;
};
import { RadiceElement } from '../shared/element.js';
import type { Fairness } from '../../lib/types.js';
