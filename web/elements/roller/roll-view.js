// What a roll, or a list of rolls, looks like: the result first, and then how it came about.

import { css, html, nothing } from 'lit';
import { radice } from '../../lib/api.js';
import { counted, shortened } from '../shared/format.js';
import { diceView } from './dice-view.js';
import { picksView } from './picks-view.js';
import { areLabelled, nameText, resultParts, spokenResult, sweepText, valueText } from './result-text.js';

/** @import { Roll } from '../../lib/types.js' */

const MOST_DICE = 120;
const MOST_FACTS = 24;
/** A roll's text that is longer than this is folded away, as it would crowd out the dice. */
const SHORT_TEXT = 90;
const MOST_TEXT = 2000;
/** A list of up to this many rolls is shown side by side. */
const MOST_COLUMNS = 3;
/** A longer list shows all its results first, and then the dice of up to this many rolls. */
const MOST_ROLLS = 12;
const MOST_RESULTS = 500;

export const rollStyles = css`
  /* A result of several parts wraps between them. */
  .big.parts { display: flex; flex-wrap: wrap; gap: 0 0.25em; align-items: baseline; justify-content: center; }
  .big small { font-size: 0.55em; font-weight: 600; letter-spacing: 0; }
  .big.phrase { font-size: 2em; }
  .big.sentence { font-size: 1.25em; letter-spacing: 0; line-height: 1.25; }
  .big.sentence small { font-size: 0.7em; }
  .facts { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 12px; font-size: 0.875em; }
  .working { font-size: 0.8125em; line-height: 1.3; }
  details.long-working { padding: 0; border: 0; }
  .long-working summary { justify-content: center; min-height: 24px; color: var(--_muted); font-size: 0.75em; }
  .long-working summary::after { width: 6px; height: 6px; }
  .side-by-side { display: flex; flex-wrap: wrap; justify-content: center; width: 100%; }
  .side-by-side > li { flex: 1 1 4.5em; display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; align-content: start; min-width: 0; padding-inline: 4px; }
  .side-by-side > li + li { border-left: 1px solid var(--_edge); }
  .side-by-side .big.phrase { font-size: 1.25em; }
  .results { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 14px; }
  .results .big { font-size: 1.75em; }
  .results .big:is(.phrase, .sentence) { font-size: 1em; }
  .each-roll { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 10px; }
  .each-roll > li { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 4px; align-items: center; }
  .each-roll > li > b { min-width: 1.4em; font-size: 0.8125em; text-align: right; }
`;

/**
 * @param {Roll} roll
 * @param {string} [caption] What tells it from the other rolls of its list.
 */
function headline(roll, caption = sweepText(roll)) {
  const all = resultParts(roll);
  // Beside a number that has a unit, a word is as small as the unit: in "3 hits, glitch" only the 3 is large.
  const hasUnit = all.some(({ unit }) => unit);
  const pieces = all.map(({ text, unit, isWord }, place) => {
    const comma = place < all.length - 1 ? ',' : '';
    const shown = shortened(text, 300);
    if (unit) return { large: shown, small: `\u00a0${shortened(unit, 40)}${comma}` };
    return isWord && hasUnit ? { large: '', small: shown + comma } : { large: shown + comma, small: '' };
  });
  const width = pieces.reduce((sum, { large, small }) => sum + large.length + small.length / 2 + 1, -1);
  const size = width <= 9 ? '' : width <= (hasUnit ? 32 : 20) ? 'phrase' : 'sentence';
  const parts = pieces.map(({ large, small }) => {
    const lesser = small ? html`<small>${small}</small>` : nothing;
    return large ? html`<span>${large}${lesser}</span> ` : html`${lesser} `;
  });
  return html`${caption ? html`<p class="caption">${shortened(caption, 40)}</p>` : nothing}<p class="big parts ${size}" part="result" translate="no">${parts}</p>`;
}

/**
 * The values of the formula's names, which say why the result is what it is, and the total of each label.
 * A name that is already shown, under its dice, in the result or as a sweep, is not shown twice.
 * @param {Roll} roll
 */
function factsView({ names, labels, terms, parts, values = {} }) {
  const shown = new Set([...terms.map((term) => term.name), ...parts, ...Object.keys(values)]);
  const facts = [
    ...Object.entries(names).flatMap(([name, value]) => (shown.has(name) ? [] : [[nameText(name), valueText(value)]])),
    ...labels.map(({ label, total }) => [label, valueText(total)]),
  ];
  if (facts.length === 0) return nothing;
  const factView = (/** @type {string[]} */ [name, value]) =>
    html`<li>${shortened(name, 60)}: <b>${shortened(value, 60)}</b></li>`;
  return html`<ul class="facts plain">${facts.slice(0, MOST_FACTS).map(factView)}</ul>`;
}

/**
 * The roll's line of text, with the dice that don't count struck out.
 * @param {Roll} roll
 */
function workingView(roll) {
  const { length } = roll.text;
  const pieces =
    length > MOST_TEXT
      ? shortened(roll.text, MOST_TEXT)
      : radice.tokens(roll).map(({ text, kept }) => (kept === false ? html`<s>${text}</s>` : text));
  const line = html`<p class="hint working"><code>${pieces}</code></p>`;
  return length <= SHORT_TEXT
    ? line
    : html`<details class="long-working"><summary>The working</summary>${line}</details>`;
}

/**
 * @param {Roll} roll
 * @param {number} share How many rolls share the stage.
 */
function rollView(roll, share) {
  const room = typeof roll.result === 'number' ? 5 : 3;
  const dice = roll.choices?.length
    ? picksView(roll)
    : diceView(roll, Math.floor(MOST_DICE / share), Math.floor(room / share));
  return html`${headline(roll)}${dice}${factsView(roll)}
    ${roll.comment ? html`<p>${shortened(roll.comment, 300)}</p>` : nothing}
    ${workingView(roll)}`;
}

/** @param {ReadonlyArray<Roll>} rolls */
export function rollsView(rolls) {
  const count = rolls.length;
  if (count === 1) return rollView(rolls[0], 1);
  if (count <= MOST_COLUMNS) {
    return html`<ol class="side-by-side plain">${rolls.map((roll) => html`<li>${rollView(roll, count)}</li>`)}</ol>`;
  }
  const diceOf = (/** @type {Roll} */ roll) =>
    html`<li><b>${shortened(spokenResult(roll), 40)}</b>${diceView(roll, Math.floor(MOST_DICE / count), 0)}${factsView(roll)}</li>`;
  const labelled = areLabelled(rolls);
  const comment = labelled && !rolls[0].values ? '' : rolls[0].comment;
  const resultOf = (/** @type {Roll} */ roll) =>
    html`<li>${headline(roll, labelled ? sweepText(roll) || roll.comment : '')}</li>`;
  const hasDice = rolls.some((roll) => roll.dice.length > 0);
  return html`<ol class="results plain">${rolls.slice(0, MOST_RESULTS).map(resultOf)}</ol>
    ${count > MOST_RESULTS ? html`<p class="hint">and ${counted(count - MOST_RESULTS, 'more roll')}</p>` : nothing}
    ${comment ? html`<p>${shortened(comment, 300)}</p>` : nothing}
    ${hasDice && count <= MOST_ROLLS ? html`<ol class="each-roll plain">${rolls.map(diceOf)}</ol>` : nothing}`;
}
