/** The WebAssembly module, deflated, in base64. */
declare const binary: string;
export default binary;
