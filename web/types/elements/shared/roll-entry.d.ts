/** Takes rolls from a keypad, or typed, pasted or in a file. Text that is refused stays, to be mended. */
export class RollEntry {
    /**
     * @param {StoreHost & import('lit').LitElement} host
     * @param {string} [name] Keeps text that is typed and not yet added, on the device, unless it is secret.
     */
    constructor(host: StoreHost & import("lit").LitElement, name?: string);
    /** Something is typed or half pressed, and not yet added. */
    get pending(): boolean;
    clear(): void;
    /** Makes typing work at once. On a touch screen the field is spared, as its keyboard would cover the keys. */
    focus(): void;
    /**
     * Enters what has been typed, if anything.
     * @returns {boolean} False if it was refused.
     */
    submit(): boolean;
    /** Takes back the latest thing entered, which may be half of a percentile roll. */
    takeBack(): void;
    /** @param {EntryOptions} options */
    view(options: EntryOptions): import("lit-html").TemplateResult<1>;
    #private;
}
export type EntryOptions = {
    source: ShownSource;
    /**
     * Those entered so far from this source.
     */
    rolls?: readonly Face[] | undefined;
    /**
     * How many of those cards came before the last reshuffle.
     */
    deckStart?: number | undefined;
    /**
     * Starts a fresh deck, or throws. With it, a deck has the button "I reshuffled".
     */
    onReshuffle?: (() => unknown) | undefined;
    /**
     * Takes them all, or throws and takes none.
     */
    onRolls: (faces: Face[]) => unknown;
    /**
     * Takes text in place of the reader, or throws. Keys still go to `onRolls`.
     */
    onText?: ((text: string) => unknown) | undefined;
    /**
     * Removes so many of the last rolls.
     */
    onTakeBack?: ((count: number) => unknown) | undefined;
    /**
     * How many of the last rolls no draw has used. All, by default.
     */
    undoable?: number | undefined;
    /**
     * Takes a table that the user says is a count of each face.
     */
    onTally?: ((counts: number[]) => unknown) | undefined;
    /**
     * Nothing is stored, and no message repeats what was typed.
     */
    secret?: boolean | undefined;
    /**
     * Nothing on the screen shows a roll.
     */
    masked?: boolean | undefined;
    /**
     * Stands in place of the keypad.
     */
    keys?: unknown;
    /**
     * Buttons that stand right under the keys, where no message moves them.
     */
    actions?: unknown;
    /**
     * False leaves out "Open a file".
     */
    file?: boolean | undefined;
};
/**
 * Text to read, where it came from, and what the user has said about it.
 */
export type Offer = {
    text: string;
    from: "field" | "paste" | "file";
} & Answers;
import type { StoreHost } from './store.js';
import type { ShownSource } from './source.js';
import type { Face } from '../../lib/types.js';
import type { Answers } from './roll-questions.js';
