/** One piece of background work at a time: new input cancels the last, and so does leaving the page. */
export class Latest {
    /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
    constructor(host: import("lit").ReactiveControllerHost & HTMLElement);
    get busy(): boolean;
    /**
     * @param {unknown} input Nothing is started while this stays the same.
     * @param {(signal: AbortSignal) => Promise<void>} work
     */
    run(input: unknown, work: (signal: AbortSignal) => Promise<void>): Promise<void>;
    hostConnected(): void;
    hostDisconnected(): void;
    #private;
}
