/** @param {Record<string, Function>} callbacks The functions that cpp/bindings calls by name. */
export default function createEngine(callbacks: Record<string, Function>): Promise<Record<string, (...args: unknown[]) => unknown>>;
