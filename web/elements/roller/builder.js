// What the dice buttons do to a formula. They edit plain sums, which the engine reads for them.

import { radice } from '../../lib/api.js';
import { attempt } from '../shared/problem.js';
import { optionsOf, withComment, withStandIns } from './request.js';

/** @import { Dialect } from '../../lib/types.js' */
/** @import { Request } from './request.js' */

/** @typedef {{ rule: 'kh' | 'kl' | 'dh' | 'dl', amount: number }} Keep */
/** @typedef {{ sign: string, count: number, sides: number, keep?: Keep, label?: string }} Dice */
/** @typedef {{ sign: string, text: string, sides?: undefined }} Other Such as `@str`, which is written back as it is. */
/** @typedef {{ addends: (Dice | Other)[], modifier: number, comment: string }} Sum */

/** @type {Sum} */
export const EMPTY = { addends: [], modifier: 0, comment: '' };

/**
 * @param {Sum} sum
 * @param {Dialect} dialect
 */
export function formatSum({ addends, modifier, comment }, dialect) {
  // Avrae drops dice with `p`.
  const keepText = (/** @type {Keep} */ { rule, amount }) =>
    `${dialect === 'avrae' ? rule.replace('d', 'p') : rule}${amount}`;
  const texts = addends.map((addend) => {
    if (addend.sides === undefined) return `${addend.sign}${addend.text}`;
    const { sign, count, sides, keep, label } = addend;
    return `${sign}${count}d${sides}${keep ? keepText(keep) : ''}${label ? `[${label}]` : ''}`;
  });
  const formula = `${texts.join('')}${modifier > 0 ? '+' : ''}${modifier || ''}`.replace(/^\+/, '');
  return formula && withComment(formula, comment);
}

/**
 * @param {Request} request
 * @returns {Sum | undefined} Nothing if the formula is more than a plain sum, or can't be read.
 */
export function readSum(request) {
  if (request.formula.trim() === '') return EMPTY;
  return attempt(() => {
    const options = optionsOf(withStandIns(request));
    const { sum, comment, formulas } = radice.describe(request.formula, options);
    if (!sum) return undefined;
    const addends = sum.map(({ sign, text, label, count, sides, keep }) =>
      count === undefined || sides === undefined ? { sign, text } : { sign, count, sides, keep, label },
    );
    // Writing the addends back must not change the meaning, as it would for `@attack adv`.
    const rewritten = formatSum({ ...EMPTY, addends }, request.dialect);
    if (radice.describe(rewritten, options).formulas[0] !== formulas[0]) return undefined;
    const constants = sum.map(({ sign, number, label }) =>
      number === undefined || label ? undefined : Number(`${sign}1`) * number,
    );
    const modifier = constants.reduce((/** @type {number} */ total, constant) => total + (constant ?? 0), 0);
    if (!Number.isSafeInteger(modifier)) return undefined;
    return { addends: addends.filter((_, place) => constants[place] === undefined), modifier, comment };
  }).value;
}

/**
 * @param {Sum} sum
 * @param {Dice} old
 * @param {Dice[]} dice What takes its place, which may be nothing.
 * @returns {Sum}
 */
const replaced = (sum, old, ...dice) => ({
  ...sum,
  addends: sum.addends.flatMap((addend) => (addend === old ? dice : [addend])),
});

/** @param {Sum} sum */
const diceOf = (sum) => sum.addends.filter((addend) => addend.sides !== undefined);

/**
 * The dice that the steppers adjust: the last of the size that was pressed last, or else the last of all.
 * @param {Sum} sum
 * @param {number | undefined} sides
 * @returns {Dice | undefined}
 */
export function chosenDice(sum, sides) {
  const dice = diceOf(sum).reverse();
  return dice.find((each) => each.sides === sides) ?? dice[0];
}

/**
 * A d20 test: one die, or two that are ready for advantage, or any number of which one is kept.
 * @param {Dice} dice
 */
const isTest = ({ sign, sides, count, keep }) =>
  sign === '+' && sides === 20 && (keep ? keep.amount === 1 && keep.rule.startsWith('k') : count <= 2);

/**
 * `kh` with advantage, `kl` with disadvantage.
 * @param {Sum} sum
 */
export const edgeOf = (sum) => diceOf(sum).find(isTest)?.keep?.rule;

/**
 * Adds a die to those of its size. A d20 with advantage already has its dice, so the two buttons work in either order.
 * @param {Sum} sum
 * @param {number} sides
 * @returns {Sum}
 */
export function addDie(sum, sides) {
  if (sides === 20 && edgeOf(sum)) return sum;
  const alike = diceOf(sum)
    .reverse()
    .find((dice) => dice.sides === sides && dice.sign === '+' && !dice.label);
  if (alike) return setCount(sum, alike, alike.count + 1);
  return { ...sum, addends: [...sum.addends, { sign: '+', count: 1, sides }] };
}

/**
 * A count of none removes the dice.
 * @param {Sum} sum
 * @param {Dice} dice
 * @param {number} count
 */
export const setCount = (sum, dice, count) =>
  count < 1
    ? replaced(sum, dice)
    : replaced(sum, dice, { ...dice, count, keep: dice.keep && dice.keep.amount < count ? dice.keep : undefined });

/**
 * Keeps or drops some of the dice. An amount that would leave all or none takes the rule off.
 * @param {Sum} sum
 * @param {Dice} dice
 * @param {Keep} keep
 */
export const setKeep = (sum, dice, keep) =>
  replaced(sum, dice, { ...dice, keep: keep.amount > 0 && keep.amount < dice.count ? keep : undefined });

/**
 * Gives the d20 test advantage or disadvantage, or takes it away. Adds a test if there is none.
 * @param {Sum} sum
 * @param {'kh' | 'kl'} rule
 * @returns {Sum}
 */
export function toggleEdge(sum, rule) {
  const old = diceOf(sum).find(isTest);
  const keep = edgeOf(sum) === rule ? undefined : { rule, amount: 1 };
  const test = { ...old, sign: '+', sides: 20, count: keep ? 2 : 1, keep };
  return old ? replaced(sum, old, test) : { ...sum, addends: [test, ...sum.addends] };
}
