import { html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { button } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { problemView } from '../shared/messages.js';
import { attempt, InputError } from '../shared/problem.js';
import { RollEntry } from '../shared/roll-entry.js';
import { dieSource } from '../shared/source.js';
import { Store } from '../shared/store.js';
import { Undo } from '../shared/undo.js';
import { adviceText, Coach } from './coach.js';
import { HAND } from './hand-format.js';
import { Replay, TensDoubt } from './hand-job.js';
import { describe } from './request.js';
import { spokenResults } from './result-text.js';
import { rolledFrom } from './rolled.js';
import { soFarView, symbolKeys, wantedDie } from './throw-view.js';

/** @import { DieFacts, SavedHand } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Kept } from './hand-format.js' */
/** @import { Job, Owned } from './hand-job.js' */
/** @import { Request } from './request.js' */
/** @import { Described } from './roll-odds.js' */
/** @import { Rolled } from './rolled.js' */

/**
 * @typedef {object} ThrowHooks
 * @property {(rolled: Rolled | undefined) => void} onEnd Given nothing if the user cancels.
 * @property {() => void} onTensDie The user has said that they own a die marked 00 to 90.
 */

/**
 * Rolls one step at a time: it asks for each throw of the dice that someone owns, and stops at each choice. The pool
 * lasts from one roll to the next, and is in use in one tab at a time.
 */
export class Throws {
  #host;
  #hooks;
  /** @type {Store<Kept>} */
  #store;
  #entry;
  #coach;
  #undo = new Undo();
  /** @type {Memo<{ replay: Replay, job: Job, described: Described } | undefined>} */
  #memo = new Memo();
  /** @type {{ replay: Replay, job: Job, described: Described } | undefined} The roll that is waiting. */
  #waiting;
  /** @type {{ after: Kept, before: Kept } | undefined} What is kept after a finished roll, and what was before its last throw. */
  #correction;
  /** @type {string | undefined} Typed throws that wait for the user to say which die showed their 10. */
  #doubted;
  /** @type {Problem | undefined} Why the last step at a choice failed. */
  #problem;

  /**
   * @param {import('lit').LitElement & { hand: boolean }} host
   * @param {ThrowHooks} hooks
   */
  constructor(host, hooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.#store = new Store(host, HAND);
    this.#entry = new RollEntry(host, 'hand');
    this.#coach = new Coach(host);
  }

  /** What the roll is waiting for, if one is. */
  get wanted() {
    return this.#waiting && (this.#waiting.replay.choice ? 'choice' : 'throws');
  }

  /** The text that is being thrown for. */
  get described() {
    return this.#waiting?.described;
  }

  /** What a screen reader should hear while a roll is waiting. */
  get prompt() {
    if (!this.#waiting) return undefined;
    const { replay } = this.#waiting;
    if (replay.choice) return adviceText(replay.choice);
    const { die, purpose } = wantedDie(replay);
    return `Throw ${replay.throws.length + 1}: your ${die}${purpose}.`;
  }

  /** A roll with real dice rests while "Use my dice" is off. One with dice on screen does not depend on it. */
  get #inUse() {
    return this.#host.hand || this.#store.data.job?.owned === null;
  }

  /** Takes up the stored roll, which a reload, another tab or another element may have left. */
  prepare() {
    const here = this.#inUse && this.#store.whileHere(() => true) === true;
    const { saved, job } = here ? this.#store.data : HAND.empty;
    this.#waiting = this.#memo.get([saved, job], () => {
      const replay = job && attempt(() => new Replay(saved, job)).value;
      if (!job || !replay || replay.step.done) return undefined;
      return { replay, job, described: { request: job.request, description: describe(job.request) } };
    });
  }

  /**
   * @param {Request} request It must have no open questions.
   * @param {Owned | null} owned Null for dice on screen.
   */
  start(request, owned) {
    const { saved, job } = this.#store.data;
    // An unfinished roll with real dice may have drawn from the saved pool, which therefore can't be used again.
    const usable = !job?.owned && !attempt(() => radice.hand({ dice: [6], saved: saved ?? undefined })).problem;
    this.#entry.clear();
    this.#play(usable ? saved : null, { request, owned, moves: [] });
    this.#undo.clear();
  }

  /**
   * Plays a job and then some more of it. Nothing changes unless all of that succeeds.
   * @param {SavedHand | null} saved
   * @param {Job} job
   * @param {(replay: Replay) => void} [more]
   */
  #play(saved, job, more) {
    const replay = new Replay(saved, job);
    more?.(replay);
    replay.throwScreenDice();
    const { moves, throws, hand, step } = replay;
    const real = job.owned !== null;
    this.#store.update(() =>
      step.done ? { saved: real ? hand.save() : saved, job: null } : { saved, job: { ...job, moves } },
    );
    const before = { saved, job: { ...job, moves: moves.slice(0, -1) } };
    this.#correction = step.done && real && hand.undoable > 0 ? { after: this.#store.data, before } : undefined;
    this.#doubted = undefined;
    this.#problem = undefined;
    this.prepare();
    if (step.done) this.#hooks.onEnd(rolledFrom(job.request, hand.rolls, real ? throws : undefined));
  }

  /**
   * Goes on with the stored roll. Two entries may come before the next render, so each reads it afresh.
   * @param {(replay: Replay) => void} more
   */
  #resume(more) {
    const { saved, job } = this.#store.data;
    if (job) this.#play(saved, job, more);
  }

  #takeBack() {
    const { saved, job } = this.#store.data;
    if (!job || job.moves.length === 0) throw new InputError('There is no throw to take back.');
    if (new Replay(saved, job).hand.undoable === 0) {
      throw new InputError('A draw has used that throw, so it stays. If it was wrong, cancel this roll.');
    }
    this.#play(saved, { ...job, moves: job.moves.slice(0, -1) });
  }

  /** The last throw of the finished roll was read as it is, and nothing has been rolled with real dice since. */
  get correctable() {
    return this.#host.hand && this.#correction?.after === this.#store.data;
  }

  /** The user has gone on to another roll. */
  settle() {
    this.#correction = undefined;
  }

  /** Opens the finished roll again, without its last throw. */
  correct() {
    const correction = this.correctable && this.#correction;
    if (correction) this.#store.update(() => correction.before);
    this.settle();
  }

  /** With real dice it forgets the pool too, so that a mistyped throw can't reach a later roll. */
  cancel() {
    const kept = this.#store.data;
    const cancelled = { saved: kept.job?.owned === null ? kept.saved : null, job: null };
    this.#store.update(() => cancelled);
    if (kept.job?.moves.length) {
      this.#undo.push('Cancelled the roll and its throws.', () => {
        if (this.#store.data !== cancelled) throw new InputError('Another roll has been made since.');
        this.#store.update(() => kept);
      });
    }
    this.#waiting = undefined;
    this.#doubted = undefined;
    this.#entry.clear();
  }

  focus() {
    if (this.wanted === 'choice') this.#coach.focus();
    else this.#entry.focus();
  }

  /** What is left to say while no roll is waiting here. */
  noticesView() {
    if (!this.#inUse) return this.#undo.view();
    return html`${this.#store.whileHere(() => this.#undo.view())}${this.#store.troubleView()}`;
  }

  #cancelButton() {
    const cancel = () => {
      this.cancel();
      this.#hooks.onEnd(undefined);
    };
    return button('Cancel this roll', cancel, { kind: 'grow' });
  }

  /**
   * Runs a step that was taken outside the entry of throws, which shows its own faults.
   * @param {() => void} step
   */
  #attempt(step) {
    this.#problem = attempt(step).problem;
  }

  /** @param {string} text */
  #enterText(text) {
    try {
      this.#resume((replay) => replay.enterText(text));
    } catch (error) {
      this.#doubted = error instanceof TensDoubt ? text : undefined;
      throw error;
    }
  }

  #doubtView() {
    const text = this.#doubted;
    if (text === undefined) return nothing;
    const answer = (/** @type {'tens' | 'd10'} */ marked) => () => {
      this.#attempt(() => this.#resume((replay) => replay.enterText(text, marked)));
      this.#doubted = undefined;
      if (this.#problem) return;
      this.#entry.clear();
      if (marked === 'tens') this.#hooks.onTensDie();
    };
    return html`<div class="row">${button('A tens die: it is ten', answer('tens'))}${button('A d10: it is no tens', answer('d10'))}</div>`;
  }

  /**
   * @param {Replay} replay
   * @param {Described} described
   */
  #throwView(replay, { request, description }) {
    const enter = (/** @type {number} */ face) => this.#resume((again) => again.enter(face));
    const actions = html`<div class="row">
      ${button('Take back', () => this.#entry.takeBack(), { kind: 'grow', repeats: true })}${this.#cancelButton()}
    </div>`;
    const entry = this.#entry.view({
      source: dieSource(/** @type {DieFacts} */ (replay.next)),
      file: false,
      keys: symbolKeys(replay, (face) => this.#attempt(() => enter(face))),
      onRolls: ([face]) => enter(Number(face)),
      onText: (text) => this.#enterText(text),
      onTakeBack: () => this.#takeBack(),
      actions,
    });
    const done = replay.hand.rolls;
    const current = description.rolls[done.length];
    const progress =
      description.rolls.length > 1 && current ? `Roll ${done.length + 1} of ${description.rolls.length}` : '';
    const about = [request.name || description.title, progress, description.message && current.comment].filter(Boolean);
    // Rules of many lines say nothing in their first few words.
    const formula = current && (current.written.length <= 60 || about.length === 0) ? current.written : '';
    if (!this.#entry.pending) this.#doubted = undefined;
    const { die, purpose } = wantedDie(replay);
    return html`<div class="stage throwing">
        <p class="ask">Throw your ${die}<small>${purpose}</small></p>
        <p class="hint">${about.map((part) => shortened(String(part), 40)).join(' · ')}${about.length > 0 && formula ? ' · ' : ''}<code>${shortened(formula, 60)}</code></p>
        ${soFarView(replay)}
      </div>
      ${entry}${this.#doubtView()}
      ${replay.wantsTensOnD10 ? html`<p class="hint">On a d10 with no tens marked, 3 is 30, and 0 or 10 is 00.</p>` : nothing}
      ${done.length > 0 ? html`<p class="hint">Rolled so far: <b>${shortened(spokenResults(done), 200)}</b></p>` : nothing}`;
  }

  /**
   * @param {Replay} replay
   * @param {Job} job
   */
  #choiceView(replay, job) {
    const takeBack = button('Take back', () => this.#attempt(() => this.#takeBack()), { kind: 'grow' });
    const { moves } = job;
    // A pick is for the choice that was on show, and a second press must not answer the next one unseen.
    const onPick = (/** @type {number} */ pick) =>
      this.#store.data.job?.moves.length === moves.length &&
      this.#attempt(() => this.#resume((again) => again.choose(pick)));
    return html`${this.#coach.view(replay, job.request.name, onPick)}
      <div class="row">${job.owned ? takeBack : nothing}${this.#cancelButton()}</div>`;
  }

  view() {
    if (!this.#waiting) return nothing;
    const { replay, job, described } = this.#waiting;
    return html`<div class="stack">
      ${replay.choice ? this.#choiceView(replay, job) : this.#throwView(replay, described)}
      ${problemView(this.#problem)}
    </div>`;
  }
}
