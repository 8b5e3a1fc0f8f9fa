export function startEngine(): Promise<void>;
/**
 * Calls a function of cpp/bindings, and throws the error that it may answer with.
 * @param {string} name
 * @param {...unknown} args
 * @returns {any}
 */
export function call(name: string, ...args: unknown[]): any;
/** @param {string[]} chunks Each holds numbers as 0x and their hex, separated by commas. */
export function fromHexList(chunks: string[]): bigint[];
export function fromHex(hex: string): bigint;
