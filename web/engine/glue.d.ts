/** Gives the functions that cpp/bindings exposes. Each answers with plain data, or with `{ error }`. */
export default function start(settings: {
  wasm: Uint8Array;
  fillRandom(words: Uint32Array): boolean;
}): Promise<Record<string, (...args: unknown[]) => any>>;
