/** One piece of background work at a time: new input cancels the last, and so does leaving the page. */
export class Latest {
  #host;
  /** @type {string | undefined} */
  #key;
  /** @type {AbortController | undefined} */
  #running;

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  get busy() {
    return this.#running !== undefined;
  }

  /**
   * @param {unknown} input Nothing is started while this stays the same.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async run(input, work) {
    const key = JSON.stringify(input);
    if (key === this.#key || !this.#host.isConnected) return;
    this.#key = key;
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    await work(running.signal);
    if (running.signal.aborted) return;
    this.#running = undefined;
    this.#host.requestUpdate();
  }

  hostConnected() {
    this.#host.requestUpdate();
  }

  hostDisconnected() {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = undefined;
    this.#key = undefined;
  }
}
