/** The functions that cpp/bindings exposes. Each answers with plain data, or with `{ error }`. */
export type Engine = Record<string, (...args: unknown[]) => any>;

export default function createEngine(settings: {
  fillRandom(words: Uint32Array): boolean;
  printErr(text: string): void;
}): Promise<Engine>;
