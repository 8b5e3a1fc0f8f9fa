/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from '../chart/chances.js' */
/** @import { Shown } from './series.js' */
/** @param {Odds} odds */
export function rangeText(odds: Odds): string;
/** @param {ReadonlyArray<Shown>} shown */
export function statisticsView(shown: ReadonlyArray<Shown>): import("lit-html").TemplateResult<1>;
/** @param {ReadonlyArray<Shown>} shown */
export function percentilesView(shown: ReadonlyArray<Shown>): import("lit-html").TemplateResult<1>;
/**
 * @param {ReadonlyArray<Shown>} shown
 * @param {number} target
 */
export function targetView(shown: ReadonlyArray<Shown>, target: number): import("lit-html").TemplateResult<1>;
import type { Odds } from '../../lib/index.js';
import type { Shown } from './series.js';
