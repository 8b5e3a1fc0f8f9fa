/**
 * @param {Attributes} attributes
 * @returns {Owned}
 */
export function parseOwned({ dice, percentile }: Attributes): Owned;
/** "Use my dice" and the dice owned. They are the person's and not a formula's, so the device remembers them. */
export class OwnedDice {
    /**
     * @param {import('lit').LitElement & Attributes} host
     * @param {(changes: Partial<Attributes>) => void} onChange
     */
    constructor(host: import("lit").LitElement & Attributes, onChange: (changes: Partial<Attributes>) => void);
    /** Gives the host what was last chosen on this device, but for what its page or its link has said itself. */
    restore(): void;
    addTensDie(): void;
    switchView(): import("lit-html").TemplateResult<1>;
    view(): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
export type Attributes = {
    hand: boolean;
    dice: string;
    percentile: string;
};
import type { Owned } from './hand-job.js';
import { nothing } from 'lit';
