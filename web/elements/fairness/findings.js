import { css, html, svg } from 'lit';
import { Histogram } from '../chart/histogram.js';
import { Disclosure } from '../shared/disclosure.js';
import { counted, decimal, faceText, grouped } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { figuresView, notesView, tableView } from '../shared/messages.js';

/** @import { DieFacts, Fairness } from '../../lib/types.js' */
/** @import { Plot, PlotData } from '../chart/plot.js' */

// A failure differs from a pass in its sign, its frame and its words too, and not in colour alone.
export const findingsStyles = css`
  .stage { border: 2px solid transparent; }
  .stage.undecided { background: var(--_surface); }
  .stage [part='result'] { font-size: 1.25em; font-weight: 600; }
  .stage.passed [part='result'], .stage.passed .sign { color: var(--_accent); }
  .stage.failed { border-color: var(--_error); background: none; color: var(--_error); }
  .sign { width: 32px; height: 32px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
`;

const MOST_ROWS = 1000;
const SIGNS = {
  passed: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M7.5 12.5l3 3 6-7',
  failed: 'M12 2.5 22.5 21h-21ZM12 9.5v5m0 3v.1',
};

/** @param {number} chance */
const pValueText = (chance) => (chance < 0.001 ? '< 0.001' : decimal(chance, 3));

/**
 * @param {DieFacts} die
 * @param {Fairness} fairness
 */
function headline(die, { verdict, loadedFace, extreme }) {
  if (!verdict) return 'No verdict yet';
  if (verdict === 'plausible') return 'No bias found';
  const finding = verdict === 'dependent' ? 'Throws look linked' : 'Looks uneven';
  if (loadedFace === null || !extreme) return finding;
  return `${finding}: ${faceText(die, loadedFace)} comes up too ${extreme.direction}`;
}

/**
 * Too few rolls give no figure that could be taken for a verdict.
 * @param {DieFacts} die
 * @param {Fairness} fairness
 * @returns {[string, string][]}
 */
function figures(die, { verdict, rolls, chiSquare, pValue, extreme, serial }) {
  /** @type {[string, string][]} */
  const all = [['Rolls', grouped(rolls)]];
  if (!verdict) return all;
  all.push(['Chi-squared', decimal(chiSquare)], ['p of counts', pValueText(pValue)]);
  if (extreme) {
    all.push(['Furthest face', faceText(die, extreme.face)]);
    all.push(['p of that face', pValueText(extreme.pValue)]);
  }
  if (serial) all.push(['p of order', pValueText(serial.pValue)]);
  return all;
}

/** What the test says of a die: the verdict, its figures and the count of each face. */
export class Findings {
  #histogram;
  #counts = new Disclosure();
  /** @type {Memo<PlotData>} */
  #data = new Memo();

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#histogram = new Histogram(host, 200);
  }

  /**
   * @param {DieFacts} die
   * @param {Fairness} fairness
   */
  #chart(die, fairness) {
    const { faces, counts, band, expected, extreme } = fairness;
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
      faces.slice(0, MOST_ROWS).map((face, index) => [name(face), grouped(counts[index]), place(counts[index])]);
    return html`${this.#histogram.view({ data, label: 'The count of each face', start: extreme?.face ?? faces[0], describe, overlay })}
      <p class="hint">Each face of a fair die lands in the shaded band at least 95% of the time, so one a little outside is no proof.</p>
      ${this.#counts.view('Counts', () => tableView('Counts', ['Face', 'Count', 'Band'], rows()))}`;
  }

  /**
   * @param {DieFacts} die
   * @param {Fairness | undefined} fairness
   */
  view(die, fairness) {
    if (!fairness) {
      return html`<div class="stage undecided"><p class="hint">
        Throw one ${die.name} many times, and enter every roll in the order thrown. Or paste a tally, with a face and its count on each line.
      </p></div>`;
    }
    const { verdict, summary, notes } = fairness;
    const outcome = verdict && (verdict === 'plausible' ? 'passed' : 'failed');
    return html`<div class="stage ${outcome ?? 'undecided'}" role="status">
        ${outcome && html`<svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d=${SIGNS[outcome]} /></svg>`}
        <p part="result">${headline(die, fairness)}</p><p class="hint">${summary}</p>
      </div>
      ${figuresView(figures(die, fairness))}
      ${verdict && html`<p class="hint">Each p, or p-value, is how often a fair die looks at least this odd. Under 0.01, the die fails.</p>`}
      ${notesView(notes)}${this.#chart(die, fairness)}`;
  }
}
