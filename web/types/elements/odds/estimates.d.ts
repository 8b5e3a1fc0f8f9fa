/** @import { Odds } from '../../lib/index.js' */
/** @import { Estimate } from '../../lib/types.js' */
/** @import { Series } from './series.js' */
/**
 * @param {Estimate} estimate
 * @returns {Odds}
 */
export function asOdds(estimate: Estimate): Odds;
/**
 * Such as "12.24", or "12.25 ± 0.018" for an estimate.
 * @param {Odds} odds
 */
export function meanText(odds: Odds): string;
/**
 * What an estimated series rests on, as a sentence. It is empty for an exact one.
 * @param {Series} series
 */
export function estimateRemark({ all }: Series): string;
export function roughly(odds: Odds, text: string): string;
export function deviationText(odds: Odds): string;
export function badgeView({ estimated }: {
    estimated?: boolean;
}): import("lit-html").TemplateResult<1> | typeof nothing;
import type { Estimate } from '../../lib/types.js';
import type { Odds } from '../../lib/index.js';
import type { Series } from './series.js';
import { nothing } from 'lit';
