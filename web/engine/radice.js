// Starts the engine. glue.js and binary.js are generated from cpp/ by `npm run engine`.
import { inflateSync } from 'fflate/browser';
import binary from './binary.js';
import start from './glue.js';

/** @param {(words: Uint32Array) => boolean} fillRandom */
export default function createEngine(fillRandom) {
  const text = atob(binary);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  return start({ wasm: inflateSync(deflated), fillRandom });
}
