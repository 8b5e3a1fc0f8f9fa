// An attack in one tap: the roll to hit, and the damage, whose dice are doubled on a critical. It is an ordinary formula,
// so it has odds, takes advantage, and can be rolled with real dice.

import { attempt, InputError } from '../shared/problem.js';
import { describe, withStandIns } from './request.js';

/** @import { Addend } from '../../lib/types.js' */
/** @import { Request } from './request.js' */

/**
 * The dice and the bonus are fields of their own, so that what is doubled never depends on what a variable holds today.
 * @typedef {object} Attack Each field is as it was typed.
 * @property {string} hit What is added to the d20.
 * @property {string} dice The damage dice.
 * @property {string} bonus The rest of the damage.
 * @property {string} critical The lowest face of the d20 that is a critical.
 * @property {string} armour The total that hits. If it is blank, the table decides.
 */

export const ATTACK_FIELDS = ['hit', 'dice', 'bonus', 'critical', 'armour'];

/** @type {Record<keyof Attack, string>} */
export const ATTACK_LABELS = {
  hit: 'Bonus to hit',
  dice: 'Damage dice',
  bonus: 'Damage bonus',
  critical: 'Critical on',
  armour: 'Armour class',
};

/**
 * What a button shows of an attack, such as "+5, 1d8+3".
 * @param {Attack} attack
 */
export function attackLine({ hit, dice, bonus }) {
  const signed = (/** @type {string} */ text) => (/^[^+−-]/.test(text.trim()) ? `+${text.trim()}` : text.trim());
  return [signed(hit), dice.trim() + signed(bonus)].filter(Boolean).join(', ');
}

/**
 * What one field adds up.
 * @param {Request} request It has the character's variables.
 * @param {Attack} attack
 * @param {keyof Attack} field
 * @returns {Addend[]}
 */
function addendsOf(request, attack, field) {
  const formula = attack[field].trim();
  if (formula === '') return [];
  const { value, problem } = attempt(() => describe(withStandIns({ ...request, formula })));
  if (problem) throw new InputError(`${ATTACK_LABELS[field]}: ${problem.message}`);
  // Words that the engine takes for a comment would otherwise be dropped in silence.
  if (value.comment)
    throw new InputError(
      `${ATTACK_LABELS[field]}: leave out “${value.comment}”, or put it in square brackets as a label.`,
    );
  if (!value.sum)
    throw new InputError(
      `${ATTACK_LABELS[field]} must be a sum, such as ${field === 'dice' ? '1d8 + 2d6' : '@str + 2'}.`,
    );
  return value.sum;
}

/** @param {ReadonlyArray<Pick<Addend, 'sign' | 'text'>>} addends */
const sumText = (addends) =>
  addends
    .map(({ sign, text }) => ` ${sign} ${text}`)
    .join('')
    .replace(/^ (\+ )?/, '');

/**
 * The parts of an attack as formulas. It throws if a field can't be read.
 * @param {Request} request It has the character's variables.
 * @param {Attack} attack
 */
export function attackParts(request, attack) {
  const [hit, damage, bonus, armour] = /** @type {const} */ (['hit', 'dice', 'bonus', 'armour']).map((field) =>
    addendsOf(request, attack, field),
  );
  // People write the whole roll, as their sheet does: `1d20+5` to hit, and `1d8+3` for the damage.
  const d20 = hit.find(({ sign, sides, count, keep }) => sign === '+' && sides === 20 && (keep?.amount ?? count) === 1);
  const dice = damage.filter(({ number }) => number === undefined);
  const flat = [...damage.filter(({ number }) => number !== undefined), ...bonus];
  const stray = dice.find(({ hasDice }) => !hasDice);
  if (stray)
    throw new InputError(
      `“${stray.text}” has no dice, and would be doubled with them. Move it to “${ATTACK_LABELS.bonus}”.`,
    );
  if (dice.length + flat.length === 0) throw new InputError('Enter the damage dice, such as 1d8.');
  return {
    natural: d20?.text ?? '1d20',
    toHit: sumText([{ sign: '+', text: 'attack' }, ...hit.filter((addend) => addend !== d20)]),
    damage: sumText([...dice, ...flat]),
    doubled: sumText([...dice, ...dice, ...flat]),
    armour: sumText(armour),
  };
}

/**
 * As in D&D 5e, a critical always hits, a natural 1 always misses, and damage is never less than none.
 * @param {ReturnType<typeof attackParts>} parts
 * @param {string} critical
 */
export function attackFormula({ natural, toHit, damage, doubled, armour }, critical) {
  const misses = armour ? `attack = 1 or to_hit < ${armour}` : 'attack = 1';
  return `attack = ${natural};
to_hit = ${toHit};
outcome = if(attack >= ${critical}, "critical hit", ${misses}, "miss", "${armour ? 'hit' : ''}");
damage = if(outcome = "miss", 0, outcome = "critical hit", max(${doubled}, 0), max(${damage}, 0));
(to_hit, damage, outcome)`;
}
