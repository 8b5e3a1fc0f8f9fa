import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { focusAfterRender, scrollAfterRender } from '../shared/after-render.js';
import { button, segments } from '../shared/controls.js';
import { DiePicker } from '../shared/die-picker.js';
import { Disclosure } from '../shared/disclosure.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { LeaveWarning } from '../shared/leave-warning.js';
import { noteView, problemView } from '../shared/messages.js';
import { attempt, InputError } from '../shared/problem.js';
import { RollEntry } from '../shared/roll-entry.js';
import { readSource } from '../shared/source.js';
import { Undo } from '../shared/undo.js';
import { RecordChecker } from './checker.js';
import { EarlierDraws } from './earlier.js';
import { mnemonicForm, numberForm, passphraseForm, shuffleForm, sourceForm } from './form.js';
import { ItemList } from './item-list.js';
import { formOf, inFormWords, isPublic, isSecret, JOBS, readJob } from './jobs.js';
import { drawStore, fitsStorage, keptRun, reopen, resume, setAside } from './kept.js';
import { Run } from './run.js';
import { RunView } from './run-view.js';
import { drawStyles } from './styles.js';
import { WordList } from './word-list.js';

/** @import { Problem } from '../shared/problem.js' */
/** @import { KeptRun } from './kept.js' */

/**
 * @typedef {object} Result The detail of `radice-result`, which only a public draw sends.
 * @property {string} job
 * @property {string[]} result
 * @property {number[]} [places] For a shuffle, the place in the list of each item of the result, from 1.
 * @property {string} record
 */

/** These carry what is typed or pressed, and would otherwise bubble out to the page's own listeners. */
const TELLING_EVENTS =
  `keydown keypress keyup beforeinput input textInput compositionstart compositionupdate compositionend
  paste copy cut click dblclick pointerdown pointerup mousedown mouseup touchstart touchend`.split(/\s+/);

const FORMS = { number: numberForm, passphrase: passphraseForm, mnemonic: mnemonicForm };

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
    storage: {},
  };

  static styles = [RadiceElement.styles, drawStyles];

  /** @type {RunView | undefined} The run in progress. Without one, the form shows. */
  #screen;
  #store = drawStore(this);
  /** @type {KeptRun | null} The stored draw that the screen is up to date with. */
  #shown = null;
  /** It outlasts a public run, so that typed rolls survive a reload and Undo. Each secret has an entry of its own. */
  #publicEntry = new RollEntry(this, 'draw');
  /** @type {Problem | undefined} */
  #problem;
  /** The run is held in memory alone, as it is secret or too large to store. */
  #unstored = false;
  /** The word lists, which are loaded only for a job that needs them. */
  #secrets = new Task(this, {
    args: () => [this.job === 'passphrase' || this.job === 'mnemonic'],
    task: async ([needed]) => (needed ? (await import('../../lib/secrets.js')).load() : undefined),
  });
  #items = new ItemList(this, (items) => this.choose({ items }));
  #words = new WordList(this);
  #undo = new Undo();
  #picker = new DiePicker();
  #earlier = new EarlierDraws();
  #checker = new RecordChecker();
  #recalling = new Disclosure();
  #checking = new Disclosure();

  constructor() {
    super();
    /** `number`, `shuffle`, `passphrase` or `mnemonic`. */
    this.job = 'number';
    /** The die that is thrown, a handful such as `d4,d6,d8`, or `cards`. */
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
    /** @type {string | null} A name under which the device keeps the list and the public draws. */
    this.storage = null;
    new LeaveWarning(this, () => this.#unstored && this.#screen?.holdsRolls);
  }

  /** Other settings would end a run that has rolls, and that is unfinished or not stored. */
  get holdsWork() {
    return Boolean(this.#screen?.holdsRolls && (this.#unstored || !this.#screen.run.drawn));
  }

  get #secretInUse() {
    return Boolean(this.#screen?.run.job.secret);
  }

  /** Forgets the rolls and the results. */
  clear = () => {
    this.#dropUnstored();
    this.#store.update(() => ({ current: null, earlier: [] }));
    this.#publicEntry.clear();
    this.#undo.clear();
    this.#problem = undefined;
  };

  /** Hides a secret that was revealed. */
  conceal = () => {
    if (this.#screen) this.#screen.revealed = false;
    this.requestUpdate();
  };

  #dropUnstored() {
    if (this.#unstored) this.#screen = undefined;
    this.#unstored = false;
    this.requestUpdate();
  }

  #dropSecret = () => {
    if (this.#secretInUse) this.#dropUnstored();
  };

  createRenderRoot() {
    const root = super.createRenderRoot();
    for (const type of TELLING_EVENTS) {
      root.addEventListener(type, (event) => this.#secretInUse && event.stopPropagation(), { passive: true });
    }
    return root;
  }

  connectedCallback() {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.conceal);
    window.addEventListener('pagehide', this.#dropSecret);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.conceal);
    window.removeEventListener('pagehide', this.#dropSecret);
    this.#dropSecret();
  }

  /**
   * @protected
   * @param {import('lit').PropertyValues} changed
   */
  prepare(changed) {
    const differs = (/** @type {PropertyKey} */ name) =>
      changed.has(name) && changed.get(name) !== Reflect.get(this, name);
    const settings = [...changed.keys()].filter((name) => name !== 'offline' && name !== 'storage');
    // Rolls entered for one job never serve another: choosing the job after seeing them would bias it.
    if (this.hasUpdated && settings.some(differs)) this.#leaveRun();
    // At first, an empty attribute yields to the list that the device has kept.
    if (!this.hasUpdated) this.items ||= this.#items.text;
    if (!this.hasUpdated || differs('items')) this.#items.give(this.items);
    this.#showStoredRun();
  }

  /** Follows the store, which a reload, an undo or another element may have changed. */
  #showStoredRun() {
    // Whoever asked for a secret must not find a public draw in its place, which would store the rolls.
    const current = isSecret(this) ? null : this.#store.data.current;
    if (current === this.#shown || this.#unstored) return;
    this.#shown = current;
    const { value: run, problem } = attempt(() => current && resume(current));
    this.#screen = run ? this.#screenFor(run, true) : undefined;
    if (problem) this.#problem = { message: `The draw that this device kept can’t be opened. ${problem.message}` };
  }

  /**
   * @param {Run} run
   * @param {boolean} [isResumed] The run comes from the store.
   */
  #screenFor(run, isResumed) {
    return new RunView(this, run, {
      entry: run.job.secret ? new RollEntry(this) : this.#publicEntry,
      onChange: () => this.#afterRolls(run),
      onReveal: () => scrollAfterRender(this, '.stage'),
      onLeave: () => {
        this.#leaveRun();
        // A draw from another day, or from another tab, was not made with this form's settings.
        if (isResumed && isPublic(run.job)) this.choose(formOf(run.job));
        focusAfterRender(this, '.start');
      },
    });
  }

  /**
   * Stores a run before anything that came of it is shown. It throws if another tab has gone on with the draw since
   * this one last looked, as writing over that would take its rolls back.
   * @param {Run} run
   */
  #keep(run) {
    if (this.#unstored || !isPublic(run.job)) return;
    const current = keptRun(run, run.job);
    this.#store.update((latest) => {
      if (latest.current !== this.#shown)
        throw new InputError('Another tab has changed this draw, so nothing was entered here.');
      return { ...latest, current };
    });
    this.#shown = current;
  }

  /** @param {Run} run */
  #afterRolls(run) {
    this.#keep(run);
    const { drawn } = run;
    if (!run.closed) return;
    // The keypad is switched off, and would take the focus with it.
    focusAfterRender(this, '.stage');
    const record = this.#screen?.record;
    if (!drawn || !record) return;
    const places = drawn.places && { places: [...drawn.places] };
    this.report({ job: run.job.job, result: [...drawn.result], ...places, record });
  }

  /** Goes back to the form. A secret is dropped, and a public draw is set aside. */
  #leaveRun() {
    this.#problem = undefined;
    const [screen, shown] = [this.#screen, this.#shown];
    if (this.#unstored) {
      if (screen?.holdsRolls && !this.#secretInUse)
        this.#undo.push('Set that draw aside.', () => this.#bringBack(screen));
      this.#dropUnstored();
    } else if (shown) {
      const typed = this.#publicEntry.pending;
      this.#store.update((draws) => setAside(draws, typed));
      this.#screen = undefined;
      this.#shown = null;
      if (typed || shown.rolls.length > 0) this.#undo.push('Set that draw aside.', () => this.#reopen(shown));
    }
  }

  /** @param {RunView} screen That of a public draw that is too large to store. */
  #bringBack(screen) {
    if (this.#screen) throw new InputError('Press Start again first, to leave the draw that is open now.');
    this.#screen = screen;
    this.#unstored = true;
  }

  /** @param {KeptRun} kept */
  #reopen(kept) {
    this.#store.update((draws) => reopen(draws, kept));
    if (this.#unstored) this.#leaveRun();
    focusAfterRender(this, '.stage');
  }

  async #start() {
    await this.updateComplete;
    if (this.#secrets.status === TaskStatus.ERROR) this.#secrets.run();
    const secrets = await this.#secrets.taskComplete.catch(() => undefined);
    if (this.#screen) return;
    const lists = { entrants: () => this.#items.entrants(), words: () => this.#words.words() };
    const { value: run, problem } = attempt(() => {
      const started = new Run(secrets, readJob(this, lists));
      this.#unstored = !isPublic(started.job) || !fitsStorage(started.job);
      this.#keep(started);
      return started;
    });
    this.#problem = problem && { message: inFormWords(problem.message) };
    this.requestUpdate();
    if (!run) return;
    const screen = this.#screenFor(run);
    screen.entry.clear();
    this.#screen = screen;
    await this.updateComplete;
    screen.entry.focus();
    scrollAfterRender(this, '.job');
  }

  #earlierView() {
    const { earlier } = this.#store.data;
    if (earlier.length === 0) return nothing;
    const open = (/** @type {KeptRun} */ kept) => {
      this.#publicEntry.clear();
      this.#undo.clear();
      this.#reopen(kept);
    };
    return this.#recalling.view(`Earlier draws (${earlier.length})`, () => this.#earlier.view(earlier, open));
  }

  #form() {
    const choose = (/** @type {Record<string, string | boolean>} */ choices) => this.choose(choices);
    // Not every change to a list is a change of settings, but any may mend the problem.
    const mend = () => {
      this.#problem = undefined;
    };
    const startOnEnter = (/** @type {KeyboardEvent} */ event) => {
      const inField = event.target instanceof HTMLInputElement && event.target.type === 'text';
      if (event.key === 'Enter' && inField && !event.isComposing && !event.defaultPrevented) this.#start();
    };
    return html`<div class="jobs">${segments('Job', JOBS, this.job, (job) => job !== this.job && choose({ job, words: '' }))}</div>
      <div class="columns" @keydown=${startOnEnter}>
        <div class="stack" @click=${mend} @input=${mend}>
          ${this.job === 'shuffle' ? this.#items.view() : Object.entries(FORMS).find(([job]) => job === this.job)?.[1](this, choose)}
          ${this.job === 'passphrase' ? this.#words.view() : nothing}
        </div>
        <div class="stack">
          ${this.job === 'shuffle' ? shuffleForm(this, choose) : nothing}
          ${this.#picker.view('Your die', this.die, (die) => choose({ die }), { sources: true })}
          ${sourceForm(this, choose, attempt(() => readSource(this.die)).value)}
          ${button('Enter rolls', () => this.#start(), { kind: 'primary start' })}${problemView(this.#problem)}
        </div>
      </div>`;
  }

  #warning() {
    if (!location.protocol.startsWith('http')) return nothing;
    const file = !this.offline ? 'Radice’s offline file' : html`<a href=${this.offline} download>the offline file</a>`;
    return noteView(html`This page came over a network. For a real secret, use ${file} on a computer that is offline.`);
  }

  /** @protected */
  view() {
    const screen = this.#screen;
    const isStored = screen && !this.#unstored;
    const main = isStored ? this.#store.whileHere(() => screen.view()) : (screen?.view() ?? this.#form());
    const tooLarge = this.#unstored
      ? noteView('This draw is too large to store, so it is lost if this page is reloaded or closed.')
      : nothing;
    const below = isSecret(this)
      ? this.#warning()
      : html`${tooLarge}${this.#undo.view()}${this.#store.troubleView()}${screen?.entrantsView()}${this.#earlierView()}`;
    return html`<div class="stack">
      ${main}${below}${this.#checking.view('Check the record of a public draw', () => this.#checker.view())}
    </div>`;
  }
}
