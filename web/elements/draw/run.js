import { html, nothing } from 'lit';
import { button, textArea } from '../shared/controls.js';
import { Copier } from '../shared/copier.js';
import { download } from '../shared/files.js';
import { counted, decimal, faceText, grouped } from '../shared/format.js';
import { figuresView, notesView, tokensView } from '../shared/messages.js';
import { RollEntry } from '../shared/roll-entry.js';
import { isHashed, runJob } from './jobs.js';
import { formatRecord } from './record.js';
import { drawnView } from './result.js';

/** @import { Face } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { EntryOptions } from '../shared/roll-entry.js' */
/** @import { Job, Secrets } from './jobs.js' */
/** @typedef {{ job: string, result: string[], record: string }} PublicResult */

/** One job, from its first roll to its result. It alone holds the rolls: dropping it clears them. */
export class Run {
  /** A secret is in the page's text only while this is set. */
  revealed = false;
  /** @type {Face[]} */
  #faces = [];
  #finished = false;
  #radice;
  #secrets;
  #die;
  #draw;
  #entry;
  #copier;
  #onPublicResult;

  /**
   * @param {import('lit').ReactiveControllerHost} host
   * @param {{ radice: Engine, secrets?: Secrets, job: Job, onPublicResult: (result: PublicResult) => void }} options
   */
  constructor(host, { radice, secrets, job, onPublicResult }) {
    this.job = job;
    this.#radice = radice;
    this.#secrets = secrets;
    this.#die = radice.die(job.die);
    this.#draw = runJob(radice, secrets, job, []);
    this.#entry = new RollEntry(host);
    this.#copier = new Copier(host);
    this.#onPublicResult = onPublicResult;
  }

  get #result() {
    return this.#draw.done && (this.#finished || !isHashed(this.job)) ? this.#draw.value : undefined;
  }

  /** @param {Face[]} faces */
  #setFaces(faces) {
    const wasDone = this.#draw.done;
    this.#draw = runJob(this.#radice, this.#secrets, this.job, faces);
    this.#faces = faces;
    this.#finished = false;
    const result = this.#result;
    if (result && !wasDone && !this.job.secret)
      this.#onPublicResult({ job: this.job.job, result: [...result], record: this.#record(result) });
  }

  /** @param {string[]} result */
  #record(result) {
    return formatRecord(this.job, this.#faces.slice(0, this.#draw.rollsUsed), result);
  }

  /** @param {EntryOptions} entry */
  #progress(entry) {
    const draw = this.#draw;
    const finish = () => {
      this.#finished = this.#entry.submit(entry);
    };
    if (draw.done) {
      return html`<p class="ask">Enough rolls</p><p class="hint">Add more if you like. Each changes every word.</p>
        ${button('Finish', finish, { kind: 'primary' })}`;
    }
    return html`<p class="ask">At least ${counted(draw.atLeast, 'more roll')}</p>
      <progress aria-label="Rolls entered" value=${this.#faces.length} max=${this.#faces.length + draw.atLeast}></progress>
      <p class="hint">Throw your ${this.#die.name} and enter each roll, in the order thrown.</p>`;
  }

  /** @param {string[]} result */
  #recordView(result) {
    const record = this.#record(result);
    return html`${textArea('Record: anyone can paste this back to get the same result', record, () => {}, { readonly: true, rows: 6 })}
      <div class="row">
        ${this.#copier.view('Copy record', () => record)}
        ${button('Download record', () => download('radice-draw.json', 'application/json', record))}
      </div>`;
  }

  /** @param {() => void} onClear */
  view(onClear) {
    const { secret, job } = this.job;
    const hidden = secret && !this.revealed;
    const result = this.#result;
    /** @type {EntryOptions} */
    const entry = {
      radice: this.#radice,
      die: this.#die,
      secret,
      masked: hidden,
      onRolls: (more) => this.#setFaces(this.#faces.concat(more)),
    };
    const reveal = () => {
      this.revealed = !this.revealed;
    };
    const ready = html`<p class="ask">Your secret is ready</p><p class="hint">Reveal it when no one else can see the screen.</p>`;
    const outcome = result && (hidden ? ready : drawnView(job, result));
    const copyable = result && secret && !hidden && job !== 'mnemonic';
    // The keypad stays when the result comes: one tap too many must not land on Reveal or Clear.
    return html`<div class="columns">
      <div class="stack">
        <div class="stage" role="status" tabindex="-1">${outcome ?? this.#progress(entry)}</div>
        ${this.#finished ? nothing : this.#entry.view(entry)}
        <div class="row">
          ${secret ? button(hidden ? 'Reveal' : 'Hide', reveal, { kind: result ? 'primary grow' : 'beside grow' }) : nothing}
          ${button('Take back', () => this.#setFaces(this.#faces.slice(0, -1)), { kind: 'beside', disabled: this.#faces.length === 0 })}
          ${button(secret ? 'Clear' : 'Start again', onClear, { kind: 'beside' })}
          ${copyable ? this.#copier.view('Copy', () => result.join(' ')) : nothing}
        </div>
        ${result ? notesView(this.#draw.notes) : nothing}
      </div>
      <div class="stack">
        ${figuresView([
          ['Strength', `${decimal(this.#draw.bits)} bits`],
          ['Rolls entered', grouped(this.#faces.length)],
        ])}
        ${hidden ? nothing : tokensView('Rolls', this.#faces, (face) => faceText(this.#die, face), 200)}
        <p class="hint">Take a roll back only to mend a slip in typing. Throwing it again, or sorting dice thrown together, biases the result.</p>
        ${result && !secret ? this.#recordView(result) : nothing}
      </div>
    </div>`;
  }
}
