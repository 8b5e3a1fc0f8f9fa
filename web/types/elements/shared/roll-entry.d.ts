/** Takes rolls from a keypad, or typed, pasted or in a file. Text that is refused stays, to be mended. */
export class RollEntry {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    clear(): void;
    /**
     * Enters what has been typed, if anything.
     * @param {EntryOptions} options
     * @returns {boolean} False if it was refused.
     */
    submit(options: EntryOptions): boolean;
    /** @param {EntryOptions} options */
    view(options: EntryOptions): import("lit-html").TemplateResult<1>;
    /** @param {EntryOptions} options */
    fileButton(options: EntryOptions): import("lit-html").TemplateResult<1>;
    #private;
}
export type EntryOptions = {
    radice: Engine;
    die: DieFacts;
    /**
     * Takes them all, or throws and takes none.
     */
    onRolls: (faces: Face[]) => unknown;
    /**
     * No message repeats what was typed.
     */
    secret?: boolean | undefined;
    masked?: boolean | undefined;
};
import type { Engine } from './element.js';
import type { DieFacts } from '../../lib/types.js';
import type { Face } from '../../lib/types.js';
