import { toCsv } from '../../lib/csv.js';
import { pause, SLICE_MS } from './pause.js';

/**
 * @param {string} name
 * @param {string} type
 * @param {...BlobPart} parts
 */
export function download(name, type, ...parts) {
  const url = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * The name carries the version of the columns. The byte-order mark makes Excel read UTF-8.
 * @param {string} subject
 * @param {Iterable<ReadonlyArray<string | number | bigint>>} rows
 */
export async function downloadCsv(subject, rows) {
  /** @type {BlobPart[]} */
  const parts = [];
  let text = '\ufeff';
  let deadline = performance.now() + SLICE_MS;
  for (const row of rows) {
    text += toCsv([row]);
    if (performance.now() < deadline) continue;
    parts.push(new Blob([text]));
    text = '';
    await pause();
    deadline = performance.now() + SLICE_MS;
  }
  download(`radice-${subject}-v1.csv`, 'text/csv', ...parts, text);
}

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
