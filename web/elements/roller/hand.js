import { css, html, nothing } from 'lit';
import { button } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { attempt, InputError } from '../shared/problem.js';
import { RollEntry } from '../shared/roll-entry.js';
import { Store } from '../shared/store.js';
import { Undo } from '../shared/undo.js';
import { hasTexts } from './characters.js';
import { Replay } from './hand-job.js';
import { isWrittenOrAbsent, optionsOf, writtenForm } from './request.js';
import { spokenResults } from './result-text.js';
import { singleFormulas } from './sweeps.js';

/** @import { Roll, SavedHand } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Job, Owned, Throw } from './hand-job.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './stage.js' */

/**
 * @typedef {object} Kept
 * @property {Owned | null} owned The dice that the rest is for. With other dice, the pool starts empty.
 * @property {SavedHand | null} saved The hand, with its pool, as the last finished roll left it.
 * @property {Job | null} job The roll that is waiting for a throw.
 */

/** @type {Kept} */
const NOTHING_KEPT = { owned: null, saved: null, job: null };
const MOST_THROWS_SHOWN = 40;

export const handStyles = css`
  /* It has room for one line of throws from the start, so that the keys below it stay where they are. */
  .stage.throwing { gap: 2px; padding-block: 10px; }
  .stage.throwing > .hint { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .so-far { display: flex; justify-content: flex-end; min-height: 1.5em; overflow: hidden; white-space: nowrap; }
  .throws { font-size: 0.875em; }
`;

/** @param {any} job */
const isJob = (job) =>
  hasTexts(job, ['name', 'character', 'comment']) &&
  isWrittenOrAbsent(job.written) &&
  job.formulas.length > 0 &&
  job.formulas.every((/** @type {unknown} */ formula) => typeof formula === 'string') &&
  job.faces.every(Number.isSafeInteger);

/**
 * Such as "d20: 17 · d6: 3, 5".
 * @param {ReadonlyArray<Throw>} throws
 */
function throwsText(throws) {
  const last = throws.slice(-MOST_THROWS_SHOWN);
  const pieces = last.map(({ die, face }, place) => {
    if (place === 0) return `${die}: ${face}`;
    return die === last[place - 1].die ? `, ${face}` : ` · ${die}: ${face}`;
  });
  return (last.length < throws.length ? '… ' : '') + pieces.join('');
}

/**
 * What a finished roll was made from.
 * @param {ReadonlyArray<Throw>} throws
 * @param {ReadonlyArray<Roll>} rolls
 */
export function thrownView(throws, rolls) {
  if (throws.length > 0) return html`<p class="throws">You threw <b>${throwsText(throws)}</b></p>`;
  if (!rolls.some((roll) => roll.dice.some((die) => die.sides > 1))) return nothing;
  return html`<p class="throws"><b>No throw was needed.</b> The pool paid for this roll, with what your earlier throws left over.</p>`;
}

/** Rolls formulas with the dice that someone owns, asking for each throw. The pool lasts from one roll to the next. */
export class Throws {
  /** @type {Store<Kept>} */
  #store;
  /** @type {Owned | undefined} */
  #owned;
  /** @type {Memo<Replay | undefined>} */
  #memo = new Memo();
  /** @type {Replay | undefined} The roll that is waiting for a throw. */
  #waiting;
  #entry;
  #undo;
  #onEnd;

  /**
   * @param {import('lit').LitElement} host
   * @param {(rolled: Rolled | undefined) => void} onEnd Given nothing if the user cancels.
   */
  constructor(host, onEnd) {
    this.#store = new Store(host, {
      area: 'tab',
      name: 'hand',
      label: 'throws',
      version: 1,
      empty: NOTHING_KEPT,
      isValid: ({ owned, job }) => typeof owned === 'object' && (job === null || isJob(job)),
      final: true,
    });
    this.#entry = new RollEntry(host, 'hand');
    this.#undo = new Undo(host);
    this.#onEnd = onEnd;
  }

  get waiting() {
    return this.#waiting !== undefined;
  }

  /** The formula that is being thrown for. */
  get formula() {
    return this.#waiting && this.#kept.job?.formulas[this.#waiting.rolls.length];
  }

  /** Some throws would be lost with this roll. */
  get holdsWork() {
    return Boolean(this.#waiting?.faces.length);
  }

  /** What a screen reader should hear while a throw is wanted. */
  get prompt() {
    return this.#waiting && `Throw ${this.#waiting.faces.length + 1}: your ${this.#waiting.next?.name}.`;
  }

  get #kept() {
    const kept = this.#store.data;
    return JSON.stringify(kept.owned) === JSON.stringify(this.#owned) ? kept : NOTHING_KEPT;
  }

  /**
   * Takes up the stored roll, which a reload or another element may have left.
   * @param {Engine} radice
   * @param {Owned | undefined} owned Nothing while rolls are digital.
   */
  prepare(radice, owned) {
    this.#owned = owned;
    const { saved, job } = this.#kept;
    this.#waiting = this.#memo.get([saved, job], () => {
      const replay = owned && job ? attempt(() => new Replay(radice, owned, saved, job)).value : undefined;
      return replay?.next && replay;
    });
  }

  /**
   * @param {Engine} radice
   * @param {Owned} owned
   * @param {Request} request It must have no open questions.
   */
  start(radice, owned, request) {
    const { formulas: all, comment } = radice.describe(request.formula, optionsOf(request));
    const formulas = singleFormulas(radice, all);
    this.#owned = owned;
    const { saved, job } = this.#kept;
    // An unfinished roll may have drawn from the saved pool, which therefore can't be used again.
    const usable = job === null && !attempt(() => radice.hand({ ...owned, saved: saved ?? undefined })).problem;
    const { name, character } = request;
    const written = writtenForm(radice, request);
    this.#entry.clear();
    this.#play(radice, owned, usable ? saved : null, { name, character, formulas, written, comment, faces: [] });
    this.#undo.clear();
  }

  /**
   * Plays a job and then some more of it. Nothing changes unless all of that succeeds.
   * @param {Engine} radice
   * @param {Owned} owned
   * @param {SavedHand | null} saved
   * @param {Job} job
   * @param {(replay: Replay) => void} [more]
   */
  #play(radice, owned, saved, job, more) {
    const replay = new Replay(radice, owned, saved, job);
    more?.(replay);
    const { faces, rolls, throws, next } = replay;
    this.#store.update(() =>
      next ? { owned, saved, job: { ...job, faces } } : { owned, saved: replay.hand.save(), job: null },
    );
    this.prepare(radice, owned);
    if (!next) this.#onEnd({ rolls, throws, name: job.name, character: job.character, written: job.written });
  }

  /** Forgets the pool too, so that a mistyped throw can't reach a later roll. */
  cancel() {
    const kept = this.#kept;
    const cancelled = { ...NOTHING_KEPT };
    if (this.holdsWork) {
      this.#undo.push('Cancelled the roll and its throws.', () => {
        if (this.#store.data !== cancelled) throw new InputError('Another roll has been made since.');
        this.#store.update(() => kept);
      });
    }
    this.#store.update(() => cancelled);
    this.#waiting = undefined;
    this.#entry.clear();
  }

  focus() {
    this.#entry.focus();
  }

  /** What is left to say once no throw is wanted. */
  noticesView() {
    return this.#owned ? html`${this.#undo.view()}${this.#store.troubleView()}` : nothing;
  }

  /** @param {Engine} radice */
  view(radice) {
    const [owned, replay] = [this.#owned, this.#waiting];
    const { job } = this.#kept;
    if (!owned || !job || !replay?.next) return nothing;
    // Two entries may come before the next render, so each reads the stored roll afresh.
    const play = (/** @type {number} */ takenBack, /** @type {(replay: Replay) => void} */ more = () => {}) => {
      const { saved, job: now } = this.#kept;
      if (now)
        this.#play(radice, owned, saved, { ...now, faces: now.faces.slice(0, now.faces.length - takenBack) }, more);
    };
    /** @type {import('../shared/roll-entry.js').EntryOptions} */
    const options = {
      radice,
      die: replay.next,
      file: false,
      onRolls: ([face]) => play(0, (again) => again.enter(Number(face))),
      onText: (text) => play(0, (again) => again.enterText(text)),
      onTakeBack: () => {
        if (replay.faces.length === 0) throw new InputError('There is no throw to take back.');
        if (replay.hand.undoable > 0) play(1);
        else throw new InputError('A draw has used that throw, so it stays. If it was wrong, cancel this roll.');
      },
    };
    const cancel = () => {
      this.cancel();
      this.#onEnd(undefined);
    };
    const actions = html`<div class="row">
      ${button('Take back', () => this.#entry.takeBack(options), { kind: 'grow' })}
      ${button('Cancel this roll', cancel, { kind: 'grow' })}
    </div>`;
    const { rolls, throws } = replay;
    const progress = job.formulas.length > 1 ? `Roll ${rolls.length + 1} of ${job.formulas.length}` : '';
    return html`<div class="stack">
      <div class="stage throwing">
        <p class="ask">Throw your ${replay.next.name}</p>
        <p class="hint">${[job.name, progress].filter(Boolean).map((part) => `${shortened(part, 40)} · `)}<code>${shortened(job.formulas[rolls.length], 60)}</code></p>
        <p class="throws so-far">${throws.length > 0 ? html`<b>${throwsText(throws)}</b>` : 'No throws yet.'}</p>
      </div>
      ${this.#entry.view({ ...options, actions })}
      ${rolls.length > 0 ? html`<p class="hint">Rolled so far: <b>${shortened(spokenResults(rolls), 200)}</b></p>` : nothing}
    </div>`;
  }
}
