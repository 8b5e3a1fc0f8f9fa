/**
 * Waits until what has been rendered is on the screen, and a moment more. A background tab paints nothing, so there it
 * waits only the moment.
 * @returns {Promise<void>}
 */
export function afterPaint(): Promise<void>;
/** Tells an element when to render the parts that are not in view at first, so that they do not delay the rest. */
export class Later {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    due: boolean;
    hostUpdated(): Promise<void>;
    #private;
}
