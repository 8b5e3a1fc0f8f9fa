/** @typedef {typeof secrets} Secrets */
/**
 * Starts the engine, once for all callers. No error or note of these calls repeats a roll or a word.
 * @returns {Promise<Secrets>}
 */
export function load(): Promise<Secrets>;
export { RadiceError } from "./error.js";
export type Secrets = typeof secrets;
declare const secrets: Readonly<{
    passphrase: typeof passphrase;
    mnemonic: typeof mnemonic;
}>;
import { passphrase } from './passphrase.js';
import { mnemonic } from './mnemonic.js';
