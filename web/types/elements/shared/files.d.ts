/**
 * @param {string} name
 * @param {string} type
 * @param {...BlobPart} parts
 */
export function download(name: string, type: string, ...parts: BlobPart[]): void;
/**
 * The name carries the version of the columns. The byte-order mark makes Excel read UTF-8.
 * @param {string} subject
 * @param {Iterable<ReadonlyArray<string | number | bigint>>} rows
 */
export function downloadCsv(subject: string, rows: Iterable<ReadonlyArray<string | number | bigint>>): Promise<void>;
/**
 * UTF-8, or the UTF-16 that spreadsheets and Windows shells save.
 * @param {Blob} file
 */
export function readText(file: Blob): Promise<string>;
