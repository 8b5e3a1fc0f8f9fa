import { html, nothing } from 'lit';

/** @import { Note } from '../../lib/types.js' */
/** @import { Problem } from './problem.js' */

const CONTEXT = 24;

/**
 * The line at fault, with the place marked.
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
function excerpt(text, start, end) {
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^[\s\S]*\n/, '');
  const after = text.slice(end, end + CONTEXT).replace(/\n[\s\S]*$/, '');
  const marked = text.slice(start, Math.min(end, start + 4 * CONTEXT)) || ' ';
  const lead = before.length === CONTEXT ? '…' : '';
  return html`<code>${lead}${before}<mark>${marked}</mark>${after}${after.length === CONTEXT ? '…' : ''}</code>`;
}

/**
 * @param {Problem | undefined} problem
 * @param {string} [text] What the problem's place refers to. Leave it out for a secret.
 */
export function problemView(problem, text) {
  if (!problem) return nothing;
  const { message, start, end } = problem;
  return html`<p class="error" part="error" role="alert">
    ${message}${text && start !== undefined ? excerpt(text, start, end ?? start) : nothing}
  </p>`;
}

/** @param {unknown} message */
export const noteView = (message) => html`<p class="note" part="note">${message}</p>`;

/** @param {ReadonlyArray<Note>} notes */
export const notesView = (notes) => [...new Set(notes.map((note) => note.message))].map(noteView);

/** @param {ReadonlyArray<readonly [name: string, value: unknown]>} figures */
export const figuresView = (figures) =>
  html`<dl class="figures" part="figures">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;

/**
 * The headline of an element.
 * @param {string | undefined} text
 */
export function resultView(text) {
  if (text === undefined) return html`<p class="big blank" aria-hidden="true">–</p>`;
  return html`<p class=${text.length > 9 ? 'big long' : 'big'} part="result" translate="no">${text}</p>`;
}

/**
 * The first cell of each row is its heading.
 * @param {string} label
 * @param {ReadonlyArray<unknown>} headings
 * @param {ReadonlyArray<ReadonlyArray<unknown>>} rows
 */
export function tableView(label, headings, rows) {
  return html`<div class="scroll" role="group" aria-label=${label} tabindex="0"><table part="table" aria-label=${label}>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

/**
 * The end of a list that may be long.
 * @template Item
 * @param {string} label
 * @param {ReadonlyArray<Item>} items
 * @param {(item: Item) => unknown} show
 */
export function tokensView(label, items, show, most = 60) {
  if (items.length === 0) return nothing;
  return html`<div class="stack tight">
    <p class="caption">${label}${items.length > most ? `, the last ${most}` : ''}</p>
    <ol class="tokens" aria-label=${label} translate="no">${items.slice(-most).map((item) => html`<li>${show(item)}</li>`)}</ol>
  </div>`;
}
