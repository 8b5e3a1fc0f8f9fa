/**
 * Words drawn exactly uniformly from the EFF long list, or from the caller's own.
 * @param {PassphraseOptions} request
 * @returns {Draw<string[]>}
 */
export function passphrase(request: PassphraseOptions): Draw<string[]>;
import type { PassphraseOptions } from './types.js';
import type { Draw } from './types.js';
