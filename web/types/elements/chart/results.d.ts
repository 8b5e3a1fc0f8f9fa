/** @import { Odds } from '../../lib/index.js' */
/** @import { Result } from '../../lib/types.js' */
/**
 * Words may have numbers among them, as in `if(d20=1, "fumble", d8)`.
 * @param {Odds} odds
 */
export function kindOf(odds: Odds): "words" | "numbers" | "tuples";
/**
 * @param {Result} result
 * @returns {string}
 */
export function resultText(result: Result): string;
import type { Odds } from '../../lib/index.js';
import type { Result } from '../../lib/types.js';
