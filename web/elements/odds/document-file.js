// Documents as a file: `{ "format": "radice-documents", "version": 1, "documents": [{ "changed", "settings" }] }`.

import { InputError } from '../shared/problem.js';
import { areSettings, parseJson } from '../shared/stored-data.js';
import { joinFormulas } from './formulas.js';

/** @import { Saved, Settings } from './documents.js' */

const FORMAT = 'radice-documents';
const VERSION = 1;
export const FILE_NAME = `${FORMAT}-v${VERSION}.json`;

/** @param {ReadonlyArray<Saved>} all */
export function writeDocuments(all) {
  const documents = all.map(({ changed, settings }) => ({ changed: new Date(changed).toISOString(), settings }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, documents }, null, 2)}\n`;
}

/**
 * Reads a file of documents. Any other text, such as an AnyDice program, is one document, named after its file.
 * @param {string} text
 * @param {string} fileName
 * @returns {{ settings: Settings, changed?: number }[]}
 */
export function readDocuments(text, fileName) {
  if (text.trim() === '') throw new InputError('That file is empty.');
  if (!/\.json$/i.test(fileName) && !text.includes(`"${FORMAT}"`)) {
    const { formula } = joinFormulas([{ text: text.replace(/\r\n?/g, '\n').trimEnd(), dialect: 'radice' }]);
    return [{ settings: { name: fileName.replace(/\.\w+$/, ''), formula } }];
  }
  const file = parseJson(text);
  if (file === undefined) throw new InputError('That file is damaged or cut short. Export it again.');
  if (file?.format !== FORMAT)
    throw new InputError('That is not a file of documents. Choose one that Export made here.');
  if (file.version !== VERSION)
    throw new InputError('That file is from a newer Radice. Reload while online, and try again.');
  if (!Array.isArray(file.documents)) throw new InputError('That file has no list of documents. Export it again.');
  return file.documents.map((/** @type {any} */ entry, /** @type {number} */ place) => {
    if (!areSettings(entry?.settings)) {
      throw new InputError(`Document ${place + 1} of that file is damaged, so none was imported. Export it again.`);
    }
    return { settings: entry.settings, changed: Date.parse(entry.changed) || undefined };
  });
}
