import { html, nothing } from 'lit';
import { chanceOf } from '../chart/chances.js';
import { counted, decimal, fractionText, oneIn, percent, shortened } from '../shared/format.js';
import { figuresView, noteView, problemView, tableView } from '../shared/messages.js';
import { hasShortFractions } from './exact.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Duel } from './study.js' */

/**
 * @param {Odds} odds
 * @param {number} index
 */
export const nameView = (odds, index) =>
  html`<span class="swatch series-${index}"></span><code>${shortened(odds.formula, 40)}</code>`;

/** @param {number} outcome */
export const outcomeText = (outcome) => decimal(outcome, 6);

/** @type {[string, (odds: Odds) => string][]} */
const MAIN = [
  ['Mean', (odds) => decimal(odds.mean)],
  ['Std. deviation', (odds) => decimal(odds.standardDeviation)],
  ['Variance', (odds) => decimal(odds.variance)],
  ['Median', (odds) => outcomeText(odds.median)],
  [
    'Mode',
    ({ modes, mode }) =>
      modes.length > 2 ? `${decimal(modes.length)} tied` : modes.map(outcomeText).join(', ') || outcomeText(mode),
  ],
  ['Range', rangeText],
];

/** @param {Odds} odds */
function rangeText({ outcomes, unresolved }) {
  return `${outcomeText(outcomes[0])} to ${outcomeText(outcomes[outcomes.length - 1])}${unresolved > 0n ? '*' : ''}`;
}

/** @param {Odds[]} all */
export function statisticsView(all) {
  const unresolved = all.map(
    (odds) =>
      odds.unresolved > 0n &&
      noteView(html`* <code>${shortened(odds.formula, 40)}</code> can go further. Rolls in which a die explodes more than
        ${counted(odds.depth ?? 0, 'time')} are left unresolved: ${percent(odds.unresolvedChance || Number.MIN_VALUE)} of all rolls, which no figure here includes.`),
  );
  const figures =
    all.length === 1
      ? figuresView(MAIN.map(([name, text]) => [name, text(all[0])]))
      : tableView(
          'Statistics',
          ['Formula', ...all.map(nameView)],
          MAIN.map(([name, text]) => [name, ...all.map(text)]),
        );
  return html`${figures}${unresolved.filter(Boolean)}`;
}

/** @param {Odds[]} all */
export function percentilesView(all) {
  const rows = Object.keys(all[0].percentiles).map((rank) => [
    `${rank}%`,
    ...all.map((odds) => outcomeText(odds.percentiles[Number(rank)])),
  ]);
  const exact = (/** @type {Odds} */ odds, /** @type {number} */ index) =>
    hasShortFractions(odds)
      ? html`<p class="hint">${nameView(odds, index)}: the mean is exactly ${fractionText(odds.exactMean)}, and the variance
          ${fractionText(odds.exactVariance)}.</p>`
      : nothing;
  return html`${tableView('Percentiles', ['Percentile', ...all.map(nameView)], rows)}${all.map(exact)}`;
}

/**
 * @param {Odds[]} all
 * @param {number} target
 */
export function targetView(all, target) {
  const rows = all.map((odds, index) => {
    const chance = chanceOf(odds, 'at-least', target);
    return [
      nameView(odds, index),
      html`<b>${percent(chance)}</b> <br /><span class="hint">${oneIn(chance)}</span>`,
      percent(chanceOf(odds, 'at-most', target)),
    ];
  });
  return tableView('The chance to meet the target', ['Formula', `${target} or more`, `${target} or less`], rows);
}

/**
 * @param {Odds[]} all
 * @param {Duel[]} duels
 */
export function duelsView(all, duels) {
  return duels.map(({ first, second, answer: { value, problem } }) => {
    const [left, right] = [nameView(first, all.indexOf(first)), nameView(second, all.lastIndexOf(second))];
    const outcome = value
      ? figuresView([
          ['Beats it', percent(value.greater)],
          ['Ties', percent(value.equal)],
          ['Loses', percent(value.less)],
          ...(value.unresolved < 5e-5 ? [] : [/** @type {const} */ (['Unresolved', percent(value.unresolved)])]),
        ])
      : problemView(problem);
    return html`<div class="stack tight duel"><p>${left} against ${right}</p>${outcome}</div>`;
  });
}
