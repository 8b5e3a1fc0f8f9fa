import { html, nothing } from 'lit';
import { formatRecord } from '../../lib/records/format.js';
import { fingerprintOf, termsOf } from '../../lib/records/terms.js';
import { Confirm } from '../shared/confirm.js';
import { button } from '../shared/controls.js';
import { Copier } from '../shared/copier.js';
import { Disclosure } from '../shared/disclosure.js';
import { download } from '../shared/files.js';
import { counted, decimal, grouped } from '../shared/format.js';
import { figuresView, notesView, noteView, tokensView } from '../shared/messages.js';
import { rollText } from '../shared/source.js';
import { describeJob, isHashed, isPublic } from './jobs.js';
import { drawnView, fingerprintView, ListView, longTextView } from './result.js';
import { matchingWallets } from './wallets.js';

/** @import { EntryOptions, RollEntry } from '../shared/roll-entry.js' */
/** @import { PublicJob } from './jobs.js' */
/** @import { Run } from './run.js' */

/**
 * @typedef {object} Surroundings
 * @property {RollEntry} entry
 * @property {() => void} onChange Follows each change to the run. It throws if the change can't stand.
 * @property {() => void} onReveal The secret is about to be shown.
 * @property {() => void} onLeave The user is done with this run.
 */

/** The notes that say a secret may be guessed. They stand beside it, and not among the others. */
const WARNINGS = ['not-random', 'weak'];
const MOST_ROLLS_SHOWN = 200;
/** A longer record is slow for a browser to lay out, and of no use to look at. */
const LONGEST_RECORD_SHOWN = 100_000;

/** The screen on which the rolls of one run are entered, and its result is shown. */
export class RunView {
  /** A secret is in the page's text only while this is set. */
  revealed = false;
  #surroundings;
  #confirm;
  #copiers;
  #fingerprint;
  #entrants = new Disclosure();
  #list = new ListView();
  /** @type {string | undefined} */
  #record;

  /**
   * @param {import('lit').LitElement} host
   * @param {Run} run
   * @param {Surroundings} surroundings
   */
  constructor(host, run, surroundings) {
    this.run = run;
    this.entry = surroundings.entry;
    this.#surroundings = surroundings;
    this.#confirm = new Confirm(host);
    this.#copiers = { result: new Copier(host), fingerprint: new Copier(host) };
    this.#fingerprint = isPublic(run.job) ? fingerprintOf(run.job) : '';
  }

  /** Something has been entered by hand. */
  get holdsRolls() {
    return this.run.faces.length > 0 || this.entry.pending;
  }

  /** The record of a public draw that has its result. */
  get record() {
    const { job, faces, draw, drawn } = this.run;
    if (drawn && isPublic(job)) this.#record ??= formatRecord(job, faces.slice(0, draw.rollsUsed), drawn);
    return this.#record;
  }

  get #hidden() {
    return this.run.job.secret && !this.revealed;
  }

  /** @returns {EntryOptions} */
  #entryOptions() {
    const { run } = this;
    const { onChange } = this.#surroundings;
    return {
      source: run.source,
      rolls: run.faces,
      undoable: run.undoable,
      secret: run.job.secret,
      masked: this.#hidden,
      onRolls: (more) => {
        run.add(more);
        onChange();
      },
      onTakeBack: (count) => {
        run.takeBack(count);
        onChange();
      },
    };
  }

  #progress() {
    const { run } = this;
    const { draw, faces, source, job } = run;
    if (draw.done) {
      const finish = () => {
        if (!this.entry.submit()) return;
        run.finish();
        this.#surroundings.onChange();
      };
      return html`<p class="ask">Enough rolls</p><p class="hint">Add more if you like. Each changes every word.</p>
        ${button('Finish', finish, { kind: 'primary' })}`;
    }
    const instructions = {
      die: `Throw your ${source.title} and enter each roll, in the order thrown.`,
      handful: 'Throw the handful, and enter each die as it is asked for.',
      cards: 'Deal from the top of the deck, and enter each card in turn.',
    };
    const rejected = draw.lastRejection?.roll === faces.length;
    const progress =
      faces.length === 0 && !job.secret
        ? html`<p class="hint"><b>Drawing in public?</b> Publish its fingerprint first.</p>`
        : html`<progress aria-label="Progress" value=${faces.length} max=${faces.length + draw.atLeast}></progress>`;
    return html`<p class="ask">At least ${counted(draw.atLeast, `more ${source.unit}`)}</p>${progress}
      <p class="hint">${rejected ? html`<b>That draw was rejected,</b> to keep it fair. Nothing is wrong: go on.` : instructions[source.kind]}</p>`;
  }

  #stage() {
    const { job, drawn, doubt } = this.run;
    if (doubt) return html`<p class="ask doubt">These rolls don’t look random</p><p>${doubt}</p>`;
    if (!drawn) return this.#progress();
    if (!this.#hidden) return drawnView(job, drawn);
    return html`<p class="ask">Your secret is ready</p><p class="hint">Reveal it when no one else can see the screen.</p>`;
  }

  /** A short passphrase is called weak from before its first roll. */
  #warnings() {
    const { draw, drawn } = this.run;
    const shown = draw.notes.filter(({ code }) => (drawn ? WARNINGS.includes(code) : code === 'weak'));
    return shown.map(({ message }) => html`<p class="weak">${message}</p>`);
  }

  #actions() {
    const { job, drawn, closed, doubt, undoable } = this.run;
    const { onLeave, onChange, onReveal } = this.#surroundings;
    const reveal = () => {
      this.revealed = !this.revealed;
      if (this.revealed && drawn) onReveal();
    };
    const question = 'Clear this secret and its rolls? That can’t be undone.';
    const clear = () =>
      this.holdsRolls ? this.#confirm.ask({ question, yes: 'Clear it', onYes: onLeave }) : onLeave();
    const takeBack = () => {
      this.entry.takeBack();
      // The button is about to be switched off, and would take the focus with it.
      if (this.run.undoable === 0) this.entry.focus();
    };
    const goOn = () => {
      this.run.goOnAnyway();
      onChange();
    };
    const copyable = drawn && job.secret && this.revealed && job.job !== 'mnemonic';
    return html`<div class="row actions">
        ${job.secret ? button(this.revealed ? 'Hide' : 'Reveal', reveal, { kind: drawn ? 'primary grow' : 'beside grow' }) : nothing}
        ${doubt ? button('Go on anyway', goOn, { kind: 'beside danger' }) : nothing}
        ${closed ? nothing : button('Take back', takeBack, { kind: 'beside', disabled: undoable === 0 && !this.entry.pending })}
        ${copyable ? this.#copiers.result.view('Copy', () => drawn.result.join(' ')) : nothing}
        ${job.secret ? button('Clear', clear, { kind: 'beside' }) : button('Start again', onLeave, { kind: 'beside' })}
      </div>
      ${this.#confirm.view()}`;
  }

  /** Why the count of rolls to come went up, and what else bears on the result. */
  #explanations() {
    const { job, draw, drawn, faces, fewest } = this.run;
    // The keypad gives the advice on shuffling.
    const notes = drawn
      ? notesView(draw.notes.filter(({ code }) => code !== 'shuffle-well' && !WARNINGS.includes(code)))
      : nothing;
    if (isHashed(job)) return html`${draw.done ? noteView(matchingWallets(job.die, faces, fewest)) : nothing}${notes}`;
    if (draw.done) return notes;
    if (job.debias) {
      return noteView(
        'With a die that may be unfair, only the order of the rolls is used. A face that comes often adds little, so the number still needed is only the least possible, and may not fall with every roll.',
      );
    }
    return draw.lastRejection ? noteView(html`<b>Why more are needed.</b> ${draw.lastRejection.message}`) : nothing;
  }

  /** @param {PublicJob} job */
  #fingerprintView(job) {
    const advice =
      this.run.faces.length === 0
        ? html`<b>The fingerprint.</b> Publish it before the first roll. It fixes ${job.job === 'shuffle' ? `the list, its order${job.tickets ? ', the tickets' : ''}` : 'the range'} and the dice, so that none can be changed unseen.`
        : html`<b>The fingerprint.</b> The record must match the one that was published.`;
    return html`<div class="stack tight">
      <p class="hint">${advice}</p>${fingerprintView(this.#fingerprint)}
      <div class="row">
        ${this.#copiers.fingerprint.view('Copy fingerprint', () => this.#fingerprint)}
        ${button('Download its text', () => download('radice-draw-terms.txt', 'text/plain', termsOf(job)))}
      </div>
    </div>`;
  }

  /** @param {string} record */
  #recordView(record) {
    return html`<p class="hint"><b>This result is final.</b> Publish its record, and anyone can check it here.</p>
      <div class="row">
        ${this.#copiers.result.view('Copy record', () => record)}
        ${button('Download record', () => download('radice-draw.json', 'application/json', record))}
      </div>`;
  }

  #rollsView() {
    const { job, faces, source, draw, closed } = this.run;
    const first = Math.max(0, faces.length - MOST_ROLLS_SHOWN - 1);
    const texts = faces.slice(first).map((face, index) => rollText(source, face, first + index));
    const name = source.kind === 'cards' ? 'Cards' : 'Rolls';
    const caution = `Take a ${source.unit} back only to mend a slip in typing. ${source.kind === 'cards' ? 'Passing over a card' : 'Throwing it again, or sorting dice thrown together,'} biases the result.`;
    const isDoubted = draw.notes.some(({ code }) => code === 'not-random');
    return html`${figuresView([
      ['Strength', isDoubted ? 'Unknown' : `${decimal(draw.bits)} bits`],
      [`${name} entered`, grouped(faces.length)],
    ])}
      ${this.#hidden ? nothing : tokensView(name, texts, (text) => text, MOST_ROLLS_SHOWN)}
      ${closed ? nothing : html`<p class="hint">${caution}</p>`}
      ${job.secret ? html`<p class="hint">A secret is never stored, so it is lost if this page is reloaded or closed.</p>` : nothing}`;
  }

  /** The list as the draw has it, which may be from another day. */
  entrantsView() {
    const { job } = this.run;
    if (job.job !== 'shuffle') return nothing;
    return this.#entrants.view('Who is in the draw', () => this.#list.view(counted(job.items.length, 'entrant'), job));
  }

  view() {
    const { job, closed, source } = this.run;
    const { record } = this;
    const actions = this.#actions();
    // The keypad stays, switched off, when the result comes: one tap too many must not land on Reveal or Clear.
    return html`<p class="job">${describeJob(job)}</p>
      <div class="columns">
        <div class="stack ${!closed && source.kind === 'cards' ? 'many-keys' : ''}">
          <div class="stage" role="status" aria-label="The draw" tabindex="-1">${this.#stage()}${this.#warnings()}</div>
          <fieldset ?disabled=${closed}>${this.entry.view({ ...this.#entryOptions(), actions: closed ? nothing : actions })}</fieldset>
          ${closed ? actions : nothing}${this.#explanations()}
        </div>
        <div class="stack">
          ${record ? this.#recordView(record) : nothing}${isPublic(job) ? this.#fingerprintView(job) : nothing}
          ${this.#rollsView()}${record && record.length <= LONGEST_RECORD_SHOWN ? longTextView('The record', record) : nothing}
        </div>
      </div>`;
  }
}
