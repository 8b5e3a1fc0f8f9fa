import { css, html, nothing } from 'lit';
import { button, selectField, toggle } from '../shared/controls.js';
import { Copier } from '../shared/copier.js';
import { DiePicker } from '../shared/die-picker.js';
import { Disclosure } from '../shared/disclosure.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { counted, decimal, faceText, grouped } from '../shared/format.js';
import { figuresView, problemView, resultView, tokensView } from '../shared/messages.js';
import { parseChoice } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';
import { RollEntry } from '../shared/roll-entry.js';
import { Session } from './session.js';
import { workingStyles, workingView } from './working.js';

/** @import { DieFacts } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { EntryOptions } from '../shared/roll-entry.js' */
/** @import { Shown, Target } from './session.js' */
/** @typedef {Target & { from: DieFacts }} Setup */

const MOST_FRESH = 8;

/** @type {[string, string][]} */
const METHODS = [
  ['thrifty', 'Thrifty: waits a roll rather than waste the pool'],
  ['classic', 'Classic: draws once the range is large enough'],
];

/** Turns rolls of one die into exactly fair results of another. */
export class RadiceConverter extends RadiceElement {
  static properties = { from: TEXT, to: TEXT, method: TEXT, auto: FLAG };

  static styles = [
    RadiceElement.styles,
    workingStyles,
    css`
      .stage { min-height: 8.25em; padding-block: 8px; gap: 0; }
      .status { font-size: 0.9em; }
      .dice { display: grid; grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr); gap: 8px; }
      .arrow { margin-top: 2.1em; color: var(--_muted); }
    `,
  ];

  /** @type {Session | undefined} */
  #session;
  /** @type {Problem | undefined} */
  #problem;
  #entry = new RollEntry(this);
  #pickers = { from: new DiePicker(), to: new DiePicker() };
  #working = new Disclosure(this);
  #more = new Disclosure(this);
  #copier = new Copier(this);

  constructor() {
    super();
    /** The die that is thrown. */
    this.from = '6';
    /** The die that is wanted. */
    this.to = '20';
    /** `thrifty` or `classic`. */
    this.method = 'thrifty';
    /** Draw as soon as the method allows, rather than on Calculate. */
    this.auto = false;
  }

  /** Empties the pool, and forgets the rolls and the results. */
  clear() {
    if (this.#session) this.#session.closed = true;
    this.#session = undefined;
    this.#problem = undefined;
    this.#entry.clear();
    this.requestUpdate();
  }

  /** @param {Engine} radice */
  #open(radice) {
    this.#session ??= new Session(
      radice,
      ({ die, face }) => this.report({ die: die.name, value: face }),
      () => this.requestUpdate(),
    );
    return this.#session;
  }

  /**
   * @param {Engine} radice
   * @returns {Setup}
   */
  #setup(radice) {
    const [from, to] = [radice.die(this.from), radice.die(this.to)];
    return { from, to, method: parseChoice(this.method, ['thrifty', 'classic'], 'The method') };
  }

  /**
   * @protected
   * @param {Engine} radice
   * @param {import('lit').PropertyValues} changed
   */
  prepare(radice, changed) {
    if (changed.size === 0) return;
    const session = this.#open(radice);
    if (session.status === 'short' || session.status === 'held') session.status = undefined;
    this.#problem = undefined;
    const setup = attempt(() => this.#setup(radice)).value;
    if (!setup || !this.auto || session.busy || session.rolls.length === 0) return;
    this.#problem = attempt(() => session.feed(setup.from, [], setup)).problem;
  }

  /**
   * @param {Session} session
   * @param {Target} target
   */
  #calculate(session, target) {
    this.#problem = attempt(() => session.drawOne(target)).problem;
  }

  /**
   * @param {Session} session
   * @param {Setup} setup
   */
  #status({ status, busy, fresh, rolls, results }, { from, to }) {
    if (busy) return `Converting… ${counted(rolls.length, 'roll')} so far.`;
    if (fresh > MOST_FRESH) return `${grouped(fresh)} new results. The last ${MOST_FRESH} are shown.`;
    if (fresh > 1) return `${fresh} new results, each an exactly fair ${results.at(-1)?.die.name}.`;
    const next = this.auto ? 'Throw again.' : 'Throw again, or press Calculate.';
    const last = rolls.at(-1);
    switch (fresh === 1 ? 'drawn' : status) {
      case 'drawn':
        if (fresh === 0) return next;
        return `Result ${grouped(results.length)}: an exactly fair ${results.at(-1)?.die.name}.`;
      case 'rejected':
        return 'That draw was rejected: it fell among the few values that can’t be shared evenly. Throw again.';
      case 'short':
        return `Not enough rolls yet for a ${to.name}. Throw again.`;
      case 'held':
        return 'Not enough rolls yet for a thrifty draw: drawing now could waste much of the pool. Throw again.';
      case 'used':
        return last
          ? 'A draw has used that roll, so it stays. Taking rolls back after a draw would bias the results.'
          : 'There is no roll to take back.';
      case 'undo':
        return 'Took back the last roll.';
      default:
        if (!last) return `Throw your ${from.name} and enter each roll.`;
        return `Added ${faceText(last.die, last.face)}. ${this.auto ? 'Not enough rolls yet for the next result. ' : ''}${next}`;
    }
  }

  /**
   * @param {Session} session
   * @param {Setup} setup
   * @param {EntryOptions} entry
   */
  #controls(session, setup, entry) {
    // An earlier result is not left standing, where it could be taken for a new one.
    const fresh = session.results.slice(session.results.length - Math.min(session.fresh, MOST_FRESH));
    const calculate = () => this.#entry.submit(entry) && this.#calculate(session, setup);
    const drawAnyway = () => this.#calculate(session, { ...setup, method: 'classic' });
    return html`<div class="stage" role="status">
        ${resultView(fresh.map(({ die, face }) => faceText(die, face)).join(', ') || undefined)}
        <p class="status">${this.#status(session, setup)}</p>
      </div>
      ${this.#entry.view(entry)}
      <div class="row">
        ${this.auto ? nothing : button('Calculate', calculate, { kind: 'primary grow', disabled: session.busy })}
        ${button('Take back', () => session.undo(), { kind: 'beside', disabled: session.busy })}
        ${session.status === 'held' ? button('Draw anyway', drawAnyway, { kind: 'beside' }) : nothing}
      </div>`;
  }

  /**
   * @param {Session} session
   * @param {EntryOptions | undefined} entry
   */
  #record(session, entry) {
    const { converter, results, rolls } = session;
    const copy = () => results.map(({ die, face }) => faceText(die, face)).join(' ');
    return html`${figuresView([
      ['In the pool', `${decimal(converter.bits)} bits`],
      ['Results', grouped(results.length)],
      ['Efficiency', results.length > 0 ? `${decimal(converter.efficiency * 100, 1)}%` : '–'],
    ])}
      ${shownView('Results so far', results)}${shownView('Rolls', rolls)}
      <p class="hint">
        Throwing several dice together? Fix their order beforehand, by colour or from left to right.
        Sorting them biases the result.
      </p>
      <div class="row">
        ${results.length > 0 ? this.#copier.view('Copy results', copy) : nothing}
        ${button('Start again', () => this.clear(), { disabled: rolls.length === 0 })}
      </div>
      ${this.#working.view('Show the working', () => workingView(session.steps, session.stepCount))}
      ${this.#more.view(
        'More options',
        () => html`${selectField('Method', METHODS, this.method, (method) => this.choose({ method }))}
          <div class="row">${entry && this.#entry.fileButton(entry)}</div>`,
      )}`;
  }

  /**
   * @protected
   * @param {Engine} radice
   */
  view(radice) {
    const session = this.#open(radice);
    const { value: setup, problem } = attempt(() => this.#setup(radice));
    /** @type {EntryOptions | undefined} */
    const entry = setup && {
      radice,
      die: setup.from,
      onRolls: (faces) => {
        if (session.busy) throw new InputError('The last rolls are still being converted. Add these in a moment.');
        if (this.auto) session.feed(setup.from, faces, setup);
        else session.add(setup.from, faces);
      },
    };
    return html`<div class="columns">
      <div class="stack">
        <div class="dice">
          ${this.#pickers.from.view(radice, 'I have', this.from, (from) => this.choose({ from }))}
          <span class="arrow" aria-hidden="true">→</span>
          ${this.#pickers.to.view(radice, 'I want', this.to, (to) => this.choose({ to }))}
        </div>
        ${problemView(problem ?? this.#problem)}
        ${setup && entry ? this.#controls(session, setup, entry) : nothing}
        ${toggle('Draw as soon as possible', this.auto, (auto) => this.choose({ auto }))}
      </div>
      <div class="stack">${this.#record(session, entry)}</div>
    </div>`;
  }
}

/**
 * Each face names its die once there is more than one kind.
 * @param {string} label
 * @param {Shown[]} shown
 */
function shownView(label, shown) {
  const mixed = new Set(shown.slice(-60).map(({ die }) => die.name)).size > 1;
  return tokensView(
    label,
    shown,
    ({ die, face }) => html`${faceText(die, face)}${mixed ? html` <small>${die.name}</small>` : ''}`,
  );
}
