/**
 * Bigints become decimal text, which no reader rounds.
 * @param {unknown} data
 */
export const toJson = (data) => JSON.stringify(data, (_, value) => (typeof value === 'bigint' ? String(value) : value));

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
 * Rows with each column set to the right, and then a bar as long as the row's size.
 * @param {string[]} heading
 * @param {string[][]} rows
 * @param {number[]} sizes
 */
export function barTable(heading, rows, sizes) {
  const widths = heading.map((title, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), title.length),
  );
  const largest = sizes.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  /** @param {string[]} cells */
  const line = (cells) => cells.map((cell, column) => cell.padStart(widths[column])).join('  ');
  const bars = rows.map((row, i) => `${line(row)}  ${'█'.repeat(Math.round((sizes[i] / largest) * 36))}`.trimEnd());
  return [line(heading), ...bars].join('\n');
}
