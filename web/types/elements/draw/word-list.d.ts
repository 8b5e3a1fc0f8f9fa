/** The user's own words for a passphrase. They are in no attribute, so that no link or event has them. */
export class WordList {
    /** @param {import('lit').LitElement & StoreHost} host */
    constructor(host: import("lit").LitElement & StoreHost);
    words(): string[] | undefined;
    view(): import("lit-html").TemplateResult<1>;
    #private;
}
import type { StoreHost } from '../shared/store.js';
