/** @returns {Promise<Fallback>} */
export function fetchFallback(): Promise<Fallback>;
/**
 * @param {Build} build
 * @param {Record<string, Function>} callbacks The functions that cpp/bindings calls by name.
 * @returns {Promise<Functions>}
 */
export function createEngine(build: Build, callbacks: Record<string, Function>): Promise<Functions>;
export { fingerprint };
/** The fallback's script leaves its function under this global name. One of another version has another name. */
export const FALLBACK_NAME: string;
/**
 * Those of cpp/bindings, and `memoryUsed`.
 */
export type Functions = Record<string, (...args: unknown[]) => any>;
/**
 * It uses nothing outside itself, so its text runs anywhere.
 */
export type Fallback = (settings: object) => Promise<Functions>;
export type Build = Uint8Array<ArrayBuffer> | WebAssembly.Module | Fallback;
import { fingerprint } from './glue.js';
