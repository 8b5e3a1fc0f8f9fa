// The words of a paper table, which the card, the page's own table, the CSV and the command share.

import { faceCell, faceText } from './face-text.js';

/** @import { PaperTable } from './types.js' */

/** Without I and O, which look like digits. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

/**
 * Rows are lettered, so that a row is never taken for a result: A to Z, then AA, AB and so on.
 * @param {number} index From 0.
 * @returns {string}
 */
export const rowName = (index) =>
  (index < LETTERS.length ? '' : rowName(Math.floor(index / LETTERS.length) - 1)) + LETTERS[index % LETTERS.length];

/**
 * @param {PaperTable} table
 * @param {PaperTable['rows'][number][number]} cell
 */
export const cellText = (table, cell) => ('next' in cell ? `→${rowName(cell.next)}` : faceText(table.to, cell.result));

/** @param {PaperTable} table */
export const headings = ({ from, faces }) => faces.map((face) => faceText(from, face));

/** @param {PaperTable} table */
export const titleOf = ({ from, to }) => `${to.name} from your ${from.name}`;

export const INSTRUCTIONS =
  'Always start at row A. Throw, and read that column. An arrow names the next throw’s row. Bold is the result.';

/**
 * Such as "Example: throwing 5, then 2 leads from row A to F to the result 10."
 * @param {PaperTable} table
 */
export function exampleOf({ from, to, example: { steps, result } }) {
  const faces = steps.map(({ face }) => faceText(from, face)).join(', then ');
  const rows = steps.map(({ row }) => rowName(row)).join(' to ');
  return `Example: throwing ${faces} leads from row ${rows} to the result ${faceText(to, result)}.`;
}

/**
 * The table as it is printed, with a column for each face.
 * @param {PaperTable} table
 */
export function csvRows(table) {
  const cellValue = (/** @type {PaperTable['rows'][number][number]} */ cell) =>
    'next' in cell ? `row ${rowName(cell.next)}` : faceCell(table.to, cell.result);
  const faces = table.faces.map((face) => faceCell(table.from, face));
  return [['row', ...faces], ...table.rows.map((cells, row) => [rowName(row), ...cells.map(cellValue)])];
}
