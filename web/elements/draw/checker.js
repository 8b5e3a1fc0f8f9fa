import { html, nothing } from 'lit';
import { examine, verdictOn } from '../../lib/records/check.js';
import { fingerprintIn } from '../../lib/records/terms.js';
import { textArea, textField } from '../shared/controls.js';
import { fileButton } from '../shared/files.js';
import { counted } from '../shared/format.js';
import { notesView, noteView, problemView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { readSource, rollText } from '../shared/source.js';
import { describeJob } from './jobs.js';
import { MOST_FILE_BYTES } from './list-field.js';
import { drawnView, fingerprintView, ListView, longTextView } from './result.js';

/** @import { Findings } from '../../lib/records/check.js' */
/** @import { Attempt } from '../shared/problem.js' */

/** A longer record is slow for a browser to lay out in a field. */
const LONGEST_SHOWN = 100_000;

/** Where anyone can paste or open a record, and see all that went into its result. */
export class RecordChecker {
  #text = '';
  #published = '';
  #list = new ListView();
  /** @type {Attempt<Findings> | undefined} */
  #check;

  /** @param {Findings} findings */
  #findingsView(findings) {
    const { job, fingerprint, faces, notes } = findings;
    const published = fingerprintIn(this.#published);
    const { verdict, headline, reason } = verdictOn(findings, published);
    const source = readSource(job.die);
    const rolls = faces.map((face, place) => rollText(source, face, place));
    const type = (/** @type {string} */ text) => {
      this.#published = text;
    };
    const unreadable = this.#published.trim() !== '' && !published;
    const problem = unreadable
      ? { message: 'A fingerprint has 64 digits and letters from a to f. Paste all of one.' }
      : undefined;
    // The field stands under the verdict that it changes, so that a phone shows both.
    return html`<div class="verdict ${verdict}" role="status" aria-label="Verdict"><p><b>${headline}</b> ${reason}</p></div>
      <div class="columns">
        <div class="stack">
          ${textField('The fingerprint that was published', this.#published, type, { problem, placeholder: 'Paste it to compare' })}
          <div class="stack tight"><p class="caption">The fingerprint of this record’s list and job</p>${fingerprintView(fingerprint)}</div>
          <p class="job">${describeJob(job)}</p>
          <div class="stack tight"><p class="caption">What its rolls give</p><div class="stage">${drawnView(job, findings)}</div></div>
          ${notesView(notes)}
        </div>
        <div class="stack">
          ${job.job === 'shuffle' ? this.#list.view(`Its list of ${counted(job.items.length, 'item')}`, job) : nothing}
          ${longTextView(`Its ${counted(rolls.length, source.unit)}`, rolls.join(' '))}
          ${noteView(`${job.job === 'shuffle' ? 'Look for your own entry in the list, and for any that should not be there. ' : ''}Compare the rolls with those that you saw thrown. No record can show that they were honest.`)}
        </div>
      </div>`;
  }

  view() {
    const show = (/** @type {string} */ text, /** @type {Attempt<Findings> | undefined} */ check) => {
      this.#text = text.length > LONGEST_SHOWN ? '' : text;
      this.#check = check;
    };
    const take = (/** @type {string} */ text) =>
      show(text, text.trim() === '' ? undefined : attempt(() => examine(text)));
    const { value, problem } = this.#check ?? {};
    const placeholder = value && this.#text === '' ? 'That record is too long to show here.' : undefined;
    const open = fileButton('Open a record’s file', take, (refusal) => show('', { problem: refusal }), {
      mostBytes: MOST_FILE_BYTES,
    });
    return html`${textArea('Paste a record', this.#text, take, { invalid: Boolean(problem), rows: 3, placeholder })}
      <div class="row">${open}</div>
      ${problemView(problem)}${value ? this.#findingsView(value) : nothing}`;
  }
}
