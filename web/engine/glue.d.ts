/** Gives the functions that cpp/bindings exposes. Each answers with plain data, or with `{ error }`. */
export default function start(settings: { wasm: Uint8Array }): Promise<Record<string, (...args: unknown[]) => unknown>>;
