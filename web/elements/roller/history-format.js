// The history as it is stored and exported. docs/formats.md describes each version.

import { downloadCsv } from '../shared/files.js';
import { shortened } from '../shared/format.js';
import { fitting, hasTexts } from '../shared/stored-data.js';
import { isRequest, plainRequest, singleFormulas, withComment } from './request.js';
import { spokenResult, sweepText } from './result-text.js';

/** @import { Result } from '../../lib/types.js' */
/** @import { StoreFormat } from '../shared/store.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './rolled.js' */

/**
 * @typedef {object} PastRoll
 * @property {string} formula In standard spelling, with the values that its variables had.
 * @property {Result} result
 * @property {(string | null)[]} parts
 * @property {string} text
 * @property {string} comment
 * @property {Record<string, number>} [values]
 */

/**
 * @typedef {object} Entry What one press of a button rolled.
 * @property {string} time
 * @property {string} source `digital` or `hand`.
 * @property {string} title
 * @property {Request} request What "Again" rolls.
 * @property {PastRoll[]} rolls
 * @property {number} [omitted] How many more rolls it had, for which there was no room.
 */

const MOST_ENTRIES = 1000;
/** A browser gives a site a few million characters in all, and the history must leave room for the characters. */
const MOST_CHARACTERS = 500_000;
const MOST_CHARACTERS_OF_ROLLS = 250_000;
const LONGEST_TEXT = 1000;
const CSV_VERSION = 2;

/**
 * The latest entries, as many as there is room for.
 * @param {ReadonlyArray<Entry>} entries
 */
export const latest = (entries) => entries.slice(-fitting(entries.slice(-MOST_ENTRIES).reverse(), MOST_CHARACTERS));

/**
 * @param {Rolled} rolled
 * @returns {Entry}
 */
export function entryOf(rolled) {
  const { request, title, throws } = rolled;
  const formulas = singleFormulas(rolled);
  const all = rolled.rolls.map(({ result, parts, text, comment, values }, place) => ({
    formula: formulas[place],
    result,
    parts,
    text: shortened(text, LONGEST_TEXT),
    comment,
    values,
  }));
  const rolls = all.slice(0, fitting(all, MOST_CHARACTERS_OF_ROLLS));
  const omitted = all.length - rolls.length || undefined;
  return { time: new Date().toISOString(), source: throws ? 'hand' : 'digital', title, request, rolls, omitted };
}

/** @param {any} roll */
const isPastRoll = (roll) =>
  hasTexts(roll, ['formula', 'text', 'comment']) &&
  [roll.result].flat().every((value) => typeof value === 'string' || Number.isFinite(value)) &&
  roll.parts.every((/** @type {unknown} */ part) => part === null || typeof part === 'string') &&
  Object.values(roll.values ?? {}).every(Number.isFinite);

/** @param {any} entry */
const isEntry = (entry) =>
  hasTexts(entry, ['time', 'source', 'title']) &&
  isRequest(entry.request) &&
  entry.rolls.length > 0 &&
  entry.rolls.every(isPastRoll);

/**
 * Version 1 had only totals, and no names.
 * @param {{ items: { total: number }[] }} old
 */
const fromVersion1 = ({ items }) => ({
  items: items.map(({ total, ...entry }) => ({ ...entry, result: total, parts: [], name: '', character: '' })),
});

/**
 * Version 2 had an entry for each roll, and kept only a Roll20 roll as it was written.
 * @param {{ items: any[] }} old
 */
const fromVersion2 = ({ items }) => ({
  items: items.map(({ time, source, name, character, written, formula, result, parts, text, comment }) => ({
    time,
    source,
    title: name,
    request: { ...plainRequest({ formula: withComment(formula, comment), name, character }), ...written },
    rolls: [{ formula, result, parts, text, comment }],
  })),
});

/**
 * Earlier releases kept a history for each tab. A duplicated tab began with a copy of another's, which is not added twice.
 * @param {{ items: Entry[] }} device
 * @param {{ items: Entry[] }} tab
 */
function join(device, tab) {
  const known = new Set(device.items.map((entry) => JSON.stringify(entry)));
  const added = tab.items.filter((entry) => !known.has(JSON.stringify(entry)));
  return { items: [...device.items, ...added].sort((a, b) => Date.parse(a.time) - Date.parse(b.time)) };
}

/** @type {StoreFormat<{ items: Entry[] }>} */
export const HISTORY = {
  area: 'device',
  name: 'history',
  label: 'history',
  version: 3,
  empty: { items: [] },
  isValid: ({ items }) => items.every(isEntry),
  migrations: { 1: fromVersion1, 2: fromVersion2 },
  join,
};

/**
 * A row for each roll. The columns of version 1 come first. `total` is empty for a word or a tuple.
 * @param {ReadonlyArray<Entry>} entries
 */
export function exportCsv(entries) {
  const rows = entries.flatMap(({ time, source, title, request, rolls }) =>
    rolls.map((roll) => {
      const { formula, result, text, comment } = roll;
      const [total, words] = typeof result === 'number' ? [result, result] : ['', spokenResult(roll)];
      const name = [title, sweepText(roll)].filter(Boolean).join(', ');
      return [time, formula, total, text, comment, source, words, name, request.character];
    }),
  );
  const columns = ['time', 'formula', 'total', 'text', 'comment', 'source', 'result', 'name', 'character'];
  downloadCsv('history', [columns, ...rows], CSV_VERSION);
}
