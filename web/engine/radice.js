// The engine's two builds: WebAssembly, and the same C++ as plain JavaScript for where WebAssembly is off.
// glue.js and binary.js are generated from cpp/ by `npm run engine`.
import { fallbackAddress, nonce } from '../bundles/addresses.js';
import { notices } from './binary.js';
import startWebAssembly, { fingerprint } from './glue.js';

/** @typedef {Record<string, (...args: unknown[]) => any>} Functions Those of cpp/bindings, and `memoryUsed`. */
/** @typedef {(settings: object) => Promise<Functions>} Fallback It uses nothing outside itself, so its text runs anywhere. */
/** @typedef {Uint8Array<ArrayBuffer> | WebAssembly.Module | Fallback} Build */

export { fingerprint };

/** The fallback's script leaves its function under this global name. One of another version has another name. */
export const FALLBACK_NAME = `radiceFallback_${fingerprint}`;

/**
 * A page uses a script element, which unlike `import()` works from `file://` and from any other origin.
 * @param {string} src
 */
function runScript(src) {
  if (!globalThis.document) return import(/* @vite-ignore */ /* webpackIgnore: true */ src);
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, nonce, onload, onerror }));
  });
}

/** @returns {Promise<Fallback>} */
export async function fetchFallback() {
  // The query keeps a cache from answering with the fallback of an earlier version.
  if (!(FALLBACK_NAME in globalThis)) await runScript(`${fallbackAddress()}?${fingerprint}`);
  const fallback = Reflect.get(globalThis, FALLBACK_NAME);
  if (!fallback) throw new Error('radice-fallback.js is of another version of Radice.');
  return fallback;
}

/**
 * @param {Build} build
 * @param {Record<string, Function>} callbacks The functions that cpp/bindings calls by name.
 * @returns {Promise<Functions>}
 */
export function createEngine(build, callbacks) {
  // Minifiers drop comments, even those marked as licences, but keep a text that is handed to a function.
  const settings = { ...callbacks, notices };
  return typeof build === 'function' ? build(settings) : startWebAssembly({ ...settings, wasm: build });
}
