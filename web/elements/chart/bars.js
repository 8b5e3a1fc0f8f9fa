// Labelled bars: one row for each word or tuple, with a bar for each formula.

import { html, nothing, svg } from 'lit';
import { allResults, placeOf, resultKey } from '../../lib/results.js';
import { counted, shortened } from '../shared/format.js';
import { chanceAt, chanceText } from './chances.js';
import { paintOf } from './drawing.js';
import { resultText } from './results.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Result } from '../../lib/types.js' */

/**
 * @typedef {object} BarsOptions
 * @property {ReadonlyArray<Odds>} all
 * @property {string} label
 * @property {Result} [chosen] It is marked, and is among the rows however unlikely it is.
 * @property {(result: Result) => unknown} [onChoose] Makes each row a button.
 * @property {number} [most] With more results than this, only the likeliest have a row.
 * @property {number[]} [colors] The number of each formula's colour.
 * @property {string[]} [names] What a screen reader calls each formula, where there are several.
 */

/**
 * The results that are among the `most` likeliest of any formula, in their own order.
 * @param {ReadonlyArray<Odds>} all
 * @param {ReadonlyArray<Result>} results
 * @param {number} most
 */
function likeliest(all, results, most) {
  if (results.length <= most) return results;
  const each = Math.ceil(most / all.length);
  const kept = all.flatMap((odds) => {
    const least = Float64Array.from(odds.probabilities).sort()[Math.max(0, odds.results.length - each)];
    const above = odds.results.filter((_, place) => odds.probabilities[place] > least);
    const tied = odds.results.filter((_, place) => odds.probabilities[place] === least);
    return [...above, ...tied.slice(0, each - above.length)];
  });
  const places = new Set(kept.map((result) => placeOf(results, result)));
  return results.filter((_, place) => places.has(place));
}

/** @type {WeakMap<Odds, { inputs: unknown[], total: number, results: ReadonlyArray<Result> }>} */
const known = new WeakMap();

/**
 * Choosing among thousands of results takes a while, so the choice is kept for as long as the odds are.
 * @param {ReadonlyArray<Odds>} all
 * @param {number} most
 */
function selection(all, most) {
  const inputs = [most, ...all];
  let found = known.get(all[0]);
  if (found?.inputs.length !== inputs.length || found.inputs.some((input, at) => input !== inputs[at])) {
    const every = allResults(all);
    found = { inputs, total: every.length, results: likeliest(all, every, most) };
    known.set(all[0], found);
  }
  return found;
}

/** @param {BarsOptions} options */
function rowsOf({ all, chosen, most = 12, colors }) {
  const { total, results } = selection(all, most);
  const missing =
    chosen !== undefined && placeOf(results, chosen) < 0 && all.some((odds) => placeOf(odds.results, chosen) >= 0);
  const rows = (missing ? [...results, chosen] : results).map((result) => ({
    result,
    bars: all.map((odds, index) => ({
      chance: chanceAt(odds, 'exactly', result),
      paint: paintOf(colors?.[index] ?? index),
    })),
  }));
  const longest = Math.max(Number.MIN_VALUE, ...rows.flatMap(({ bars }) => bars.map(({ chance }) => chance.value)));
  // A possible result always shows a sliver.
  const lengthOf = (/** @type {number} */ chance) => (chance > 0 ? Math.max(chance / longest, 0.004) : 0);
  const rest =
    total > rows.length ? `Not shown: ${counted(total - rows.length, 'result')}, none likelier than these.` : '';
  return { rows, lengthOf, rest };
}

/** @param {BarsOptions} options */
export function barsView(options) {
  const { all, label, chosen, onChoose, names } = options;
  const { rows, lengthOf, rest } = rowsOf(options);
  const items = rows.map(({ result, bars }) => {
    const content = html`<span class="result">${shortened(resultText(result), 200)}</span>
      ${bars.map(
        ({ chance, paint }, index) => html`<svg class=${paint.name} aria-hidden="true">
          <rect width="${(100 * lengthOf(chance.value)).toFixed(1)}%" height="100%" rx="3" opacity=${paint.opacity}/></svg>
        <span class="share">${names && all.length > 1 ? html`<span class="unseen">${names[index]}</span>` : nothing} ${chanceText(chance)}</span>`,
      )}`;
    const current = resultKey(result) === resultKey(chosen);
    return onChoose
      ? html`<li><button type="button" class="entry" aria-current=${current} @click=${() => onChoose(result)}>${content}</button></li>`
      : html`<li class="entry" aria-current=${current}>${content}</li>`;
  });
  return html`<ul class=${all.length > 1 ? 'bar-list' : 'bar-list single'} part="chart" aria-label=${label}>${items}</ul>
    ${rest ? html`<p class="hint">${rest}</p>` : nothing}`;
}

/**
 * The same bars as one drawing, for a file.
 * @param {BarsOptions} options
 * @param {number} width
 */
export function barsDrawing(options, width) {
  const { rows, lengthOf, rest } = rowsOf(options);
  const labels = rows.map(({ result }) => shortened(resultText(result), 40));
  const left = 24 + 7.5 * Math.max(0, ...labels.map((label) => label.length));
  const room = width - left - 140;
  const pitch = 18 * options.all.length + 10;
  const drawing = rows.map(({ bars }, row) => {
    const lanes = bars.map(({ chance, paint }, lane) => {
      const [y, length] = [8 + row * pitch + 18 * lane, Math.round(room * lengthOf(chance.value))];
      return svg`<rect class="bars" x=${left} y=${y} width=${length} height="15" fill=${paint.hex} opacity=${paint.opacity}/>
        <text x=${left + length + 6} y=${y + 12}>${chanceText(chance)}</text>`;
    });
    return svg`<text x=${left - 8} y=${20 + row * pitch} text-anchor="end">${labels[row]}</text>${lanes}`;
  });
  const height = 8 + rows.length * pitch;
  if (!rest) return { height, drawing };
  return { height: height + 24, drawing: svg`${drawing}<text x="12" y=${height + 12}>${rest}</text>` };
}
