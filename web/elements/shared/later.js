/** Long enough for a slow phone to answer a first tap, and too short for anyone to have scrolled down. */
const WAIT_MS = 150;
/** A page that stays busy gets this much longer. */
const LONGEST_WAIT_MS = 300;

/**
 * Waits until what has been rendered is on the screen, and a moment more. A background tab paints nothing, so there it
 * waits only the moment.
 * @returns {Promise<void>}
 */
export function afterPaint() {
  return new Promise((resolve) => {
    // compat: Safari can't tell when the page is idle.
    const whenIdle = () => window.requestIdleCallback?.(() => resolve(), { timeout: LONGEST_WAIT_MS }) ?? resolve();
    const wait = () => setTimeout(whenIdle, WAIT_MS);
    if (document.hidden) wait();
    else requestAnimationFrame(() => setTimeout(wait));
  });
}

/** Tells an element when to render the parts that are not in view at first, so that they do not delay the rest. */
export class Later {
  due = false;
  #host;

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  async hostUpdated() {
    this.#host.removeController(this);
    await afterPaint();
    this.due = true;
    this.#host.requestUpdate();
  }
}
