export function fillRandom(words: Uint32Array): boolean;
/**
 * What the engine needs in order to roll: the stream of a seed, or nothing for `crypto`.
 * @param {unknown} seed
 * @returns {Fill | undefined}
 */
export function wordsFor(seed: unknown): Fill | undefined;
/**
 * Answers false rather than throw, as the engine calls it.
 */
export type Fill = (words: Uint32Array) => boolean;
