import { html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { faceCell } from '../../lib/face-text.js';
import { chartStyles } from '../chart/drawing.js';
import { button } from '../shared/controls.js';
import { DiePicker } from '../shared/die-picker.js';
import { RadiceElement, TEXT } from '../shared/element.js';
import { downloadCsv } from '../shared/files.js';
import { counted, faceText } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { noteView, problemView, tokensView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { RollEntry } from '../shared/roll-entry.js';
import { dieSource } from '../shared/source.js';
import { areFaces, packFaces, Store, unpackFaces } from '../shared/store.js';
import { Undo } from '../shared/undo.js';
import { Findings, findingsStyles } from './findings.js';

/** @import { DieFacts, Face, Fairness } from '../../lib/types.js' */
/** @import { Attempt } from '../shared/problem.js' */

/** @typedef {Fairness} Result The detail of `radice-result`. */

/**
 * @typedef {object} Sample What has been entered for one die.
 * @property {(number | string)[]} rolls In the order thrown.
 * @property {number[]} [tally] A count for each face, of further rolls whose order is not known.
 */

/** @typedef {{ die: string | null, samples: Record<string, Sample> }} Kept `die` is the user's own choice, if any. */

/** @type {Sample} */
const NO_ROLLS = { rolls: [] };

/** @param {Sample} sample */
const isSample = ({ rolls, tally }) => areFaces(rolls) && (tally === undefined || tally.every(Number.isSafeInteger));

/** @param {number[]} counts */
const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

/**
 * The sum of two tallies, face by face. Undefined if it counts nothing.
 * @param {number[] | undefined} first
 * @param {number[] | undefined} second
 */
function addTallies(first, second) {
  const sum = first && second ? first.map((count, index) => count + second[index]) : (first ?? second);
  return sum && total(sum) > 0 ? sum : undefined;
}

/**
 * The samples of two tabs together. Two samples of one d6 may be of different dice, or of the same rolls in a duplicated
 * tab, so they are never added up: there is then no answer.
 * @param {Kept['samples']} first
 * @param {Kept['samples']} second
 */
function joinSamples(first, second) {
  const filled = [first, second].flatMap(Object.entries).filter(([, { rolls, tally }]) => rolls.length > 0 || tally);
  const samples = Object.fromEntries(filled);
  return Object.keys(samples).length === filled.length ? samples : undefined;
}

/**
 * @param {DieFacts} die
 * @param {Sample} sample
 */
function testSample(die, { rolls, tally }) {
  const ofRolls = rolls.length > 0 ? radice.fairness({ die: die.name, rolls: unpackFaces(rolls) }) : undefined;
  const counts = tally && addTallies(tally, ofRolls?.counts);
  return counts ? radice.fairness({ die: die.name, counts }) : ofRolls;
}

/** Tests a real die. It only advises. */
export class RadiceFairness extends RadiceElement {
  static properties = { die: TEXT, storage: {} };

  static styles = [RadiceElement.styles, chartStyles, findingsStyles];

  /** The samples are kept by die, so that choosing another loses nothing. */
  #store = new Store(this, {
    area: 'device',
    name: 'fairness',
    label: 'test’s rolls',
    version: 1,
    empty: /** @type {Kept} */ ({ die: null, samples: {} }),
    isValid: ({ die, samples }) => (die === null || typeof die === 'string') && Object.values(samples).every(isSample),
    join: (device, tab) => {
      const samples = joinSamples(device.samples, tab.samples);
      return samples && { die: tab.die ?? device.die, samples };
    },
  });
  /** @type {Memo<Attempt<Fairness | undefined>>} */
  #tests = new Memo();
  #picker = new DiePicker();
  #entry = new RollEntry(this, 'fairness');
  #undo = new Undo();
  #findings = new Findings(this);

  constructor() {
    super();
    /** The die under test. */
    this.die = '6';
    /** @type {string | null} A name under which the device keeps the rolls. */
    this.storage = null;
  }

  /** @protected */
  prepare() {
    if (!this.hasUpdated) this.die = this.#store.data.die ?? this.die;
  }

  /** @param {string} die */
  #chooseDie(die) {
    this.#store.update((kept) => ({ ...kept, die }));
    this.choose({ die });
  }

  /** @param {DieFacts} die */
  #sampleOf(die) {
    return this.#store.data.samples[die.name] ?? NO_ROLLS;
  }

  /**
   * Changes a die's sample or, if the test refuses the new one, throws and changes nothing.
   * @param {DieFacts} die
   * @param {(sample: Sample) => Sample} change
   */
  #change(die, change) {
    const sample = change(this.#sampleOf(die));
    const fairness = testSample(die, sample);
    this.#tests.get([die.name, sample], () => ({ value: fairness }));
    this.#store.update((kept) => ({ ...kept, samples: { ...kept.samples, [die.name]: sample } }));
    if (fairness) this.report(fairness);
  }

  /**
   * @param {DieFacts} die
   * @param {number[]} counts
   */
  #addTally(die, counts) {
    const add = (/** @type {number[]} */ more) =>
      this.#change(die, ({ rolls, tally }) => ({ rolls, tally: addTallies(tally, more) }));
    add(counts);
    this.#undo.push(`Read a tally of ${counted(total(counts), 'roll')}.`, () => add(counts.map((count) => -count)));
  }

  /** @param {DieFacts} die */
  #startAgain(die) {
    const old = this.#sampleOf(die);
    this.#change(die, () => NO_ROLLS);
    this.#undo.push(`Cleared ${counted(old.rolls.length + total(old.tally ?? []), `${die.name} roll`)}.`, () => {
      this.#change(die, ({ rolls, tally }) => ({
        rolls: old.rolls.concat(rolls),
        tally: addTallies(old.tally, tally),
      }));
      this.#chooseDie(die.name);
    });
  }

  /**
   * Saves what "Open a file" reads back: the rolls in order or, once there is a tally, the count of each face.
   * @param {DieFacts} die
   * @param {Fairness} fairness
   */
  #save(die, { faces, counts }) {
    const { rolls, tally } = this.#sampleOf(die);
    const cell = (/** @type {Face} */ face) => faceCell(die, face);
    if (tally) downloadCsv('tally', [['face', 'count'], ...faces.map((face, index) => [cell(face), counts[index]])]);
    else downloadCsv('rolls', [['roll'], ...unpackFaces(rolls).map((face) => [cell(face)])]);
  }

  /** @param {DieFacts} die */
  #entryView(die) {
    const sample = this.#sampleOf(die);
    const faces = unpackFaces(sample.rolls);
    /** @param {(rolls: Sample['rolls']) => Sample['rolls']} change */
    const changeRolls = (change) => this.#change(die, (old) => ({ ...old, rolls: change(old.rolls) }));
    const tallied = `A tally adds ${counted(total(sample.tally ?? []), 'roll')}. It does not say their order, so only the counts are tested.`;
    const actions = html`<div class="row">
      ${button('Take back', () => this.#entry.takeBack(), { kind: 'grow', disabled: faces.length === 0 && !this.#entry.pending })}
      ${button('Start again', () => this.#startAgain(die), { kind: 'grow', disabled: faces.length === 0 && !sample.tally })}
    </div>`;
    const entry = this.#entry.view({
      source: dieSource(die),
      rolls: faces,
      onRolls: (more) => changeRolls((rolls) => rolls.concat(packFaces(more))),
      onTakeBack: (count) => changeRolls((rolls) => rolls.slice(0, rolls.length - count)),
      onTally: (counts) => this.#addTally(die, counts),
      actions,
    });
    return html`${entry}${this.#undo.view()}
      ${sample.tally ? noteView(tallied) : nothing}`;
  }

  /**
   * It stands below the findings, so that a phone shows those right after the keys.
   * @param {DieFacts} die
   * @param {Fairness} fairness
   */
  #recordView(die, fairness) {
    const { rolls, tally } = this.#sampleOf(die);
    return html`${tokensView('Rolls', unpackFaces(rolls), (face) => faceText(die, face), 20)}
      <div class="row">${button(tally ? 'Save tally' : 'Save rolls', () => this.#save(die, fairness))}</div>`;
  }

  /** @protected */
  view() {
    const { value: die, problem } = attempt(() => radice.die(this.die));
    const sample = die && this.#sampleOf(die);
    const test = sample && this.#tests.get([die.name, sample], () => attempt(() => testSample(die, sample)));
    return html`<div class="columns">
      <div class="stack">
        ${this.#picker.view('Die to test', this.die, (chosen) => this.#chooseDie(chosen))}
        ${die ? this.#entryView(die) : nothing}${problemView(problem ?? test?.problem)}
        ${this.#store.troubleView()}
      </div>
      <div class="stack">
        ${die ? this.#findings.view(die, test?.value) : nothing}
        ${die && test?.value ? this.#recordView(die, test.value) : nothing}
      </div>
    </div>`;
  }
}
