/** @param {ReadonlyArray<Roll>} rolls */
export function rollsView(rolls: ReadonlyArray<Roll>): import("lit-html").TemplateResult<1>;
export const rollStyles: import("lit").CSSResult;
import type { Roll } from '../../lib/types.js';
