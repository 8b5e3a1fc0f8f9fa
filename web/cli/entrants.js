// The list of `radice shuffle`: its options, and the questions that its reader asks.
/** @import { Answers, Reading } from '../lib/lists/entrants.js' */
/** @import { Question } from '../lib/lists/questions.js' */
/** @import { Arguments } from './arguments.js' */
import { RadiceError } from '../lib/index.js';
import { listed, quoted } from '../lib/lists/text.js';
import { readList, readTable } from '../lib/lists.js';
import { UsageError } from './arguments.js';
import { readText } from './input.js';
import { columnLines, inform } from './output.js';
import { canAsk, prompt } from './terminal.js';

const MOST_ROWS_NAMED = 10_000_000;
const LONGEST_ADVICE = 200;

export const LIST_HELP = `  --items   The items, with commas between
  --list    Or: a file of lines, CSV, JSON or a Markdown table. Say what its first row is, or answer when asked:
  --header, --no-header  The first row is a heading, or it is an entrant
  --list-column     The columns that make an entrant, by heading or number, as in first,last. Or all, for whole
                    rows, or each, if every cell is an entrant. A heading here stands for --header
  --tickets-column  The column that has each entrant's number of tickets
  --skip    Rows to leave out, as in 1,40-42. With none, every row that is doubted is an entrant
  --keep    Rows that are entrants, however they look
  --unique  Keep only the first of the entrants that differ only in case or spaces`;

export const LIST_HINTS = {
  columns: 'Use --list-column, as in --list-column 2 or --list-column first,last.',
  tickets: 'Use --tickets-column, with a heading or a number.',
};

/**
 * The rows that an option names, as in `1,40-42`.
 * @param {string[]} values
 * @param {string} name
 */
const rowsIn = (values, name) =>
  values
    .flatMap((value) => value.split(','))
    .flatMap((span) => {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(span.trim()) ?? [];
      const length = Number(last) - Number(first) + 1;
      if (!(Number(first) > 0 && length > 0 && length <= MOST_ROWS_NAMED))
        throw new UsageError(`Give --${name} the numbers of rows, as in --${name} 42 or --${name} 1,40-42.`);
      return Array.from({ length }, (_, i) => Number(first) + i);
    });

/**
 * The other way round. A very long list is cut short.
 * @param {number[]} rows In order.
 */
function spansOf(rows) {
  const spans = rows.map((row, i) => {
    if (rows[i - 1] !== row - 1) return `,${row}`;
    return rows[i + 1] === row + 1 ? '' : `-${row}`;
  });
  const text = spans.join('').slice(1);
  return text.length > LONGEST_ADVICE ? `${text.slice(0, text.lastIndexOf(',', LONGEST_ADVICE))},…` : text;
}

/**
 * @param {string[]} values
 * @returns {Answers['columns']}
 */
function columnsIn(values) {
  if (values.some((value) => value.trim() === ''))
    throw new UsageError('Give --list-column a heading, a number, all or each.');
  const only = values.length === 1 && values[0].trim().toLowerCase();
  if (only === 'all' || only === 'each') return only;
  return values.length > 0 ? values : undefined;
}

/**
 * @param {Arguments} given
 * @returns {Answers}
 */
function answersIn(given) {
  given.refuseBoth('header', 'no-header');
  const tickets = given.text('tickets-column')?.trim();
  if (tickets === '') throw new UsageError('Give --tickets-column a heading or a number.');
  const columns = columnsIn(given.all('list-column'));
  if (
    given.flag('no-header') &&
    [...(Array.isArray(columns) ? columns : []), tickets ?? ''].some((each) => /[^\d\s,]/.test(String(each)))
  )
    throw new UsageError('With --no-header no column has a name. Choose columns by their numbers.');
  const skips = given.all('skip').filter((value) => value !== 'none');
  return {
    header: given.flag('header') || (given.flag('no-header') ? false : undefined),
    columns,
    tickets,
    skip: rowsIn(skips, 'skip'),
    keep: given.all('skip').includes('none') ? 'all' : rowsIn(given.all('keep'), 'keep'),
    unique: given.flag('unique'),
  };
}

/**
 * The error for a question that nobody is there to answer. It names the options that answer it.
 * @param {Question} question
 * @param {Reading} reading
 * @param {Answers} answers
 */
function refusalOf({ kind, message, rows, choices }, { columns }, answers) {
  const spans = spansOf(rows);
  const isTable = columns.length > 1;
  const advice = {
    heading: `Add --header or --no-header${isTable ? ', or name a column with --list-column' : ''}.${choices.length > 2 ? ` If it is a title, add --skip ${spans}.` : ''}`,
    columns:
      'Choose with --list-column, as in --list-column 2 or --list-column first,last. Give all for whole rows, or each if every cell is an entrant.',
    rows: `If not, add --skip ${spans}. If so, add --keep ${spans}${answers.skip?.length ? '' : ', or --skip none to keep every row'}.`,
    fault: rows.length > 0 ? `To leave ${rows.length > 1 ? 'them' : 'it'} out, add --skip ${spans}.` : '',
    tickets: '',
  }[kind];
  const listing = isTable && (kind === 'heading' || kind === 'columns') ? { columns } : {};
  return new RadiceError(kind === 'fault' ? 'invalid' : 'ambiguous', `${message} ${advice}`.trim(), listing);
}

/**
 * Asks at the terminal until the reply is one of the choices. There is no default.
 * @param {Question} question
 * @param {Reading} reading
 * @param {Answers} answers
 * @returns {Promise<Answers | undefined>} Nothing if the input has ended.
 */
async function askAtTerminal({ kind, message, choices }, { columns }, answers) {
  const letters = choices.map((_, i) => String.fromCharCode(97 + i));
  const offered = kind === 'columns' ? columnLines(columns) : [];
  inform([message, ...offered, ...choices.map(({ label }, i) => `  ${letters[i]} ${label}`)].join('\n'));
  const numbers = columns.map(({ column }) => column);
  for (;;) {
    const reply = await prompt(kind === 'columns' ? 'Type a letter, or numbers such as 2,3: ' : 'Type a letter: ');
    if (reply === undefined) return undefined;
    const choice = choices[letters.indexOf(reply.trim().toLowerCase())];
    if (choice) return choice.answers;
    const chosen = reply
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    if (kind === 'columns' && chosen.every((column) => numbers.includes(column)))
      return { ...answers, columns: chosen };
  }
}

/**
 * The text of --items or --list, and what the form of it says about its columns.
 * @param {Arguments} given
 * @returns {Promise<{ text: string, columns?: 'all' }>}
 */
async function textIn(given) {
  if (given.flag('items') === given.flag('list')) throw new UsageError('Give either --items or --list.');
  const typed = given.text('items');
  if (typed === undefined) return { text: await readText(given.required('list'), given) };
  if (typed.trim().endsWith(',') && given.positionals.length > 0)
    throw new UsageError("Put quotes round items that have spaces between them, as in --items 'Ann, Bo, Cy'.");
  // Where one line of typed items has commas, only those part them.
  return typed.includes(',') && !/["\n]|^\s*\[.*\]\s*$/.test(typed)
    ? { text: typed.replaceAll(',', '\n'), columns: 'all' }
    : { text: typed };
}

/**
 * A number that names no row is a slip, and the row that was meant would stay in the draw.
 * @param {number[]} skip
 * @param {number} last
 */
function requireRows(skip, last) {
  const missing = skip.find((row) => row > last);
  if (missing) throw new RadiceError('invalid', `The list has no row ${missing} to skip: its last is row ${last}.`);
}

/**
 * Reads the list, and says on standard error who is in the draw.
 * @param {Arguments} given
 */
export async function readEntrants(given) {
  let answers = answersIn(given);
  const { text, columns } = await textIn(given);
  answers.columns ??= columns;
  const table = readTable(text);
  const read = () => readList(table, answers, given.flag('list'));
  let reading = read();
  // Tickets are asked for only by their option, so that a column of ages or ids never stops a script.
  while (reading.question && reading.question.kind !== 'tickets') {
    const { question } = reading;
    if (question.kind === 'fault' && given.flag('items')) throw new UsageError(question.message);
    const next = question.kind !== 'fault' && canAsk() ? await askAtTerminal(question, reading, answers) : undefined;
    if (!next) throw refusalOf(question, reading, answers);
    answers = next;
    reading = read();
  }
  const { items, tickets, summary, notes, question, entries = [] } = reading;
  requireRows(
    answers.skip ?? [],
    Math.max(table.rows[table.rows.length - 1].number, reading.rows[reading.rows.length - 1].number),
  );
  inform(`In the draw: ${summary}. The first is ${quoted(items[0])}, and the last ${quoted(items[items.length - 1])}.`);
  const skipped = entries.filter(({ out }) => out === 'skipped');
  if (skipped.length > 0)
    inform(`Left out: ${listed(skipped, ({ row, item }) => `row ${row.number} (${quoted(item)})`)}.`);
  for (const { code, message } of notes)
    inform(
      `Note: ${message}${code === 'repeated-items' && !answers.unique ? ' Add --unique to keep one of each.' : ''}`,
    );
  if (question)
    inform(`Note: ${question.message} If so, add --tickets-column. Without it, each entrant has one chance.`);
  return { items, tickets };
}
