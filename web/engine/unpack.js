// The WebAssembly as the package carries it: inside a script, so that no bundler or server needs to know of it.
// The hosted site puts web/page/early.js in the place of this file.
import { decompress } from 'fzstd';
import binary from './binary.js';

/** @returns {Promise<Uint8Array<ArrayBuffer> | WebAssembly.Module>} */
export const getWebAssembly = async () => unpackBinary();

export function unpackBinary() {
  const text = atob(binary);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  return /** @type {Uint8Array<ArrayBuffer>} */ (decompress(packed));
}
