/**
 * @param {string | number | bigint} value
 * @returns {string}
 */
function cell(value) {
  if (typeof value !== 'string') return String(value);
  // A spreadsheet runs text that starts with one of these, even after spaces or in its full-width form.
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/u.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * CSV (RFC 4180) in which no text becomes a spreadsheet formula. Pass numbers as numbers, so that they stay so.
 * @param {Iterable<ReadonlyArray<string | number | bigint>>} rows
 * @returns {string}
 */
export function toCsv(rows) {
  return Array.from(rows, (row) => `${row.map(cell).join(',')}\r\n`).join('');
}
