/** @param {Roll[]} rolls */
export function rollsView(rolls: Roll[]): import("lit-html").TemplateResult<1>;
export const rollStyles: import("lit").CSSResult;
export function totalText(total: number): string;
import type { Roll } from '../../lib/types.js';
