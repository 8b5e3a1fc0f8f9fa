// Labelled bars: one row for each word or tuple, with a bar for each formula.

import { html, nothing } from 'lit';
import { allResults, placeOf, resultKey } from '../../lib/results.js';
import { counted, shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { chanceAt, chanceText } from './chances.js';
import { paintOf } from './drawing.js';
import { resultText } from './results.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Chance } from './chances.js' */
/** @typedef {{ text: string, bars: { chance: Chance, color: number }[] }} BarRow */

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

/** @type {WeakMap<Odds, Memo<{ total: number, results: ReadonlyArray<Result> }>>} */
const known = new WeakMap();

/**
 * Choosing among thousands of results takes a while, so the choice is kept for as long as the odds are.
 * @param {ReadonlyArray<Odds>} all
 * @param {number} most
 */
function selection(all, most) {
  const memo = known.get(all[0]) ?? new Memo();
  known.set(all[0], memo);
  return memo.get([most, ...all], () => {
    const every = allResults(all);
    return { total: every.length, results: likeliest(all, every, most) };
  });
}

/**
 * The length of a bar, from 0 to 1. A possible result always shows a sliver.
 * @param {Chance} chance
 * @param {number} longest The chance that fills a bar.
 */
export const lengthOf = ({ value }, longest) => (value > 0 ? Math.max(value / longest, 0.005) : 0);

/** @param {BarsOptions} options */
export function barRows({ all, chosen, most = 12, colors }) {
  const { total, results } = selection(all, most);
  const missing =
    chosen !== undefined && placeOf(results, chosen) < 0 && all.some((odds) => placeOf(odds.results, chosen) >= 0);
  const rows = (missing ? [...results, chosen] : results).map((result) => ({
    result,
    text: resultText(result),
    bars: all.map((odds, index) => ({ chance: chanceAt(odds, 'exactly', result), color: colors?.[index] ?? index })),
  }));
  const longest = Math.max(Number.MIN_VALUE, ...rows.flatMap(({ bars }) => bars.map(({ chance }) => chance.value)));
  const rest =
    total > rows.length ? `Not shown: ${counted(total - rows.length, 'result')}, none likelier than these.` : '';
  return { rows, longest, rest };
}

/** @param {BarsOptions} options */
export function barsView(options) {
  const { all, label, chosen, onChoose, names } = options;
  const { rows, longest, rest } = barRows(options);
  const items = rows.map(({ result, text, bars }) => {
    const content = html`<span class="result">${shortened(text, 200)}</span>
      ${bars.map(
        ({ chance, color }, index) => html`<svg class=${paintOf(color).name} aria-hidden="true">
          <rect width="${(100 * lengthOf(chance, longest)).toFixed(1)}%" height="100%" rx="3" opacity=${paintOf(color).opacity}/></svg>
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
