/**
 * BIP-39 recovery words. `exact` is exactly uniform; `sha256` gives the words that hardware wallets do.
 * @param {MnemonicOptions} request
 * @returns {Draw<string[]>}
 */
export function mnemonic(request: MnemonicOptions): Draw<string[]>;
import type { MnemonicOptions } from './types.js';
import type { Draw } from './types.js';
