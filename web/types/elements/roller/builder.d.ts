/**
 * @param {string} formula
 * @returns {Sum | undefined} Nothing if the formula is more than a plain sum.
 */
export function parseSum(formula: string): Sum | undefined;
/** @param {Sum} sum */
export function formatSum({ terms, modifier }: Sum): string;
/**
 * @param {Sum} sum
 * @param {number} sides
 * @returns {Sum}
 */
export function addDie(sum: Sum, sides: number): Sum;
/**
 * Sets how many of the last dice there are. None removes them.
 * @param {Sum} sum
 * @param {number} count
 * @returns {Sum}
 */
export function setCount(sum: Sum, count: number): Sum;
/**
 * Keeps or drops some of the last dice. An amount that would leave all or none takes the rule off.
 * @param {Sum} sum
 * @param {string} rule
 * @param {number} amount
 * @returns {Sum}
 */
export function setRule(sum: Sum, rule: string, amount: number): Sum;
/**
 * Gives the first single d20 advantage or disadvantage, or takes it away. Adds a d20 if there is none.
 * @param {Sum} sum
 * @param {'kh' | 'kl'} edge
 * @returns {Sum}
 */
export function toggleEdge(sum: Sum, edge: "kh" | "kl"): Sum;
export function edgeOf(sum: Sum): string | undefined;
/**
 * `rule` is kh, kl, dh or dl.
 */
export type Dice = {
    sign: string;
    count: number;
    sides: number;
    rule?: string;
    amount: number;
};
export type Sum = {
    terms: Dice[];
    modifier: number;
};
