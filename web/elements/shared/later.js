// Ways to put off part of a render, so that the rest is on the screen sooner.

/** Long enough for a slow phone to answer a first tap, and too short for anyone to have scrolled down. */
const WAIT_MS = 150;
/** A page that stays busy gets this much longer. */
const LONGEST_WAIT_MS = 700;

/**
 * Waits until what has been rendered is on the screen. A background tab paints nothing, so there it does not wait for that.
 * @returns {Promise<unknown>}
 */
export const afterPaint = () =>
  new Promise((resolve) => (document.hidden ? setTimeout(resolve) : requestAnimationFrame(() => setTimeout(resolve))));

/** Waits until the page has been painted, and has had time to answer what its user does first. */
export async function afterOpening() {
  await afterPaint();
  await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
  // compat: Safari can't tell when the page is idle.
  await new Promise((resolve) => window.requestIdleCallback?.(resolve, { timeout: LONGEST_WAIT_MS }) ?? resolve(0));
}

/** Tells an element when to render the parts that it left out of one render. */
export class Later {
  due = false;
  #host;
  #wait;

  /**
   * @param {import('lit').ReactiveControllerHost} host
   * @param {() => Promise<unknown>} wait It is called after the host's next render.
   */
  constructor(host, wait) {
    this.#host = host;
    this.#wait = wait;
    host.addController(this);
  }

  async hostUpdated() {
    this.#host.removeController(this);
    await this.#wait();
    this.due = true;
    this.#host.requestUpdate();
  }
}
