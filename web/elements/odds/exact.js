import { fractionText } from '../shared/format.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from '../chart/chances.js' */

const SHORT = 10n ** 30n;
const METHODS = /** @type {const} */ ({ exactly: 'exactly', 'at-least': 'atLeast', 'at-most': 'atMost' });

/**
 * Long fractions are slow to reduce and to write out, so they are shown only when asked for.
 * @param {Odds} odds
 */
export const hasShortFractions = (odds) => odds.denominator < SHORT;

/**
 * @param {Odds} odds
 * @param {Mode} mode
 * @param {number} outcome
 */
export const exactChance = (odds, mode, outcome) => fractionText(odds.fraction(METHODS[mode], outcome));
