import { html, nothing } from 'lit';
import { button } from './controls.js';
import { grouped } from './format.js';
import { problemView } from './messages.js';
import { attempt } from './problem.js';

/** @import { Problem } from './problem.js' */

/** The destructive steps that can still be undone, latest first, while the page is open. */
export class Undo {
  /** @type {{ message: string, restore: () => unknown }[]} */
  #steps = [];
  /** @type {Problem | undefined} Why the latest step could not be undone. */
  #problem;

  /**
   * @param {string} message What was done, such as "Cleared 12 rolls."
   * @param {() => unknown} restore Puts it back, and keeps what was entered since. It may throw an `InputError`.
   */
  push(message, restore) {
    this.#steps.push({ message, restore });
    this.#problem = undefined;
  }

  /**
   * Like `push`, but the step waits behind all the others. It is for work that an undo has had to set aside.
   * @param {string} message
   * @param {() => unknown} restore
   */
  queue(message, restore) {
    this.#steps.unshift({ message, restore });
  }

  clear() {
    this.#steps = [];
    this.#problem = undefined;
  }

  view() {
    const index = this.#steps.length - 1;
    const step = this.#steps[index];
    if (!step) return nothing;
    const undo = () => {
      this.#problem = attempt(step.restore).problem;
      if (!this.#problem) this.#steps = this.#steps.filter((each) => each !== step);
    };
    const earlier = index > 0 ? ` ${grouped(index)} more can be undone.` : '';
    return html`${noticeView(`${step.message}${earlier}`, button('Undo', undo))}${problemView(this.#problem)}`;
  }
}

/**
 * Says what has just been done, beside the button that reverses it.
 * @param {string} message
 * @param {unknown} control
 */
export const noticeView = (message, control) =>
  html`<div class="notice" part="notice"><p role="status">${message}</p>${control}</div>`;
