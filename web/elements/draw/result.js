import { css, html, nothing } from 'lit';
import { textArea } from '../shared/controls.js';
import { notesView, problemView, resultView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { checkRecord } from './record.js';

/** @import { Engine } from '../shared/element.js' */
/** @import { Attempt } from '../shared/problem.js' */

export const resultStyles = css`
  .drawn { display: grid; grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr)); gap: 6px; width: 100%; text-align: left; counter-reset: place; }
  .drawn li { padding: 6px 8px; border-radius: 8px; background: var(--_background); font-weight: 650; overflow-wrap: anywhere; }
  .drawn li::before { counter-increment: place; content: counter(place) ' '; color: var(--_muted); font-size: 0.8em; font-weight: 400; }
`;

/**
 * @param {string} job
 * @param {string[]} result
 */
export function drawnView(job, result) {
  if (job === 'number') return resultView(result[0]);
  return html`<ol class="drawn plain" part="result" translate="no">${result.map((item) => html`<li>${item}</li>`)}</ol>`;
}

/** A field into which anyone can paste a record. */
export class RecordChecker {
  #text = '';
  /** @type {Attempt<ReturnType<typeof checkRecord>> | undefined} */
  #check;

  /** @param {Engine} radice */
  view(radice) {
    const paste = (/** @type {string} */ text) => {
      this.#text = text;
      this.#check = text.trim() === '' ? undefined : attempt(() => checkRecord(radice, text));
    };
    const { value, problem } = this.#check ?? {};
    const verdict = value?.matches
      ? html`<p role="status"><b>The record holds.</b> Its rolls give the result that it states:</p>`
      : problemView({
          message: 'This record does not hold: its rolls do not give the result that it states. They give:',
        });
    return html`${textArea('Paste a record', this.#text, paste, { invalid: Boolean(problem) })}${problemView(problem)}
      ${value ? html`${verdict}<div class="stage">${drawnView(value.job, value.result)}</div>${notesView(value.notes)}` : nothing}`;
  }
}
