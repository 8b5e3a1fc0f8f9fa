/**
 * The properties that are the user's to set, each with its declaration.
 * @param {RadiceElement} element
 */
export function settingsOf(element: RadiceElement): [string, import("lit").PropertyDeclaration<unknown, unknown>][];
/**
 * Gives an element what its `settings` once were. A setting that they lack was empty, or off.
 * @param {RadiceElement} element
 * @param {Record<string, string>} settings
 */
export function restoreSettings(element: RadiceElement, settings: Record<string, string>): void;
export namespace TEXT {
    let useDefault: boolean;
}
export namespace FLAG {
    let type: BooleanConstructor;
}
/** What the elements share: the engine, the look, and the two events. */
export class RadiceElement extends LitElement {
    /** @type {import('lit').CSSResultGroup} */
    static styles: import("lit").CSSResultGroup;
    /**
     * The engine has started. `prepare` and `view` are called only then.
     * @protected
     */
    protected loaded: boolean;
    /**
     * The room inside the panel, in pixels. Only a change of the classes `medium` and `wide` causes a render.
     * @protected
     */
    protected get width(): number;
    scheduleUpdate(): Promise<void>;
    render(): import("lit-html").TemplateResult<1>;
    /**
     * Brings derived state up to date before a render.
     * @protected
     * @param {import('lit').PropertyValues} _changed
     */
    protected prepare(_changed: import("lit").PropertyValues): void;
    /**
     * @protected
     * @returns {unknown}
     */
    protected view(): unknown;
    /**
     * The attributes that would restore the user's choices. Never rolls or results.
     * @returns {Record<string, string>}
     */
    get settings(): Record<string, string>;
    /**
     * Applies a choice of the user's, and reports it.
     * @protected
     * @param {Record<string, string | boolean>} choices
     */
    protected choose(choices: Record<string, string | boolean>): void;
    /**
     * @protected
     * @param {unknown} detail
     */
    protected report(detail: unknown): void;
    #private;
}
import { LitElement } from 'lit';
