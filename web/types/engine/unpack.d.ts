export function unpackBinary(): Uint8Array<ArrayBuffer>;
export function getWebAssembly(): Promise<Uint8Array<ArrayBuffer> | WebAssembly.Module>;
