export const MOST_FILE_BYTES: 50000000;
/**
 * The text of a list, which is typed, pasted or opened, with what the user has said of it. Replacing one can be undone.
 * @template {{ text: string }} List
 */
export class ListField<List extends {
    text: string;
}> {
    /**
     * @param {import('lit').LitElement} host
     * @param {Store<List>} store
     * @param {(text: string) => unknown} [onText] Told when the user changes the text.
     */
    constructor(host: import("lit").LitElement, store: Store<List>, onText?: (text: string) => unknown);
    get list(): List;
    get isEmpty(): boolean;
    /** @param {List} list */
    keep(list: List): void;
    /**
     * Keeps a text that the user gave, and says so.
     * @param {List} list
     */
    enter(list: List): void;
    /**
     * Lets the list as it is now be brought back, as it is about to be replaced.
     * @param {string} text The next one.
     */
    offerUndo(text: string): void;
    /**
     * @param {object} options
     * @param {string} options.label
     * @param {(text: string, pasted: boolean) => List} options.edited The list after an edit.
     * @param {(text: string) => List} options.opened The list of a file.
     * @param {string} [options.placeholder]
     * @param {unknown} [options.whenEmpty] A control to offer in place of Clear.
     */
    view({ label, placeholder, edited, opened, whenEmpty }: {
        label: string;
        edited: (text: string, pasted: boolean) => List;
        opened: (text: string) => List;
        placeholder?: string | undefined;
        whenEmpty?: unknown;
    }): import("lit-html").TemplateResult<1>;
    #private;
}
import type { Store } from '../shared/store.js';
