/**
 * @param {ReadonlyArray<Step>} steps The latest.
 * @param {number} count Of all steps.
 */
export function workingView(steps: ReadonlyArray<Step>, count: number): import("lit-html").TemplateResult<1>;
/**
 * @param {ReadonlyArray<Step>} steps
 * @param {number} first The number of the first.
 */
export function stepsView(steps: ReadonlyArray<Step>, first: number): import("lit-html").TemplateResult<1>;
/** @import { Pool } from '../../lib/types.js' */
/** @import { Step } from './session.js' */
export const workingStyles: import("lit").CSSResult;
import type { Step } from './session.js';
