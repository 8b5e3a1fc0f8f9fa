import { html } from 'lit';
import { button } from '../shared/controls.js';

/** @type {[game: string, examples: [name: string, formula: string][]][]} */
const EXAMPLES = [
  [
    'D&D 5e',
    [
      ['Ability scores', '6#4d6kh3'],
      ['Attack with advantage', '2d20kh1+5'],
      ['Great Weapon Fighting', '2d6ro<=2+3'],
      ['Fireball', '8d6[fire]'],
    ],
  ],
  [
    'Other games',
    [
      ['Savage Worlds', '{1d8!, 1d6!}kh1 # trait die and wild die'],
      ['Shadowrun', '12d6>=5 # hits'],
      ['World of Darkness', '7d10>=6f1 # ones cancel successes'],
      ['Fate', '4dF+2'],
      ['Call of Cthulhu', 'd% # roll your skill or under'],
      ['Legend of the Five Rings', '7d10!!kh3 # roll 7, keep 3'],
      ['Blades in the Dark', '3d6kh1 # 6 succeeds, 4 or 5 at a cost'],
      ['Ironsworn', 'a = 1d6+2; (a > 1d10) + (a > 1d10) # 2 is a strong hit, 1 a weak hit'],
      ['d66', '1d6*10+1d6 # tens and ones'],
    ],
  ],
];

/** @param {(formula: string) => void} onRoll */
export const examplesView = (onRoll) =>
  EXAMPLES.map(
    ([game, examples]) => html`<div class="stack tight" role="group" aria-label=${game}>
      <p class="caption">${game}</p>
      <div class="row">${examples.map(([name, formula]) => button(name, () => onRoll(formula)))}</div>
    </div>`,
  );
