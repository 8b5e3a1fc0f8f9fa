/**
 * What has happened since the player last had a say: the dice, and any pick that had no alternative.
 * @param {Played} played A roll that is at a choice.
 * @param {boolean} withLatest False where the choice itself shows the dice of the latest throw.
 */
export function newsView(played: Played, withLatest: boolean): import("lit-html").TemplateResult<1> | typeof nothing;
/**
 * A finished roll's throws and picks, and what those cost against best play.
 * @param {Roll} roll
 */
export function picksView(roll: Roll): import("lit-html").TemplateResult<1>;
export const picksStyles: import("lit").CSSResult;
/**
 * A roll, which may be unfinished.
 */
export type Played = Pick<Roll, "dice" | "terms" | "choices">;
/**
 * Some dice, and the picks made before any more were thrown.
 */
export type Round = {
    dice: Roll["dice"];
    picks: ChoicePick[];
};
import { nothing } from 'lit';
import type { Roll } from '../../lib/types.js';
import type { ChoicePick } from '../../lib/types.js';
