/** @import { RadiceElement } from './element.js' */
/** Keeps the user's choices on the device, for an element that no link holds. */
export class KeptSettings {
    /**
     * @param {RadiceElement} host
     * @param {string} name The end of the key.
     * @param {string} label What messages call the settings, after "your".
     */
    constructor(host: RadiceElement, name: string, label: string);
    /** Gives the host what was kept, after a reload or a change in another element. Call it before each render. */
    restore(): void;
    troubleView(): import("lit-html").TemplateResult<1> | typeof import("lit-html").nothing;
    #private;
}
import type { RadiceElement } from './element.js';
