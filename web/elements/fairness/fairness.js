import { html, nothing, svg } from 'lit';
import { chartStyles } from '../chart/drawing.js';
import { Histogram } from '../chart/histogram.js';
import { button } from '../shared/controls.js';
import { DiePicker } from '../shared/die-picker.js';
import { Disclosure } from '../shared/disclosure.js';
import { RadiceElement, TEXT } from '../shared/element.js';
import { counted, decimal, faceText, grouped } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { figuresView, notesView, problemView, tableView, tokensView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { RollEntry } from '../shared/roll-entry.js';

/** @import { DieFacts, Face, Fairness } from '../../lib/types.js' */
/** @import { Plot, PlotData } from '../chart/plot.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { EntryOptions } from '../shared/roll-entry.js' */

const VERDICTS = { plausible: 'No bias found', uneven: 'Looks uneven', dependent: 'Throws look linked' };

/** @param {number} chance */
const pValueText = (chance) => (chance < 0.001 ? '< 0.001' : decimal(chance, 3));

/** Tests a real die. It only advises. */
export class RadiceFairness extends RadiceElement {
  static properties = { die: TEXT };

  static styles = [RadiceElement.styles, chartStyles];

  /** @type {Map<string, { faces: Face[], fairness?: Fairness }>} By die, so that choosing another loses nothing. */
  #tests = new Map();
  #picker = new DiePicker();
  #entry = new RollEntry(this);
  #histogram = new Histogram(this, 200);
  #counts = new Disclosure(this);
  /** @type {Memo<PlotData>} */
  #data = new Memo();

  constructor() {
    super();
    /** The die under test. */
    this.die = '6';
  }

  /**
   * @param {Engine} radice
   * @param {DieFacts} die
   * @param {Face[]} faces
   */
  #test(radice, die, faces) {
    const fairness = faces.length > 0 ? radice.fairness({ die: die.name, rolls: faces }) : undefined;
    this.#tests.set(die.name, { faces, fairness });
    if (fairness) this.report(fairness);
  }

  /**
   * @param {DieFacts} die
   * @param {Fairness} fairness
   */
  #chart(die, fairness) {
    const { faces, counts, band, expected } = fairness;
    const name = (/** @type {number} */ face) => faceText(die, face);
    const data = this.#data.get([fairness], () => ({
      outcomes: faces,
      series: [counts],
      unit: 'count',
      reach: band.high,
      name,
    }));
    const place = (/** @type {number} */ count) =>
      count < band.low ? 'below' : count > band.high ? 'above' : 'within';
    const describe = (/** @type {number} */ face) => {
      const count = counts[faces.indexOf(face)];
      return `${name(face)} came up ${counted(count, 'time')}: ${place(count)} the band of ${band.low} to ${band.high}.`;
    };
    const overlay = (/** @type {Plot} */ plot) =>
      svg`<path class="band" fill-opacity="0.1" stroke-opacity="0.5" d="M${plot.left} ${plot.y(band.low)}H${plot.right}V${plot.y(band.high)}H${plot.left}Z"/>
        <path class="curve" stroke-dasharray="5 3" d="M${plot.left} ${plot.y(expected)}H${plot.right}"/>`;
    const rows = () =>
      faces.slice(0, 1000).map((face, index) => [name(face), grouped(counts[index]), place(counts[index])]);
    return html`${this.#histogram.view({ data, label: 'The count of each face', start: faces[0], describe, overlay })}
      <p class="hint">Each face of a fair die lands in the shaded band at least 95% of the time, so one a little outside is no proof.</p>
      ${this.#counts.view('Counts', () => tableView('Counts', ['Face', 'Count', 'Band'], rows()))}`;
  }

  /**
   * @param {DieFacts} die
   * @param {Fairness | undefined} fairness
   */
  #findings(die, fairness) {
    if (!fairness) {
      return html`<div class="stage"><p class="hint">Throw one ${die.name} many times, and enter every roll in the order thrown.</p></div>`;
    }
    const { verdict, summary, rolls, chiSquare, pValue, serial, notes } = fairness;
    /** @type {[string, string][]} Too few rolls give no figure that could be taken for a verdict. */
    const tests = verdict
      ? [
          ['Chi-squared', decimal(chiSquare)],
          ['p-value', pValueText(pValue)],
        ]
      : [];
    if (verdict && serial) tests.push(['p-value of the order', pValueText(serial.pValue)]);
    return html`<div class="stage" role="status">
        <p part="result"><b>${verdict ? VERDICTS[verdict] : 'No verdict yet'}</b></p><p class="hint">${summary}</p>
      </div>
      ${figuresView([['Rolls', grouped(rolls)], ...tests])}${notesView(notes)}${this.#chart(die, fairness)}`;
  }

  /**
   * @param {Engine} radice
   * @param {DieFacts} die
   * @param {Face[]} faces
   */
  #rolls(radice, die, faces) {
    /** @type {EntryOptions} */
    const entry = { radice, die, onRolls: (more) => this.#test(radice, die, faces.concat(more)) };
    const disabled = faces.length === 0;
    return html`${this.#entry.view(entry)}
      <div class="row">
        ${button('Take back', () => this.#test(radice, die, faces.slice(0, -1)), { disabled })}
        ${button('Start again', () => this.#test(radice, die, []), { disabled })}${this.#entry.fileButton(entry)}
      </div>
      ${tokensView('Rolls', faces, (face) => faceText(die, face), 20)}`;
  }

  /**
   * @protected
   * @param {Engine} radice
   */
  view(radice) {
    const { value: die, problem } = attempt(() => radice.die(this.die));
    const test = die && this.#tests.get(die.name);
    return html`<div class="columns">
      <div class="stack">
        ${this.#picker.view(radice, 'Die to test', this.die, (chosen) => this.choose({ die: chosen }))}
        ${die ? this.#rolls(radice, die, test?.faces ?? []) : problemView(problem)}
      </div>
      <div class="stack">${die ? this.#findings(die, test?.fairness) : nothing}</div>
    </div>`;
  }
}
