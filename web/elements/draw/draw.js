import { css, html, nothing } from 'lit';
import { button, segments, textArea, toggle } from '../shared/controls.js';
import { DiePicker } from '../shared/die-picker.js';
import { Disclosure } from '../shared/disclosure.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { counted, grouped, shortened } from '../shared/format.js';
import { noteView, problemView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { mnemonicForm, numberForm, passphraseForm, shuffleForm } from './form.js';
import { isHashed, isSecret, JOBS, readJob } from './jobs.js';
import { RecordChecker, resultStyles } from './result.js';
import { Run } from './run.js';

/** @import { Engine } from '../shared/element.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Job, Secrets } from './jobs.js' */

/** These carry what is typed or pressed, and would otherwise bubble out to the page's own listeners. */
const TELLING_EVENTS =
  `keydown keypress keyup beforeinput input textInput compositionstart compositionupdate compositionend
  paste copy cut click dblclick pointerdown pointerup mousedown mouseup touchstart touchend`.split(/\s+/);

const FORMS = { number: numberForm, shuffle: shuffleForm, passphrase: passphraseForm, mnemonic: mnemonicForm };

/** Numbers, shuffles, passphrases and wallet words from real dice. */
export class RadiceDraw extends RadiceElement {
  static properties = {
    job: TEXT,
    die: TEXT,
    debias: FLAG,
    min: TEXT,
    max: TEXT,
    bits: TEXT,
    base: TEXT,
    secret: FLAG,
    items: TEXT,
    count: TEXT,
    words: TEXT,
    method: TEXT,
    offline: TEXT,
  };

  static styles = [
    RadiceElement.styles,
    resultStyles,
    css`
      .jobs .segments { display: grid; grid-template-columns: repeat(2, 1fr); }
      @container (min-width: 480px) { .jobs .segments { grid-template-columns: repeat(4, 1fr); } }
      .stage { min-height: 10em; outline: none; }
      .row > button { padding-inline: 10px; font-size: 0.875em; }
      .ask { color: var(--_accent); font-size: 1.25em; font-weight: 700; }
      progress { width: 14em; accent-color: var(--_accent); }
    `,
  ];

  /** @type {Run | undefined} */
  #run;
  /** @type {Problem | undefined} */
  #problem;
  /** @type {Promise<Secrets | undefined> | undefined} */
  #secrets;
  /** The user's own words for a passphrase. It is no attribute, so that no link or event has it. */
  #list = '';
  #picker = new DiePicker();
  #checker = new RecordChecker();
  #checking = new Disclosure(this);
  #listing = new Disclosure(this);

  constructor() {
    super();
    /** `number`, `shuffle`, `passphrase` or `mnemonic`. */
    this.job = 'number';
    /** The die that is thrown. */
    this.die = '6';
    /** Give exactly fair results from a loaded die. */
    this.debias = false;
    this.min = '1';
    this.max = '100';
    /** A number of so many bits, in place of `min` and `max`. */
    this.bits = '';
    /** `10`, `16` or `2`. */
    this.base = '10';
    /** Treat the number as a secret. Passphrases and wallet words always are. */
    this.secret = false;
    /** What to shuffle, one item on each line. */
    this.items = '';
    /** How many items to pick. Empty for all. */
    this.count = '';
    /** Empty for 6 in a passphrase and 12 in a mnemonic. */
    this.words = '';
    /** For a mnemonic: `exact` or `sha256`. */
    this.method = 'exact';
    /** The address of the offline file, to which a hosted page points for real secrets. */
    this.offline = '';
  }

  /** Forgets the rolls and the result. */
  clear = () => {
    this.#run = undefined;
    this.#problem = undefined;
    this.requestUpdate();
  };

  /** Hides a secret that was revealed. */
  conceal = () => {
    if (this.#run) this.#run.revealed = false;
    this.requestUpdate();
  };

  createRenderRoot() {
    const root = super.createRenderRoot();
    for (const type of TELLING_EVENTS) {
      root.addEventListener(type, (event) => this.#run?.job.secret && event.stopPropagation(), { passive: true });
    }
    return root;
  }

  #leave = () => this.#run?.job.secret && this.clear();

  connectedCallback() {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.conceal);
    window.addEventListener('pagehide', this.#leave);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.conceal);
    window.removeEventListener('pagehide', this.#leave);
    this.#leave();
  }

  /**
   * Rolls entered for one job never serve another: choosing the job after seeing them would bias it.
   * @protected
   * @param {Engine} _radice
   * @param {import('lit').PropertyValues} changed
   */
  prepare(_radice, changed) {
    if ([...changed.keys()].some((name) => name !== 'offline')) {
      this.#run = undefined;
      this.#problem = undefined;
    }
    if (this.job === 'passphrase' || this.job === 'mnemonic') {
      this.#secrets ??= import('../../lib/secrets.js').then(
        ({ load }) => load(),
        () => undefined,
      );
    }
  }

  /** @param {Engine} radice */
  async #start(radice) {
    await this.updateComplete;
    const secrets = await this.#secrets;
    const onPublicResult = (/** @type {unknown} */ result) => this.report(result);
    const started = attempt(
      () => new Run(this, { radice, secrets, job: readJob(radice, this, this.#list), onPublicResult }),
    );
    this.#run = started.value;
    this.#problem = started.problem;
    this.requestUpdate();
    this.#focus('.stage');
  }

  /** @param {string} selector */
  async #focus(selector) {
    await this.updateComplete;
    if (!this.#problem) /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(selector))?.focus();
  }

  #ownList() {
    const type = (/** @type {string} */ list) => {
      this.#list = list;
    };
    return this.#listing.view(this.#list.trim() ? 'Your own word list (in use)' : 'Your own word list', () =>
      textArea('Words, one on each line', this.#list, type),
    );
  }

  /** @param {Engine} radice */
  #form(radice) {
    const choose = (/** @type {Record<string, string | boolean>} */ choices) => this.choose(choices);
    const debias = html`${toggle('My die may be unfair', this.debias, (on) => choose({ debias: on }))}
      ${this.debias ? html`<p class="hint">The result is then exactly fair however the die is loaded, if you throw one and the same die and no throw depends on the last. It takes more rolls.</p>` : nothing}`;
    return html`<div class="jobs">${segments('Job', JOBS, this.job, (job) => job !== this.job && choose({ job, words: '' }))}</div>
      <div class="columns">
        <div class="stack">
          ${Object.entries(FORMS).find(([job]) => job === this.job)?.[1](this, choose)}
          ${this.job === 'passphrase' ? this.#ownList() : nothing}
        </div>
        <div class="stack">
          ${this.#picker.view(radice, 'Your die', this.die, (die) => choose({ die }))}
          ${isHashed(this) ? nothing : debias}${problemView(this.#problem)}
          ${button('Enter rolls', () => this.#start(radice), { kind: 'primary' })}
        </div>
      </div>
      ${this.#warning()}
      ${isSecret(this) ? nothing : this.#checking.view('Check the record of a public draw', () => this.#checker.view(radice))}`;
  }

  #warning() {
    if (!isSecret(this) || !location.protocol.startsWith('http')) return nothing;
    const file = !this.offline ? 'Radice’s offline file' : html`<a href=${this.offline} download>the offline file</a>`;
    return noteView(html`This page came over a network. For a real secret, use ${file} on a computer that is offline.`);
  }

  /**
   * @protected
   * @param {Engine} radice
   */
  view(radice) {
    const run = this.#run;
    if (!run) return html`<div class="stack">${this.#form(radice)}</div>`;
    const clear = () => {
      this.clear();
      this.#focus('.primary');
    };
    return html`<div class="stack">
      <p><b>${describe(run.job)}</b>, from a ${run.job.die}${run.job.debias ? ' that may be unfair' : ''}</p>
      ${run.view(clear)}${this.#warning()}
    </div>`;
  }
}

/** @param {Job} job */
function describe(job) {
  switch (job.job) {
    case 'number':
      if (job.bits !== undefined) return `A number of ${counted(job.bits, 'bit')}`;
      return `A number from ${[job.min, job.max].map((end) => shortened(grouped(end ?? ''), 40)).join(' to ')}`;
    case 'shuffle':
      return job.count === undefined
        ? `A shuffle of ${counted(job.items.length, 'item')}`
        : `${job.count} of ${counted(job.items.length, 'item')}`;
    case 'passphrase':
      return `A passphrase of ${counted(job.words, 'word')}`;
    default:
      return `${job.words} wallet words${isHashed(job) ? ' by SHA-256' : ''}`;
  }
}
