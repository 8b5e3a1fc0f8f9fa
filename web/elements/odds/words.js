import { html, nothing } from 'lit';
import { placeOf } from '../../lib/results.js';
import { barRows, barsView } from '../chart/bars.js';
import { resultText } from '../chart/results.js';
import { shortened } from '../shared/format.js';
import { formatOutcome } from './choices.js';
import { readoutView } from './exact.js';
import { barsFigure } from './figures.js';
import { labelView, nameOf, soundOf } from './series.js';
import { OddsTable } from './table.js';

/** @import { BarsOptions } from '../chart/bars.js' */
/** @import { Choices } from './choices.js' */
/** @import { Figure } from './figures.js' */
/** @import { Shown } from './series.js' */

const MOST_BARS = 30;

/**
 * The chosen result if any of them has it, else the likeliest of the first.
 * @param {ReadonlyArray<Shown>} shown
 * @param {Choices} choices
 */
export function chosenOf(shown, { outcome }) {
  const known = outcome !== undefined && shown.some(({ odds }) => placeOf(odds.results, outcome) >= 0);
  return known ? outcome : shown[0].odds.likeliest[0];
}

/**
 * @param {ReadonlyArray<Shown>} shown
 * @returns {BarsOptions}
 */
export const barsOf = (shown) => ({
  all: shown.map(({ odds }) => odds),
  label: 'The chance of each outcome',
  colors: shown.map(({ color }) => color),
  names: shown.map((each) => nameOf(each)),
  most: MOST_BARS,
});

/** The formulas whose results are words, as labelled bars or a table. */
export class WordsSection {
  #table = new OddsTable();

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @param {Choices} choices
   */
  view(shown, choices) {
    const chosen = chosenOf(shown, choices);
    if (choices.table) return this.#table.view(shown, 'exactly', chosen);
    const sound = soundOf(shown);
    if (sound.length === 0) return nothing;
    return html`${sound.length > 1 ? html`<p class="legend">${sound.map(labelView)}</p>` : nothing}
      ${barsView({ ...barsOf(sound), chosen, onChoose: (result) => choices.choose({ outcome: formatOutcome(result) }) })}
      <div class="readout">${readoutView(shortened(resultText(chosen), 200), sound, 'exactly', chosen)}</div>`;
  }

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @returns {Figure[]}
   */
  figures(shown) {
    const sound = soundOf(shown);
    if (sound.length === 0) return [];
    return [{ title: 'Chance of each outcome', legend: sound, ...barsFigure(barRows(barsOf(sound))) }];
  }
}
