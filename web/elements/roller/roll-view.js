import { css, html, nothing } from 'lit';
import { counted, decimal, faceText, shortened } from '../shared/format.js';
import { resultView } from '../shared/messages.js';
import { shapeView } from './shapes.js';

/** @import { Roll, RolledDie } from '../../lib/types.js' */

const MOST_DICE = 120;
const MOST_ROLLS = 12;
const MOST_TOTALS = 500;

export const rollStyles = css`
  .die { position: relative; display: block; width: 3.25em; height: 3.25em; }
  .die svg { display: block; width: 100%; height: 100%; font-weight: 700; stroke-linejoin: round; }
  .die .outline { fill: var(--_background); stroke: var(--_accent); stroke-width: 2; }
  .die .facets { fill: none; stroke: var(--_accent); stroke-opacity: 0.25; }
  .die text { fill: var(--_text); }
  .die .strike { stroke: var(--_error); stroke-width: 2; stroke-linecap: round; }
  .die.out .outline { fill: none; stroke: var(--_muted); stroke-width: 1.5; stroke-dasharray: 3 3; }
  .die.out text { fill: var(--_muted); }
  .badge { position: absolute; top: -3px; right: -5px; min-width: 1.5em; padding: 0 4px; border-radius: 1em; background: var(--_text); color: var(--_background); font-size: 0.7em; font-weight: 700; line-height: 1.5; }
  .thrown { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; }
  .thrown .die svg { animation: tumble 0.45s cubic-bezier(0.2, 0.7, 0.3, 1.1); }
  .thrown .die:nth-child(2n) svg { --_spin: 280deg; animation-duration: 0.55s; }
  @keyframes tumble { from { transform: translateY(-14px) rotate(var(--_spin, -320deg)) scale(0.5); } }
  @media (prefers-reduced-motion: reduce) { .thrown .die svg { animation: none; } }
  .rolls { display: grid; gap: 10px; width: 100%; }
  .rolls > li { display: grid; grid-template-columns: minmax(2.4em, auto) minmax(0, 1fr); gap: 10px; align-items: center; text-align: left; }
  .rolls .big { font-size: 1.75em; text-align: center; }
  .rolls .thrown { justify-content: start; font-size: 0.75em; }
`;

/**
 * What happened to a die, as a sign and in words.
 * @param {RolledDie} die
 * @returns {[sign: string, words: string][]}
 */
function marks(die) {
  /** @type {[boolean, string, string][]} */
  const all = [
    [die.dropped, '', 'dropped'],
    [die.rerolled, '↻', 'rerolled'],
    [die.exploded, '!', 'exploded'],
    [die.compounded, '+', 'added to the die before'],
    [die.counted > 0, '✓', 'a success'],
    [die.counted < 0, '✗', 'a failure'],
    [die.value !== die.face && die.kept, `=${die.value}`, `worth ${die.value}`],
  ];
  return all.filter(([applies]) => applies).map(([, sign, words]) => [sign, words]);
}

/**
 * @param {Roll} roll
 * @param {number} most
 */
function diceView({ dice, terms }, most) {
  const dieView = (/** @type {RolledDie} */ die) => {
    const { kind } = terms[die.term];
    const out = die.dropped || die.rerolled;
    const face = kind === 'fate' ? faceText({ name: 'dF' }, die.face) : String(die.face);
    const name = kind === 'fate' ? 'Fate die' : kind === 'custom' ? 'custom die' : `d${die.sides}`;
    const label = [`${name}: ${die.face}`, ...marks(die).map(([, words]) => words)].join(', ');
    const signs = marks(die)
      .map(([sign]) => sign)
      .join('');
    return html`<span class=${out ? 'die out' : 'die'} part="die" role="img" aria-label=${label} title=${label}>
      ${shapeView(kind === 'fate' ? 6 : die.sides, face, out)}${signs ? html`<span class="badge" aria-hidden="true">${signs}</span>` : nothing}
    </span>`;
  };
  return html`<div class="thrown">${dice.slice(0, most).map(dieView)}</div>
    ${dice.length > most ? html`<p class="hint">and ${counted(dice.length - most, 'more die', 'more dice')}</p>` : nothing}`;
}

/** @param {number} total */
export const totalText = (total) => decimal(total, 6);

/** @param {Roll} roll */
function detailView({ text, labels }) {
  const totals = labels.map(({ label, total }) => `${label}: ${totalText(total)}`).join(' · ');
  return html`${totals ? html`<p>${totals}</p>` : nothing}<p class="hint"><code>${shortened(text, 300)}</code></p>`;
}

/** @param {Roll[]} rolls */
export function rollsView(rolls) {
  const most = Math.floor(MOST_DICE / rolls.length);
  if (rolls.length === 1) {
    const [roll] = rolls;
    return html`${resultView(totalText(roll.total))}${diceView(roll, most)}${detailView(roll)}
      ${roll.comment ? html`<p>${shortened(roll.comment, 300)}</p>` : nothing}`;
  }
  if (rolls.length > MOST_ROLLS) {
    return html`<ol class="tokens thrown">${rolls.slice(0, MOST_TOTALS).map((roll) => html`<li part="result">${totalText(roll.total)}</li>`)}</ol>
      ${rolls.length > MOST_TOTALS ? html`<p class="hint">and ${counted(rolls.length - MOST_TOTALS, 'more roll')}</p>` : nothing}`;
  }
  return html`<ol class="rolls plain">
    ${rolls.map((roll) => html`<li>${resultView(totalText(roll.total))}<div>${diceView(roll, most)}${detailView(roll)}</div></li>`)}
  </ol>`;
}
