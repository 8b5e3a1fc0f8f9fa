// No figure is written here: each comes from the engine.

import { html } from 'lit';
import { stepsView } from '../../elements/converter/working.js';
import { decimal, grouped, percent } from '../../elements/shared/format.js';
import { formatLink } from '../../elements/shared/link.js';
import { tableView } from '../../elements/shared/messages.js';

/** @import { Engine } from '../../elements/shared/element.js' */
/** @import { Odds } from '../../lib/index.js' */

/**
 * @typedef {object} Tools
 * @property {Engine} radice
 * @property {(formula: string) => Odds} odds
 * @property {(caption: string, ...formulas: string[]) => unknown} figure
 */

/** @param {Tools} tools */
export function conversion({ radice, odds }) {
  const rolls = [2, 1, 5, 6];
  const converter = radice.converter({ method: 'classic' });
  converter.addAll(6, rolls);
  const { value, range } = converter;
  const steps = [1, 2, 3].flatMap(() => {
    converter.draw(10);
    return converter.lastStep ?? [];
  });
  const pair = radice.combine({ dice: [6, 6], faces: [1, 1] });
  const wrapped = odds('((1d6-1)*6 + 1d6-1) % 20 + 1');
  const { meanRolls = 0 } = radice.efficiency({ from: 6, to: 20, count: 1 });
  return html`<h2>How conversion works</h2>
    <p>
      Rolls, each less one, are the digits of a number. The d6 rolls ${rolls.join(', ')} make ${grouped(value)}, one of
      ${grouped(range)} equally likely values. That is the pool. To draw a d10, set aside the few values that ten can’t share
      evenly, split the rest into ten equal parts, and see which part holds yours. Its place in that part is still random,
      so it stays for the next draw.
    </p>
    ${stepsView(steps, 1)}
    <p>
      <b>Why a draw can be rejected.</b> Two d6 have ${pair.range} outcomes, which twenty faces can’t share evenly. Wrap the
      extra ones round, and a 1 comes up in ${percent(wrapped.exactly(1))} of rolls but a 20 in ${percent(wrapped.exactly(20))}.
      So Radice rejects them, keeps the randomness that they still hold, and asks for another throw. A d20 then takes
      ${decimal(meanRolls)} throws on average, and is exactly fair.
    </p>`;
}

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
export function dice({ odds }) {
  const rows = DICE.map(([sides]) => {
    const { outcomes, mean, variance, standardDeviation } = odds(`1d${sides}`);
    const figures = [mean, variance, standardDeviation].map((figure) => decimal(figure));
    return [`d${sides}`, `${outcomes[0]}–${outcomes.at(-1)}`, ...figures];
  });
  return html`<h2>The dice</h2>
    <div class="columns">
      <div class="words">${tableView(
        'Shapes and uses',
        ['Die', 'Solid', 'Usual use'],
        DICE.map(([sides, ...rest]) => [`d${sides}`, ...rest]),
      )}</div>
      ${tableView('Figures of each die', ['Die', 'Range', 'Mean', 'Variance', 'Std. dev.'], rows)}
    </div>`;
}

/** @param {Tools} tools */
export function sums({ odds, figure }) {
  const [two, four] = [odds('2d6'), odds('4d6')];
  return html`<h2>From flat to a bell</h2>
    <p>
      One die gives every face the same chance. Two make a triangle: ${two.mode} comes up in ${percent(two.exactly(two.mode))}
      of rolls, and ${two.outcomes[0]} in ${percent(two.probabilities[0])}. Each further die rounds it towards a bell, and makes
      the ends rarer: four dice give ${four.outcomes[0]} in only ${percent(four.probabilities[0])}.
    </p>
    <div class="cards">${figure('Flat', '1d20')}${figure('A triangle', '2d6')}${figure('A bell', '4d6')}</div>`;
}

/** @param {Tools} tools */
export function advantage({ odds, figure }) {
  const rows = [
    ['Advantage', '2d20kh1'],
    ['One d20', '1d20'],
    ['Disadvantage', '2d20kl1'],
  ].map(([name, formula]) => [name, decimal(odds(formula).mean, 3), percent(odds(formula).exactly(20))]);
  return html`<h2>Advantage and disadvantage</h2>
    <p>Roll two d20 and keep the higher, or the lower. The range stays the same, but the chances tilt.</p>
    <div class="cards">
      ${tableView('Advantage and disadvantage', ['Roll', 'Mean', 'Natural 20'], rows)}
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
export function comparisons({ radice, odds }) {
  const duel = radice.compare('2d6', '1d12');
  const mean = (/** @type {string} */ formula) => decimal(odds(formula).mean);
  const passes = (/** @type {string} */ formula) => percent(odds(formula).atLeast(15));
  return html`<h2>Three comparisons</h2>
    <p>Each opens in Odds.</p>
    <div class="cards">
      ${card(
        '2d6 against 1d12',
        `The means are ${mean('2d6')} and ${mean('1d12')}. The pair wins ${percent(duel.greater)} of the time, and loses ${percent(duel.less)}.`,
        { formula: '2d6\n1d12' },
      )}
      ${card('4d6, drop the lowest', `The mean is ${mean('4d6dl1')}, where plain 3d6 gives ${mean('3d6')}.`, { formula: '4d6dl1\n3d6' })}
      ${card(
        'Advantage against a flat +3',
        `A +2 check at DC 15 passes ${passes('2d20kh1+2')} of the time with advantage, and ${passes('1d20+2+3')} with +3.`,
        { formula: '2d20kh1+2\n1d20+2+3', mode: 'at-least', target: '15' },
      )}
    </div>`;
}

const NOTATION = ['3d6+2', '4d6kh3', '1d20 adv', '2d6ro<=2', '3d6!', '10d10>=8', '(2d6)>=7', '4dF', '6#4d6dl1'];

/** @param {Tools} tools */
export function notation({ radice }) {
  const entry = (/** @type {string} */ formula) =>
    html`<li><a class="card" href=${formatLink('roll', { formula })}><b><code>${formula}</code></b>
      <span class="hint">${radice.describe(formula).reading}</span></a></li>`;
  return html`<h2>The notation</h2>
    <p>Radice says back in words what it takes a formula to mean. Choose one to open it in Roll.</p>
    <ul class="cards plain">${NOTATION.map(entry)}</ul>`;
}

/** @param {Tools} tools */
export function randomness({ odds, figure }) {
  const formula = '(1d256-1)%100+1';
  const remainder = odds(formula);
  return html`<h2>Why digital rolls are fair</h2>
    <p>
      They start from <code>crypto.getRandomValues</code>, the generator that your browser uses for keys. The usual shortcut
      takes a remainder, and is biased. A byte has ${remainder.denominator} values, so as a d100 it gives each face up to
      ${remainder.modes.at(-1)} a chance of ${percent(remainder.exactly(1))}, and each of the rest
      ${percent(remainder.exactly(100))}. Radice rejects the values that are left over and takes fresh bytes, so every face has
      exactly ${percent(odds('1d100').exactly(1))}.
    </p>
    ${figure('A d100 from the remainder of a byte', formula)}`;
}
