/** @import { ErrorCode } from './types.js' */
/** Every failure. Its message says how to mend it; for text, `start` and `end` give the place in UTF-16 units. */
export class RadiceError extends Error {
    /**
     * @param {ErrorCode} code
     * @param {string} message
     * @param {{ start?: number, end?: number }} [place]
     */
    constructor(code: ErrorCode, message: string, { start, end }?: {
        start?: number;
        end?: number;
    });
    code: ErrorCode;
    /** @type {number | undefined} */
    start: number | undefined;
    /** @type {number | undefined} */
    end: number | undefined;
}
import type { ErrorCode } from './types.js';
