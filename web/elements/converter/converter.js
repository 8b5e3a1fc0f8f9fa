import { css, html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { button, selectField, toggle } from '../shared/controls.js';
import { DiePicker, dicePairView } from '../shared/die-picker.js';
import { Disclosure } from '../shared/disclosure.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { counted } from '../shared/format.js';
import { hasManyKeys } from '../shared/keypad.js';
import { Memo } from '../shared/memo.js';
import { problemView } from '../shared/messages.js';
import { parseChoice } from '../shared/parse.js';
import { attempt } from '../shared/problem.js';
import { RollEntry } from '../shared/roll-entry.js';
import { readSource } from '../shared/source.js';
import { Store, unpackFaces } from '../shared/store.js';
import { Undo } from '../shared/undo.js';
import { listStyles, ResultList, rollsView } from './lists.js';
import { countOf, facesOf } from './runs.js';
import { NO_SESSION, Session } from './session.js';
import { addedText, poolFiguresView, stageView } from './status.js';
import { workingStyles, workingView } from './working.js';

/** @import { Face } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { EntryOptions } from '../shared/roll-entry.js' */
/** @import { ShownSource } from '../shared/source.js' */
/** @import { SessionData, Target } from './session.js' */
/** @import { Outcome } from './status.js' */
/** @typedef {Target & { from: ShownSource }} Setup */
/** @typedef {{ die: string, value: Face }} Result The detail of radice-result. */

/** @type {[string, string][]} */
const METHODS = [
  ['thrifty', 'Thrifty: waits a roll rather than waste the pool'],
  ['classic', 'Classic: draws once the range is large enough'],
];

/** Turns rolls of one die, a handful or a deck into exactly fair results of another die. */
export class RadiceConverter extends RadiceElement {
  static properties = { from: TEXT, to: TEXT, method: TEXT, auto: FLAG, storage: {} };

  static styles = [
    RadiceElement.styles,
    workingStyles,
    listStyles,
    css`
      .stage { min-height: 8.25em; padding-block: 8px; gap: 0; }
      /* The longest message then fits the stage of a narrow phone, so that the keys below stay still. */
      .stage .blank { font-size: 1.25em; }
      .status { font-size: 0.875em; }
      .actions { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; }
      .actions button { padding-inline: 6px; }
      .actions > :last-child:nth-child(odd) { grid-column: 1 / -1; }
    `,
  ];

  /** @type {Store<SessionData>} */
  #store = new Store(this, {
    area: 'device',
    name: 'convert',
    label: 'rolls and results',
    version: 2,
    migrations: { 1: (data) => ({ ...data, deckStart: 0 }) },
    empty: NO_SESSION,
    isValid: (data) => this.loaded && Session.isValid(data),
    exclusive: true,
  });
  /** @type {(Outcome & { data: SessionData }) | undefined} It is shown for as long as the store has this data. */
  #last;
  /** @type {{ before: SessionData, after: SessionData } | undefined} A reshuffle can be undone until the next step. */
  #beforeReshuffle;
  /** @type {Problem | undefined} */
  #problem;
  /** @type {Memo<Session>} */
  #shown = new Memo();
  /** @type {Memo<Face[]>} */
  #faces = new Memo();
  /** @type {Memo<ReturnType<Session['forecast']>>} */
  #forecast = new Memo();
  #entry = new RollEntry(this, 'convert');
  #undo = new Undo();
  #results = new ResultList(this);
  #pickers = { from: new DiePicker(), to: new DiePicker() };
  #working = new Disclosure();
  #more = new Disclosure();

  constructor() {
    super();
    /** The die that is thrown, a handful such as `d4,d6,d8`, or `cards`. */
    this.from = '6';
    /** The die that is wanted. */
    this.to = '20';
    /** `thrifty` or `classic`. */
    this.method = 'thrifty';
    /** Draw as soon as the method allows, rather than on Calculate. */
    this.auto = false;
    /** @type {string | null} Keeps the rolls and the results on the device, under this name. */
    this.storage = null;
  }

  /** Whether there are rolls that other settings could spend. */
  get holdsWork() {
    return this.loaded && (this.#store.data.rolls.length > 0 || this.#entry.pending);
  }

  /** Empties the pool, and forgets the rolls and the results. It can't be undone. */
  clear() {
    this.#undo.clear();
    this.#entry.clear();
    if (this.loaded) this.#replace(NO_SESSION);
    else this.updateComplete.then(() => this.loaded && this.#replace(NO_SESSION));
  }

  /**
   * @param {SessionData} data
   * @returns {SessionData} What was there, as the device last had it. An older copy would take back a draw at Undo.
   */
  #replace(data) {
    this.#problem = undefined;
    this.#last = undefined;
    let replaced = NO_SESSION;
    this.#store.update((latest) => {
      replaced = latest;
      return data;
    });
    return replaced;
  }

  /**
   * Does one action to the session, all of it or none, and stores it before any result is shown or reported.
   * @param {(session: Session) => Outcome} action
   */
  #act(action) {
    this.#problem = undefined;
    this.#store.update((before) => {
      const session = new Session(before);
      this.#last = { ...action(session), fresh: session.fresh, data: session.save() };
      return this.#last.data;
    });
    for (const result of this.#last?.fresh ?? []) this.report(result);
  }

  /** @param {(session: Session) => Outcome['draw']} draw */
  #draw(draw) {
    this.#problem = attempt(() => this.#act((session) => ({ draw: draw(session) }))).problem;
  }

  /** @returns {Setup} */
  #setup() {
    const [from, to] = [readSource(this.from), radice.die(this.to)];
    return { from, to, method: parseChoice(this.method, ['thrifty', 'classic'], 'The method') };
  }

  /**
   * @protected
   * @param {import('lit').PropertyValues} changed
   */
  prepare(changed) {
    // The settings that an element starts with never spend the rolls that the device has kept.
    if (!this.hasUpdated || !['from', 'to', 'method', 'auto'].some((name) => changed.has(name))) return;
    this.#problem = undefined;
    this.#last = undefined;
    const setup = attempt(() => this.#setup()).value;
    if (setup && this.auto && this.#store.data.rolls.length > 0 && !this.#store.elsewhere)
      this.#draw((session) => session.drawAll(setup));
  }

  /**
   * @param {Session} shown
   * @param {Setup} setup
   */
  #forecastOf(shown, setup) {
    return this.#forecast.get([shown, setup.to.name, setup.method], () => shown.forecast(setup));
  }

  #startAgain() {
    const data = this.#replace(NO_SESSION);
    this.#undo.push(`Cleared ${describe(data)}.`, () => this.#restore(data));
  }

  /**
   * Brings a cleared session back. Rolls entered since then join it, if no draw has used them and they are of single
   * dice, whose meaning does not depend on the rolls before them. Otherwise the newer session is set aside whole.
   * @param {SessionData} cleared
   */
  #restore(cleared) {
    const newer = this.#store.data;
    const unused = new Session(newer).undoable === countOf(newer.rolls);
    const joins = unused && newer.rolls.every(({ die }) => readSource(die).kind === 'die');
    const session = new Session(cleared);
    if (joins) for (const { die, faces } of newer.rolls) session.add(die, unpackFaces(faces));
    const replaced = this.#replace(session.save());
    if (!joins) this.#undo.queue(`Set aside ${describe(replaced)}.`, () => this.#restore(replaced));
  }

  #reshuffle() {
    const before = this.#store.data;
    this.#act((session) => {
      session.reshuffle();
      return { message: 'A fresh deck of 52. Deal from the top.' };
    });
    this.#beforeReshuffle = { before, after: this.#store.data };
  }

  /**
   * Take back undoes a reshuffle that was the last step. Going back from any later state could take back a draw.
   * @returns {boolean} False if there was none.
   */
  #takeBackReshuffle() {
    const step = this.#beforeReshuffle;
    if (!step) return false;
    this.#beforeReshuffle = undefined;
    this.#store.update((latest) => (latest === step.after ? step.before : latest));
    if (this.#store.data !== step.before) return false;
    this.#last = { message: 'Took back the reshuffle. Go on with the same deck.', data: step.before };
    return true;
  }

  /**
   * @param {Session} shown
   * @param {Setup} setup
   * @returns {EntryOptions}
   */
  #entryOptions(shown, setup) {
    const { from } = setup;
    const { rolls: runs, deckStart } = this.#store.data;
    const rolls = this.#faces.get([runs, from.name], () => facesOf(runs, from.name));
    const last = runs[runs.length - 1];
    const add = (/** @type {Session} */ session, /** @type {Face[]} */ faces) => {
      const message = addedText(from, faces, rolls.length);
      if (this.auto) return { message, draw: session.feed(from.name, faces, setup) };
      session.add(from.name, faces);
      return { message, added: true };
    };
    const takeBack = (/** @type {Session} */ session, /** @type {number} */ count) => {
      if (!last) return { message: `There is no ${from.unit} to take back.` };
      if (count > session.undoable && last.die === 'cards' && facesOf(runs, 'cards').length === deckStart) {
        return { message: 'That card came before the reshuffle, so it stays.' };
      }
      if (count > session.undoable) {
        return {
          message: 'A draw has used that roll, so it stays. Taking rolls back after a draw would bias the results.',
        };
      }
      session.takeBack(count);
      const whose = last.die === from.name ? '' : ` of the ${readSource(last.die).title}`;
      return { message: `Took back the last ${count === 1 ? 'roll' : counted(count, 'roll')}${whose}.` };
    };
    return {
      source: from,
      rolls,
      deckStart: from.kind === 'cards' ? deckStart : 0,
      onReshuffle: () => this.#reshuffle(),
      // A paste is undone from the end of the pool, so not while rolls of another die lie on top of it.
      undoable: last?.die === from.name ? Math.min(shown.undoable, last.faces.length) : 0,
      onRolls: (faces) => this.#act((session) => add(session, faces)),
      onTakeBack: (count) => this.#takeBackReshuffle() || this.#act((session) => takeBack(session, count)),
    };
  }

  /**
   * @param {Setup} setup
   * @param {Outcome} outcome
   */
  #actionsView(setup, outcome) {
    const drawing = (/** @type {(session: Session) => Outcome['draw']} */ draw) => () =>
      this.#entry.submit() && this.#draw(draw);
    const calculate = drawing((session) => session.drawOne(setup));
    const convertAll = drawing((session) => session.drawAll(setup));
    const drawAnyway = drawing((session) => session.drawOne({ ...setup, method: 'classic' }));
    // "Draw anyway" comes last, so that no other button moves when it appears.
    return html`<div class="actions">
      ${this.auto ? nothing : button('Calculate', calculate, { kind: 'primary' })}
      ${button('Take back', () => this.#entry.takeBack(), { kind: 'beside' })}
      ${this.auto ? nothing : button('Convert all', convertAll, { kind: 'beside' })}
      ${outcome.draw === 'held' ? button('Draw anyway', drawAnyway, { kind: 'beside' }) : nothing}
    </div>
    ${problemView(this.#problem)}`;
  }

  /**
   * @param {Session} shown
   * @param {Setup | undefined} setup
   * @param {Outcome} outcome
   */
  #recordView(shown, setup, outcome) {
    const { rolls, results, steps, stepCount } = this.#store.data;
    // "Start again" stands above the lists, so that its Undo stays in view when they go.
    return html`${poolFiguresView(shown, setup && this.#forecastOf(shown, setup))}
      <div class="row">${button('Start again', () => this.#startAgain(), { disabled: rolls.length === 0 })}</div>
      ${this.#undo.view()}
      ${this.#results.view(results, outcome.fresh?.length ?? 0)}${rollsView(rolls)}
      <p class="hint">
        Throwing several dice together? Fix their order beforehand, by colour or from left to right.
        Sorting them biases the result.
      </p>
      ${this.#working.view('Show the working', () => workingView(steps, stepCount))}
      ${this.#more.view('More options', () => selectField('Method', METHODS, this.method, (method) => this.choose({ method })))}`;
  }

  /**
   * @param {Session} shown
   * @param {Setup} setup
   * @param {Outcome} outcome
   */
  #playView(shown, setup, outcome) {
    const entry = this.#entryOptions(shown, setup);
    return html`${stageView(outcome, this.#store.data, { ...setup, auto: this.auto, ready: this.#forecastOf(shown, setup).count > 0 })}
      ${this.#entry.view({ ...entry, actions: this.#actionsView(setup, outcome) })}`;
  }

  /** @protected */
  view() {
    return this.#store.whileHere(() => this.#gameView());
  }

  #gameView() {
    const { data } = this.#store;
    const shown = this.#shown.get([data], () => new Session(data));
    const outcome = this.#last?.data === data ? this.#last : {};
    const { value: setup, problem } = attempt(() => this.#setup());
    return html`<div class="columns">
      <div class="stack ${setup && hasManyKeys(setup.from) ? 'many-keys' : ''}">
        ${dicePairView(
          this.#pickers.from.view('I have', this.from, (from) => this.choose({ from }), { sources: true }),
          this.#pickers.to.view('I want', this.to, (to) => this.choose({ to })),
        )}
        ${setup ? this.#playView(shown, setup, outcome) : problemView(problem)}
        ${toggle('Draw as soon as possible', this.auto, (auto) => this.choose({ auto }))}
        ${this.#store.troubleView()}
      </div>
      <div class="stack">${this.#recordView(shown, setup, outcome)}</div>
    </div>`;
  }
}

/** @param {SessionData} data */
function describe({ rolls, results }) {
  const entered = counted(countOf(rolls), 'roll');
  return results.length > 0 ? `${entered} and ${counted(countOf(results), 'result')}` : entered;
}
