// A series is one formula's odds, with the name and the colour by which the view shows them.

import { html } from 'lit';
import { valuesText } from '../../lib/results.js';
import { mostlyUnresolved } from '../chart/chances.js';
import { swatchView } from '../chart/drawing.js';
import { shortened } from '../shared/format.js';
import { badgeView } from './estimates.js';

/** @import { Odds } from '../../lib/index.js' */

/**
 * @typedef {object} Label
 * @property {string} formula As its dialect writes it.
 * @property {string} title From the formula's comment. Empty if it has none.
 * @property {number} color
 * @property {boolean} [estimated]
 * @property {boolean} [message] It is a roll of a message.
 * @property {boolean} [program] It is an output of a program, so `formula` can't be rolled alone.
 */

/**
 * @typedef {Label & { all: Odds[], source?: Odds[] }} Series `all` has its odds at each value of its sweeps, or just one
 *   if it has none. Where a program's loop is shown as a sweep, `source` has the outputs as the engine gave them.
 */
/** @typedef {Label & { odds: Odds }} Shown A series at the chosen values of its sweeps. */

/** @param {Label} label */
const bareName = ({ title, formula }, most = 60) => shortened(title || formula, most);

/**
 * A name as plain text, which says if its odds are estimated.
 * @param {Label} label
 */
export const nameOf = (label, most = 60) => `${bareName(label, most)}${label.estimated ? ' (estimate)' : ''}`;

/** @param {Label} label */
export function labelView(label) {
  const name = label.title ? html`${bareName(label, 120)}` : html`<code>${bareName(label)}</code>`;
  return html`<span class=${label.title ? 'name titled' : 'name'} title=${shortened(label.formula, 200)}>${swatchView(label.color)}${badgeView(label)}${name}</span>`;
}

/**
 * Names without the first and last words that they all share, for an axis. "Attack with 2 dice" and "Attack with 3 dice"
 * become "2" and "3".
 * @param {ReadonlyArray<string>} names
 */
export function distinctParts(names) {
  let all = names.map((name) => name.split(' '));
  const shared = (/** @type {(words: string[]) => string} */ wordOf) =>
    all.length > 1 && all.every((words) => words.length > 1 && wordOf(words) === wordOf(all[0]));
  while (shared((words) => words[0])) all = all.map((words) => words.slice(1));
  while (shared((words) => words[words.length - 1])) all = all.map((words) => words.slice(0, -1));
  return all.map((words) => words.join(' '));
}

/**
 * What a part of a tuple is called.
 * @param {Odds} odds
 * @param {number} place
 */
export const partName = (odds, place) => odds.parts[place].name ?? `part ${place + 1}`;

/**
 * Every distribution on its own: a sweep gives one for each of its values.
 * @param {ReadonlyArray<Series>} series
 * @returns {Shown[]}
 */
export const outputsOf = (series) =>
  series.flatMap(({ all, source, ...label }) =>
    all.map((odds) => {
      if (!odds.values) return { ...label, odds };
      const where = series.length === 1 && !label.title ? '' : ` · ${bareName(label, 40)}`;
      return { ...label, title: source ? odds.comment : `${valuesText(odds.values)}${where}`, odds };
    }),
  );

/**
 * Those that are resolved enough to have a chart and statistics.
 * @param {ReadonlyArray<Shown>} shown
 */
export const soundOf = (shown) => shown.filter(({ odds }) => !mostlyUnresolved(odds));
