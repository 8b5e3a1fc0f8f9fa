/**
 * Such as "Example: throwing 5, then 2 leads from row A to F to the result 10."
 * @param {PaperTable} table
 */
export function exampleOf({ from, to, example: { steps, result } }: PaperTable): string;
/**
 * The table as it is printed, with a column for each face.
 * @param {PaperTable} table
 */
export function csvRows(table: PaperTable): (string | import("./types.js").Face)[][];
export function rowName(index: number): string;
export function cellText(table: PaperTable, cell: PaperTable["rows"][number][number]): string;
export function headings({ from, faces }: PaperTable): string[];
export function titleOf({ from, to }: PaperTable): string;
export const INSTRUCTIONS: "Always start at row A. Throw, and read that column. An arrow names the next throw\u2019s row. Bold is the result.";
import type { PaperTable } from './types.js';
