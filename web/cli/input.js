// Text from files and standard input.
/** @import { Arguments } from './arguments.js' */
import { createReadStream, existsSync } from 'node:fs';
import { RadiceError } from '../lib/index.js';
import { UsageError } from './arguments.js';

const MOST_BYTES = 250_000_000;

/** How files that are not plain text start, in Latin-1. */
const NOT_TEXT = [
  ['PK\x03\x04', 'a workbook or a zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Office document'],
  ['%PDF', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\x1f\x8b', 'compressed'],
  ['\xff\xfe\0\0', 'UTF-32'],
  ['\0\0\xfe\xff', 'UTF-32'],
];

/**
 * @param {Buffer} bytes
 * @returns {string}
 */
function encodingOf(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows by a zero byte in most characters.
  const start = bytes.subarray(0, 400);
  const zeros = [0, 1].map((side) => start.filter((byte, i) => byte === 0 && i % 2 === side).length);
  if (Math.max(...zeros) <= start.length / 4) return 'utf-8';
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/**
 * @param {Buffer} bytes
 * @param {string} name
 */
function decode(bytes, name) {
  const start = bytes.toString('latin1', 0, 8);
  const kind = NOT_TEXT.find(([mark]) => start.startsWith(mark))?.[1];
  if (kind) throw new RadiceError('invalid', `${name} is ${kind}. Save it as CSV or plain text, in UTF-8 or UTF-16.`);
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8')
      throw new RadiceError('invalid', `${name} is UTF-16 that is damaged or cut short. Save it again.`);
    console.error(`Note: ${name} is not UTF-8, so it was read as Windows-1252.`);
    // Some versions of Node read it as Latin-1 unless it is streamed.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** @param {string} path A file, or `-` for standard input. */
export async function readText(path) {
  const name = path === '-' ? 'The input' : path;
  if (path === '-' && process.stdin.isTTY) console.error('Type the rolls, then Enter and Ctrl-D (Ctrl-Z on Windows).');
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MOST_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    const why = { ENOENT: 'there is no such file', EISDIR: 'it is a folder', EACCES: 'permission is denied' }[
      code ?? ''
    ];
    throw new RadiceError('invalid', `${name} can't be read: ${why ?? code}. Check the path.`);
  }
  if (size > MOST_BYTES) throw new RadiceError('limit', `${name} is larger than 250 MB. Split it.`);
  return decode(Buffer.concat(chunks), name);
}

/**
 * The lines of a file that are not blank.
 * @param {string} path
 */
export async function readLines(path) {
  return (await readText(path))
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/**
 * Rolls from the arguments, from a file that they name, or else from standard input.
 * @param {Arguments} given
 */
export function readRolls(given) {
  const { positionals } = given;
  if (given.flag('file')) {
    if (positionals.length > 0) throw new UsageError('Give the rolls as arguments or with --file, but not both.');
    return readText(given.required('file'));
  }
  const [only = '-'] = positionals;
  // Text that could be rolls is rolls, even if some file has that name.
  const isFile = !/^[\d\s,+ht-]*$/i.test(only) && (existsSync(only) || /[/\\]|\.[a-z]+$/i.test(only));
  return positionals.length <= 1 && (only === '-' || isFile) ? readText(only) : positionals.join(' ');
}

/** @param {Arguments} given */
export function readSecretRolls(given) {
  if (given.positionals.length > 0 || given.flag('file')) {
    throw new UsageError(
      "Secret rolls come from standard input, as arguments stay in the shell's history and show to other programs. Throw new ones, and type them when asked.",
    );
  }
  return readText('-');
}
