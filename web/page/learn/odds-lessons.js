// The lessons on dice, their odds and their notation. Every computed figure comes from the engine.

import { html } from 'lit';
import { decimal, percent } from '../../elements/shared/format.js';
import { formatLink } from '../../elements/shared/link.js';
import { tableView } from '../../elements/shared/messages.js';
import { radice } from '../../lib/api.js';

/** @import { Lesson, Tools } from './learn.js' */

/** @type {[sides: number, solid: string, use: string][]} */
const DICE = [
  [4, 'Tetrahedron', 'Daggers, small spells'],
  [6, 'Cube', 'Board games, dice pools'],
  [8, 'Octahedron', 'Swords, hit points'],
  [10, 'Pentagonal trapezohedron', 'Digits, dice pools'],
  [12, 'Dodecahedron', 'Great axes'],
  [20, 'Icosahedron', 'Attacks, checks, saves'],
  [100, 'Two d10, tens and ones', 'Percentages, tables'],
];

/** @param {Tools} tools */
function dice({ odds }) {
  const rows = DICE.map(([sides]) => {
    const { mean, variance, standardDeviation } = odds(`1d${sides}`);
    const figures = [mean, variance, standardDeviation].map((figure) => decimal(figure));
    return [`d${sides}`, `1–${sides}`, ...figures];
  });
  return html`<p>
      The <dfn>mean</dfn> is the average of very many rolls. The <dfn>variance</dfn> says how widely they spread: it is the
      average of the squared distance from the mean. Its square root, the <dfn>standard deviation</dfn>, is a typical
      distance from the mean.
    </p>
    <div class="columns">
      <div class="words">${tableView(
        'Shapes and uses',
        ['Die', 'Solid', 'Usual use'],
        DICE.map(([sides, ...rest]) => [`d${sides}`, ...rest]),
      )}</div>
      ${tableView('Figures of each die', ['Die', 'Faces', 'Mean', 'Variance', 'Standard deviation'], rows)}
    </div>`;
}

/** @param {Tools} tools */
function sums({ odds, figure }) {
  const [two, four] = [odds('2d6'), odds('4d6')];
  return html`<p>
      <dfn>2d6</dfn> means “roll two d6 and add them”, and each bar below is the chance of one total. One die gives every face the same chance. Two make a triangle: ${two.mode} comes up in ${percent(two.exactly(two.mode))}
      of rolls, and ${two.outcomes[0]} in ${percent(two.probabilities[0])}. Each further die rounds it towards a bell, and makes
      the ends rarer: four dice give ${four.outcomes[0]} in only ${percent(four.probabilities[0])}.
    </p>
    <div class="cards">${figure('Flat', '1d20')}${figure('A triangle', '2d6')}${figure('A bell', '4d6')}</div>`;
}

/** @param {Tools} tools */
function advantage({ odds, figure }) {
  const rows = [
    ['Advantage', '2d20kh1'],
    ['One d20', '1d20'],
    ['Disadvantage', '2d20kl1'],
  ].map(([name, formula]) => [name, decimal(odds(formula).mean, 3), percent(odds(formula).exactly(20))]);
  return html`<p>
      With <dfn>advantage</dfn> you roll two d20 and keep the higher, written <code>2d20kh1</code>. With
      <dfn>disadvantage</dfn> you keep the lower, <code>2d20kl1</code>. The same totals are possible, but their chances tilt.
    </p>
    <div class="cards">
      ${tableView('Advantage and disadvantage', ['Roll', 'Mean', 'Chance of 20'], rows)}
      ${figure('Advantage beside disadvantage', '2d20kh1', '2d20kl1')}
    </div>`;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Record<string, string>} settings
 */
const card = (title, text, settings) =>
  html`<a class="card" href=${formatLink('odds', settings)}><b>${title}</b><span>${text}</span></a>`;

/** @param {Tools} tools */
function comparisons({ odds }) {
  const duel = radice.compare('2d6', '1d12');
  const mean = (/** @type {string} */ formula) => decimal(odds(formula).mean);
  const passes = (/** @type {string} */ formula) => percent(odds(formula).atLeast(15));
  return html`<p>Each opens in Odds.</p>
    <div class="cards">
      ${card(
        '2d6 against 1d12',
        `The means are ${mean('2d6')} and ${mean('1d12')}. The pair wins ${percent(duel.greater)} of the time, and loses ${percent(duel.less)}.`,
        { formula: '2d6\n1d12' },
      )}
      ${card('4d6, drop the lowest', `The mean is ${mean('4d6dl1')}, where plain 3d6 gives ${mean('3d6')}.`, { formula: '4d6dl1\n3d6' })}
      ${card(
        'Advantage against a flat +3',
        `A d20 plus 2 reaches 15 in ${passes('2d20kh1+2')} of rolls with advantage, and in ${passes('1d20+2+3')} with 3 more added instead.`,
        { formula: '2d20kh1+2\n1d20+2+3', mode: 'at-least', target: '15' },
      )}
    </div>`;
}

const NOTATION = ['3d6+2', '4d6kh3', '1d20 adv', '2d6ro<=2', '3d6!', '10d10>=8', '(2d6)>=7', '4dF', '6#4d6dl1'];

function notation() {
  const entry = (/** @type {string} */ formula) =>
    html`<li><a class="card" href=${formatLink('roll', { formula })}><b><code>${formula}</code></b>
      <span class="hint">${radice.describe(formula).reading}</span></a></li>`;
  return html`<p>
      A <dfn>formula</dfn> says which dice to roll, and what to do with them. Radice says back in words what it takes each
      to mean. Choose one to open it in Roll.
    </p>
    <ul class="cards plain">${NOTATION.map(entry)}</ul>`;
}

/** @param {Tools} tools */
function randomness({ odds, figure }) {
  const formula = '(1d256-1)%100+1';
  const remainder = odds(formula);
  return html`<p>
      They start from the generator that your browser uses for its secret keys. It gives <dfn>bytes</dfn>: numbers with
      ${remainder.denominator} equally likely values. The usual shortcut to a d100 divides a byte by 100 and takes the
      remainder. That is biased: it gives each face up to ${Math.max(...remainder.modes)} a chance of
      ${percent(remainder.exactly(1))}, and each of the rest ${percent(remainder.exactly(100))}. Radice rejects the extra
      values and takes fresh bytes, so every face has exactly ${percent(odds('1d100').exactly(1))}.
    </p>
    ${figure('A d100 from the remainder of a byte', formula)}`;
}

/** @type {Record<string, Lesson>} */
export const ODDS_LESSONS = {
  dice: { title: 'The dice', view: dice },
  sums: { title: 'From flat to a bell', view: sums },
  advantage: { title: 'Advantage and disadvantage', view: advantage },
  comparisons: { title: 'Three comparisons', view: comparisons },
  notation: { title: 'The notation', view: notation },
  digital: { title: 'Why digital rolls are fair', view: randomness },
};
