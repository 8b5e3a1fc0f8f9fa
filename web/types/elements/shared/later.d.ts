/** Waits until the page has been painted, and has had time to answer what its user does first. */
export function afterOpening(): Promise<void>;
export function afterPaint(): Promise<unknown>;
/** Tells an element when to render the parts that it left out of one render. */
export class Later {
    /**
     * @param {import('lit').ReactiveControllerHost} host
     * @param {() => Promise<unknown>} wait It is called after the host's next render.
     */
    constructor(host: import("lit").ReactiveControllerHost, wait: () => Promise<unknown>);
    due: boolean;
    hostUpdated(): Promise<void>;
    #private;
}
