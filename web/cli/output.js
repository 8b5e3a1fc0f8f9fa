// What the command prints. It is made and written piece by piece, as it can be longer than any one string.

/** @import { ColumnChoice } from '../lib/error.js' */

/** Standard output could not be written. */
export class WriteError extends Error {}

const CHUNK_LENGTH = 1 << 16;
const MOST_COLUMNS_LISTED = 40;
const LONGEST_CELL = 30;

/** @type {Record<string, string | undefined>} */
const CAUSES = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file is too large',
};

/**
 * Why a file could not be read or written, in words.
 * @param {unknown} error
 */
export function causeOf(error) {
  const { code = '', message } = /** @type {NodeJS.ErrnoException} */ (error);
  return CAUSES[code] ?? (code || message);
}

/**
 * Someone else's text, without the control characters that would let it redraw the terminal.
 * @param {string} text
 */
export const printable = (text) => text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

/**
 * Says something on standard error at once.
 * @param {string} text
 */
export const inform = (text) => console.error(printable(text));

/**
 * The columns of a table to choose from, each with its first cells.
 * @param {ColumnChoice[]} columns
 */
export function columnLines(columns) {
  const brief = (/** @type {string} */ text) =>
    (text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text).replaceAll('\n', ' ');
  return columns.slice(0, MOST_COLUMNS_LISTED).map(({ column, name, cells }) => {
    return `  ${column}${name ? ` ${name}` : ''}${cells.length > 0 ? `: ${cells.map(brief).join(', ')}` : ''}`;
  });
}

/**
 * @param {string} chunk
 * @returns {Promise<boolean>} False if the reader has stopped, as `head` does.
 */
function write(chunk) {
  return new Promise((resolve, reject) => {
    process.stdout.write(chunk, (error) => {
      const code = /** @type {NodeJS.ErrnoException | undefined} */ (error)?.code;
      if (!error || code === 'EPIPE') return resolve(!error);
      reject(new WriteError(`The output could not be written, and is not whole: ${causeOf(error)}.`));
    });
  });
}

/**
 * Writes the pieces to standard output, and waits for each chunk to be taken before it makes the next.
 * @param {Iterable<string>} pieces
 */
export async function print(pieces) {
  // A failure reaches the callback of its write. Without a listener it would end the process too.
  process.stdout.on('error', () => {});
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!(await write(chunk))) return;
    chunk = '';
  }
  if (chunk !== '') await write(chunk);
}

/**
 * Each line with its line end. Empty text has no lines.
 * @param {string | Iterable<string>} text
 */
export function* ended(text) {
  for (const line of typeof text === 'string' ? [text].filter(Boolean) : text)
    yield line.endsWith('\n') ? line : `${line}\n`;
}

/**
 * What JSON.stringify gives, in pieces. Bigints become decimal text, which no reader rounds.
 * @param {any} given
 * @returns {Generator<string>}
 */
function* jsonPieces(given) {
  const data = typeof given?.toJSON === 'function' ? given.toJSON() : given;
  if (data === null || typeof data !== 'object') {
    yield JSON.stringify(typeof data === 'bigint' ? String(data) : data) ?? 'null';
    return;
  }
  const isList = Array.isArray(data);
  let comma = '';
  yield isList ? '[' : '{';
  for (const [key, value] of isList ? data.entries() : Object.entries(data)) {
    if (!isList && (value === undefined || typeof value === 'function')) continue;
    yield isList ? comma : `${comma}${JSON.stringify(key)}:`;
    yield* jsonPieces(value);
    comma = ',';
  }
  yield isList ? ']' : '}';
}

/**
 * What --json prints of some rolls, odds or strategies. A sweep gives an array even if it has one value, so that a script
 * can rely on that.
 * @param {import('../lib/results.js').Swept[]} all
 */
export const oneOrAll = (all) => (all.length === 1 && !all[0].values ? all[0] : all);

/** @param {unknown} data */
export function* jsonLine(data) {
  yield* jsonPieces(data);
  yield '\n';
}

/**
 * A chance is never shown as 0% or 100% unless it is.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.00005) return '<0.01%';
  return chance < 1 && chance >= 0.99995 ? '>99.99%' : `${(100 * chance).toFixed(2)}%`;
}

/** @param {number} number */
export const short = (number) => String(Number.isInteger(number) ? number : Number(number.toPrecision(6)));

/**
 * The lines of a table with each column set to the right. With `sizes`, a bar as long as its size follows each row.
 * @param {string[]} heading
 * @param {string[][]} rows
 * @param {ReadonlyArray<number>} [sizes]
 */
export function* barTable(heading, rows, sizes = []) {
  const widths = heading.map((title, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), title.length),
  );
  const largest = sizes.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  /** @param {string[]} cells */
  const line = (cells) => cells.map((cell, column) => cell.padStart(widths[column])).join('  ');
  yield line(heading);
  for (const [i, row] of rows.entries())
    yield `${line(row)}  ${'█'.repeat(Math.round(((sizes[i] ?? 0) / largest) * 36))}`.trimEnd();
}
