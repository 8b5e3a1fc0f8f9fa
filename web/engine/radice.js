// Starts the engine. glue.js and binary.js are generated from cpp/ by `npm run engine`.
import { inflateSync } from 'fflate/browser';
import binary from './binary.js';
import start from './glue.js';

/** @param {Record<string, Function>} callbacks The functions that cpp/bindings calls by name. */
export default function createEngine(callbacks) {
  const text = atob(binary);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  return start({ wasm: inflateSync(deflated), ...callbacks });
}
