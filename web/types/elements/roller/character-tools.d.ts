/**
 * Where the browser has not promised to keep the characters, says so, with a button that exports them all.
 * @param {Characters} characters
 */
export function riskView({ all, store }: Characters): import("lit-html").TemplateResult<1> | typeof nothing;
/** What is done to a character as a whole: naming, adding, deleting, exporting and importing it. */
export class CharacterTools {
    /**
     * @param {import('lit').LitElement} host
     * @param {Characters} characters
     */
    constructor(host: import("lit").LitElement, characters: Characters);
    /** The name and the dialect of the current character. */
    fieldsView(): import("lit-html").TemplateResult<1>;
    view(): import("lit-html").TemplateResult<1>;
    #private;
}
import type { Characters } from './characters.js';
import { nothing } from 'lit';
