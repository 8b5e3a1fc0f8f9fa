/** @import { Problem } from './problem.js' */
/** The destructive steps that can still be undone, latest first, while the page is open. */
export class Undo {
    /**
     * @param {string} message What was done, such as "Cleared 12 rolls."
     * @param {() => unknown} restore Puts it back, and keeps what was entered since. It may throw an `InputError`.
     */
    push(message: string, restore: () => unknown): void;
    /**
     * Like `push`, but the step waits behind all the others. It is for work that an undo has had to set aside.
     * @param {string} message
     * @param {() => unknown} restore
     */
    queue(message: string, restore: () => unknown): void;
    clear(): void;
    view(): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
export function noticeView(message: string, control: unknown): import("lit-html").TemplateResult<1>;
import { nothing } from 'lit';
