import { toCsv } from '../../lib/csv.js';

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * The name carries the version of the columns. The byte-order mark makes Excel read UTF-8.
 * @param {string} subject
 * @param {Iterable<ReadonlyArray<string | number | bigint>>} rows
 */
export const downloadCsv = (subject, rows) => download(`radice-${subject}-v1.csv`, 'text/csv', `\ufeff${toCsv(rows)}`);

/**
 * UTF-8, or the UTF-16 that spreadsheets and Windows shells save.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || second === 0;
  const big = (first === 0xfe && second === 0xff) || first === 0;
  return new TextDecoder(big ? 'utf-16be' : little ? 'utf-16le' : 'utf-8').decode(bytes);
}
