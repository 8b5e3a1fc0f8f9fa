// Chances as the view prints them: a percentage and, where it is true, the exact fraction.

import { html, nothing } from 'lit';
import { METHODS, resultKey } from '../../lib/results.js';
import { chanceAt, chanceText, estimateOf } from '../chart/chances.js';
import { chanceOneIn } from '../shared/chance.js';
import { button } from '../shared/controls.js';
import { fractionText } from '../shared/format.js';
import { labelView } from './series.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from '../chart/chances.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Chance } from '../chart/chances.js' */
/** @import { Shown } from './series.js' */

const SHORT = 10n ** 30n;
/** "At least" and "at most" add up weights. One render may add this many before a fraction waits to be asked for. */
const MOST_ADDITIONS = 200_000;
/** A fraction longer than this may break across lines. */
const ONE_LINE = 24;

/** @type {WeakMap<Odds, Map<string, string>>} The fractions that have been written out. */
const written = new WeakMap();

/**
 * Whether fractions are true, and short enough to reduce and to write out at once.
 * @param {Odds} odds
 */
export const hasShortFractions = (odds) => odds.unresolved === 0n && odds.denominator < SHORT && !estimateOf(odds);

/**
 * The exact fraction, or a button that shows it if it is slow to write out. For an estimate, or where some rolls are unresolved, no
 * fraction is known to be true, and there is nothing. Nor is there for a chance of 0 or 1.
 * @param {Odds} odds
 * @param {Mode} mode
 * @param {Result} result
 * @param {number} [together] How many fractions are shown at once.
 */
export function fractionView(odds, mode, result, together = 1) {
  const { value, unresolved } = chanceAt(odds, mode, result);
  if (unresolved || estimateOf(odds) || value === 0 || value === 1) return nothing;
  const known = written.get(odds) ?? new Map();
  written.set(odds, known);
  const key = `${mode} ${resultKey(result)}`;
  const write = () => known.set(key, fractionText(odds.fraction(METHODS[mode], result)));
  const quick = hasShortFractions(odds) && (mode === 'exactly' || together * odds.results.length <= MOST_ADDITIONS);
  if (quick && !known.has(key)) write();
  const reveal = (/** @type {Event} */ event) => {
    write();
    /** @type {HTMLElement} */ (event.currentTarget).parentElement?.focus();
  };
  const text = known.get(key);
  const [numerator, denominator] = text?.split('/') ?? [];
  return html`<span class=${text?.length > ONE_LINE ? 'fraction long' : 'fraction'} tabindex="-1"
    >${text ? html`${numerator}/<wbr />${denominator}` : button('fraction', reveal, { kind: 'link', label: 'Show the exact fraction' })}</span>`;
}

/**
 * A table's cell: the percentage, with the fraction under it.
 * @param {Odds} odds
 * @param {Mode} mode
 * @param {Result} result
 * @param {number} together
 */
export const chanceCell = (odds, mode, result, together) =>
  html`<span class="percent">${chanceText(chanceAt(odds, mode, result))}</span> ${fractionView(odds, mode, result, together)}`;

/**
 * "1 in 7.2" helps to picture a small chance. Of a large one it would say "1 in 1.01", or round to "1 in 1".
 * @param {Chance} chance
 */
export const oneInText = (chance) => (chance.value > 0.5 || chance.margin !== undefined ? '' : chanceOneIn(chance));

/**
 * A chance in all three forms, such as "13.89% · 1 in 7.2 · 5/36".
 * @param {Odds} odds
 * @param {Mode} mode
 * @param {Result} result
 */
export function chanceLine(odds, mode, result) {
  const chance = chanceAt(odds, mode, result);
  const others = [oneInText(chance) || nothing, fractionView(odds, mode, result)].filter((form) => form !== nothing);
  return html`<b>${chanceText(chance)}</b>${others.map((form) => html` · ${form}`)}`;
}

/**
 * A chance as a screen reader says it.
 * @param {Chance} chance
 */
export const spokenChance = (chance) => [chanceText(chance), oneInText(chance)].filter(Boolean).join(', ');

/**
 * One result's chance under each formula.
 * @param {string} heading
 * @param {ReadonlyArray<Shown>} shown
 * @param {Mode} mode
 * @param {Result} result
 */
export const readoutView = (heading, shown, mode, result) =>
  html`<p class="caption">${heading}</p>${shown.map((each) => html`<p>${labelView(each)} ${chanceLine(each.odds, mode, result)}</p>`)}`;
