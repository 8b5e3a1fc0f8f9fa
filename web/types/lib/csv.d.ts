/**
 * CSV (RFC 4180) in which no text becomes a spreadsheet formula. Pass numbers as numbers, so that they stay so.
 * @param {Iterable<ReadonlyArray<string | number | bigint>>} rows
 * @returns {string}
 */
export function toCsv(rows: Iterable<ReadonlyArray<string | number | bigint>>): string;
