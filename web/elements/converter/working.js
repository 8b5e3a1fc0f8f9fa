import { css, html } from 'lit';
import { counted, faceText } from '../shared/format.js';

/** @import { Pool } from '../../lib/types.js' */
/** @import { Step } from './session.js' */

export const workingStyles = css`
  .working { display: grid; gap: 10px; padding-left: 2.4em; font-size: 0.9em; }
  .working code { display: block; color: var(--_muted); }
  .working .pool { color: var(--_accent); font-weight: 700; }
`;

const TOO_LONG = 10n ** 400n;

/**
 * Past 400 digits a number is of no use on paper, and slow to write out.
 * @param {bigint | undefined} value
 */
const digits = (value = 0n) => (value < TOO_LONG ? String(value) : '(over 400 digits)');

/** @param {Pool | undefined} pool */
const poolText = (pool) => `${digits(pool?.value)}/${digits(pool?.range)}`;

/**
 * @param {Step} step
 * @returns {[title: string, ...lines: string[]]}
 */
function explain(step) {
  if ('count' in step) {
    return step.kind === 'undo' ? ['Took back the last roll'] : [`Added ${counted(step.count, 'roll')} at once`];
  }
  const [value, range, sides] = [step.before.value, step.before.range, step.sides].map((each) => digits(each));
  const [newValue, newRange] = [digits(step.after.value), digits(step.after.range)];
  if (step.kind === 'add') {
    return [
      `Rolled ${faceText({ name: step.die }, step.face)} on the ${step.die}: index ${step.index}`,
      `value: ${value} × ${sides} + ${step.index} = ${newValue}`,
      `range: ${range} × ${sides} = ${newRange}`,
    ];
  }
  const extra = `extra: ${range} mod ${sides} = ${digits(step.extra)}`;
  if (step.kind !== 'drawn') {
    return [`Rejected a ${step.die}`, extra, `${value} is under ${digits(step.extra)}, which becomes the range`];
  }
  const accepted = digits(step.accepted?.value);
  return [
    `Drew ${faceText({ name: step.die }, step.face ?? 0)} on the ${step.die}: index ${digits(step.index)}`,
    extra,
    `less the extra: ${poolText(step.accepted)}`,
    `range: ${digits(step.accepted?.range)} ÷ ${sides} = ${newRange}`,
    `${accepted} = ${digits(step.index)} × ${newRange} + ${newValue}`,
  ];
}

/**
 * @param {ReadonlyArray<Step>} steps The latest.
 * @param {number} count Of all steps.
 */
export function workingView(steps, count) {
  return html`<p class="hint">
      The pool is a value out of a range, and starts as 0/1. An index counts faces from 0.
      Never let the value decide when you draw, or which die: that would bias the result.
      ${count > steps.length ? `These are the last ${steps.length} steps.` : ''}
    </p>
    ${stepsView(steps, count - steps.length + 1)}`;
}

/**
 * @param {ReadonlyArray<Step>} steps
 * @param {number} first The number of the first.
 */
export function stepsView(steps, first) {
  return html`<ol class="working" start=${first}>
    ${steps.map((step) => {
      const [title, ...lines] = explain(step);
      return html`<li><b>${title}</b>${lines.map((line) => html`<code>${line}</code>`)}
        <code class="pool">pool: ${poolText(step.after)}</code></li>`;
    })}
  </ol>`;
}
