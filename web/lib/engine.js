// The one instance of the engine, and the way that data crosses to and from it.
import createEngine from '../engine/radice.js';
import { RadiceError } from './error.js';
import { fillRandom } from './random.js';

/** V8 makes a longer `new Array` a hash table, which is ten times as slow to fill. */
const LONGEST_FAST_ARRAY = 2 ** 25;

/** @type {Record<string, (...args: unknown[]) => any>} */
let engine;
/** @type {Promise<void> | undefined} */
let starting;

/**
 * The engine calls this on its own memory, so that a long list is copied only once.
 * @param {Uint32Array} indexes
 * @param {number} first
 * @param {number} step
 * @returns {number[]}
 */
function facesAt(indexes, first, step) {
  const count = indexes.length;
  if (count > LONGEST_FAST_ARRAY) {
    const [head, ...rest] = Array.from({ length: Math.ceil(count / LONGEST_FAST_ARRAY) }, (_, i) =>
      facesAt(indexes.subarray(i * LONGEST_FAST_ARRAY, (i + 1) * LONGEST_FAST_ARRAY), first, step),
    );
    return head.concat(...rest);
  }
  const faces = new Array(count);
  // The engine's numbers arrive as doubles, which would make V8 copy the array into one of doubles.
  const lowest = first < 2 ** 30 ? first | 0 : first;
  for (let i = 0; i < count; i++) faces[i] = lowest + indexes[i] * step;
  return faces;
}

async function start() {
  try {
    engine = await createEngine({ fillRandom, facesAt });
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
