// The one instance of the engine, and the way that data crosses to and from it.
import createEngine from '../engine/radice.js';
import { RadiceError } from './error.js';
import { fillRandom } from './random.js';

/** @type {Record<string, (...args: unknown[]) => any>} */
let engine;
/** @type {Promise<void> | undefined} */
let starting;

async function start() {
  try {
    engine = await createEngine(fillRandom);
  } catch (cause) {
    starting = undefined;
    const error = new RadiceError(
      'unsupported',
      "Radice needs WebAssembly, which is off, blocked or too old here. Turn it on for this site (Lockdown Mode and other strict modes turn it off), add 'wasm-unsafe-eval' to the page's script-src policy, or use a current browser.",
    );
    throw Object.assign(error, { cause });
  }
}

export function startEngine() {
  starting ??= start();
  return starting;
}

/**
 * Calls a function of cpp/bindings, and throws the error that it may answer with.
 * @param {string} name
 * @param {...unknown} args
 * @returns {any}
 */
export function call(name, ...args) {
  const reply = engine[name](...args);
  if (reply.error) throw new RadiceError(reply.error.code, reply.error.message, reply.error);
  return reply;
}

/** @param {string} hex */
export const fromHex = (hex) => (hex[0] === '-' ? -BigInt(`0x${hex.slice(1)}`) : BigInt(`0x${hex}`));

/** @param {string[]} chunks Each holds numbers as 0x and their hex, separated by commas. */
export function fromHexList(chunks) {
  const numbers = [];
  for (const chunk of chunks)
    for (const hex of chunk.split(',')) numbers.push(hex[2] === '-' ? fromHex(hex.slice(2)) : BigInt(hex));
  return numbers;
}
