/** @import { ErrorCode } from './types.js' */

/** Every failure. Its message says how to mend it; for text, `start` and `end` give the place in UTF-16 units. */
export class RadiceError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ start?: number, end?: number }} [place]
   */
  constructor(code, message, { start, end } = {}) {
    super(message);
    this.name = 'RadiceError';
    this.code = code;
    if (start !== undefined) {
      /** @type {number | undefined} */
      this.start = start;
      /** @type {number | undefined} */
      this.end = end;
    }
  }
}
