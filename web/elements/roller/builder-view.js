import { css, html } from 'lit';
import { button } from '../shared/controls.js';
import { addDie, edgeOf, formatSum, parseSum, setCount, setRule, toggleEdge } from './builder.js';
import { shapeView } from './shapes.js';

/** @import { Sum } from './builder.js' */

const SIDES = [4, 6, 8, 10, 12, 20, 100];
/** @type {Sum} */
const EMPTY = { terms: [], modifier: 0 };

export const builderStyles = css`
  .tray { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 6px; }
  .tray button { display: grid; place-items: center; min-height: 56px; padding: 2px; font-size: 0.875em; }
  .tray .die { width: 3.6em; height: 3.6em; }
  .steppers { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; }
  .stepper { display: grid; grid-template-columns: auto minmax(0, 1fr) auto; align-items: center; text-align: center; }
  .stepper .caption { grid-column: 1 / -1; }
  .stepper button { padding: 0; font-size: 1.125em; }
  .steppers > button { padding-inline: 2px; }
`;

/**
 * @param {string} label
 * @param {number | undefined} value Nothing disables it.
 * @param {(value: number) => void} onStep
 */
function stepper(label, value, onStep) {
  const step = (/** @type {string} */ sign, /** @type {number} */ change) =>
    button(sign, () => onStep((value ?? 0) + change), {
      kind: '',
      label: `${label}: ${change > 0 ? 'more' : 'less'}`,
      disabled: value === undefined,
    });
  return html`<div class="stepper">
    <span class="caption">${label}</span>${step('−', -1)}<b>${value ?? '–'}</b>${step('+', 1)}
  </div>`;
}

/**
 * @param {string} formula
 * @param {(formula: string) => void} onChange
 */
export function trayView(formula, onChange) {
  const add = (/** @type {number} */ sides) => onChange(formatSum(addDie(parseSum(formula) ?? EMPTY, sides)));
  return html`<div class="tray" role="group" aria-label="Add dice">
    ${SIDES.map((sides) => button(html`<span class="die">${shapeView(sides, `d${sides}`)}</span>`, () => add(sides), { kind: '', label: `Add a d${sides}` }))}
    ${button('Clear', () => onChange(''), { kind: '', label: 'Clear the formula' })}
  </div>`;
}

/**
 * @param {string} formula
 * @param {(formula: string) => void} onChange
 */
export function adjustView(formula, onChange) {
  const sum = parseSum(formula);
  if (!sum)
    return html`<p class="hint">The buttons adjust plain sums only. Edit this formula as text, or press a die to start a new one.</p>`;
  const change = (/** @type {Sum} */ next) => onChange(formatSum(next));
  const last = sum.terms.at(-1);
  const [keeps, drops] = ['k', 'd'].map((kind) => (last?.rule?.startsWith(kind) ? last.rule : undefined));
  const edge = (/** @type {string} */ text, /** @type {'kh' | 'kl'} */ rule) =>
    button(text, () => change(toggleEdge(sum, rule)), { pressed: edgeOf(sum) === rule });
  return html`<div class="steppers">
    ${stepper(last ? `Count of d${last.sides}` : 'Count', last?.count, (count) => change(setCount(sum, count)))}
    ${stepper('Modifier', sum.modifier, (modifier) => change({ ...sum, modifier }))}
    ${stepper(keeps === 'kl' ? 'Keep lowest' : 'Keep highest', last && (keeps ? last.amount : last.count), (amount) => amount > 0 && change(setRule(sum, keeps ?? 'kh', amount)))}
    ${stepper(drops === 'dh' ? 'Drop highest' : 'Drop lowest', last && (drops ? last.amount : 0), (amount) => amount >= 0 && amount !== last?.count && change(setRule(sum, drops ?? 'dl', amount)))}
    ${edge('Advantage', 'kh')}${edge('Disadvantage', 'kl')}
  </div>`;
}
