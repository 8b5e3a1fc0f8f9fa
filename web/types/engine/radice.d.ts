/** @param {(words: Uint32Array) => boolean} fillRandom */
export default function createEngine(fillRandom: (words: Uint32Array) => boolean): Promise<Record<string, (...args: unknown[]) => any>>;
