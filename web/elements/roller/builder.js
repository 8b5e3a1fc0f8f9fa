// The buttons edit a formula as text. They understand only the plain sums that they can write themselves.

/** @typedef {{ sign: string, count: number, sides: number, rule?: string, amount: number }} Dice `rule` is kh, kl, dh or dl. */
/** @typedef {{ terms: Dice[], modifier: number }} Sum */

const TERM = /^([+-]?)(?:(\d{0,5})d(\d{1,9})(?:(kh|kl|dh|dl)(\d{0,5}))?|(\d{1,9}))$/;

/**
 * @param {string} formula
 * @returns {Sum | undefined} Nothing if the formula is more than a plain sum.
 */
export function parseSum(formula) {
  /** @type {Sum} */
  const sum = { terms: [], modifier: 0 };
  const text = formula
    .trim()
    .toLowerCase()
    .replace(/\s*([+-])\s*/g, '$1');
  for (const part of text === '' ? [] : text.split(/(?=[+-])/)) {
    const match = TERM.exec(part);
    if (!match) return undefined;
    const [, sign, count, sides, rule, amount, constant] = match;
    if (constant) sum.modifier += Number(sign + constant);
    else
      sum.terms.push({
        sign: sign || '+',
        count: Number(count || 1),
        sides: Number(sides),
        rule,
        amount: Number(amount || 1),
      });
  }
  return sum;
}

/** @param {Sum} sum */
export function formatSum({ terms, modifier }) {
  const dice = terms.map(
    ({ sign, count, sides, rule, amount }) => `${sign}${count}d${sides}${rule ? rule + amount : ''}`,
  );
  return `${dice.join('')}${modifier > 0 ? '+' : ''}${modifier || ''}`.replace(/^\+/, '');
}

/**
 * @param {Sum} sum
 * @param {number} sides
 * @returns {Sum}
 */
export function addDie(sum, sides) {
  const last = sum.terms.at(-1);
  if (last?.sides === sides && last.sign === '+') return setCount(sum, last.count + 1);
  return { ...sum, terms: [...sum.terms, { sign: '+', count: 1, sides, amount: 0 }] };
}

/**
 * Sets how many of the last dice there are. None removes them.
 * @param {Sum} sum
 * @param {number} count
 * @returns {Sum}
 */
export function setCount(sum, count) {
  const last = sum.terms[sum.terms.length - 1];
  if (count < 1) return { ...sum, terms: sum.terms.slice(0, -1) };
  return { ...sum, terms: sum.terms.with(-1, { ...last, count, rule: last.amount < count ? last.rule : undefined }) };
}

/**
 * Keeps or drops some of the last dice. An amount that would leave all or none takes the rule off.
 * @param {Sum} sum
 * @param {string} rule
 * @param {number} amount
 * @returns {Sum}
 */
export function setRule(sum, rule, amount) {
  const last = sum.terms[sum.terms.length - 1];
  return {
    ...sum,
    terms: sum.terms.with(-1, { ...last, amount, rule: amount > 0 && amount < last.count ? rule : undefined }),
  };
}

/** @param {Dice} dice */
const isCheck = ({ sign, sides, count, rule, amount }) =>
  sign === '+' && sides === 20 && (count === 1 || (count === 2 && amount === 1 && Boolean(rule?.startsWith('k'))));

/**
 * `kh` with advantage, `kl` with disadvantage.
 * @param {Sum} sum
 */
export const edgeOf = (sum) => sum.terms.find(isCheck)?.rule;

/**
 * Gives the first single d20 advantage or disadvantage, or takes it away. Adds a d20 if there is none.
 * @param {Sum} sum
 * @param {'kh' | 'kl'} edge
 * @returns {Sum}
 */
export function toggleEdge(sum, edge) {
  const rule = edgeOf(sum) === edge ? undefined : edge;
  const check = { sign: '+', sides: 20, count: rule ? 2 : 1, rule, amount: 1 };
  const place = sum.terms.findIndex(isCheck);
  return { ...sum, terms: place < 0 ? [check, ...sum.terms] : sum.terms.with(place, check) };
}
