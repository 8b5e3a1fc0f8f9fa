import { html, nothing } from 'lit';
import { button, selectField, textField } from '../shared/controls.js';
import { problemView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { ATTACK_LABELS, attackFormula, attackParts } from './attack.js';

/** @import { Attack } from './attack.js' */
/** @import { Request } from './request.js' */

/** @type {Attack} */
export const NEW_ATTACK = { hit: '', dice: '', bonus: '', critical: '20', armour: '' };

/** @type {ReadonlyArray<readonly [string, string]>} */
const CRITICALS = [
  ['20', '20'],
  ['19', '19 or 20'],
  ['18', '18 to 20'],
];

/**
 * The fields of a saved roll for an attack. While the form has a fault there is no formula, so the old one can't be rolled for it.
 * @param {Request} request
 * @param {Attack} attack
 */
export function savedAttack(request, attack) {
  const { value: parts } = attempt(() => attackParts(request, attack));
  return { attack, formula: parts ? attackFormula(parts, attack.critical) : '' };
}

/**
 * @param {Request} request That of the saved roll.
 * @param {Attack} attack
 * @param {{ onChange: (attack: Attack) => void, onFormula: () => void, onDone: () => void }} hooks
 * @returns {{ fields: unknown, complete: boolean }}
 */
export function attackView(request, attack, { onChange, onFormula, onDone }) {
  const { value: parts, problem } = attempt(() => attackParts(request, attack));
  const field = (/** @type {keyof Attack} */ name, /** @type {string} */ placeholder) =>
    textField(ATTACK_LABELS[name], attack[name], (text) => onChange({ ...attack, [name]: text }), {
      placeholder,
      onEnter: () => parts && onDone(),
    });
  const begun = (attack.dice + attack.bonus).trim() !== '';
  const fields = html`<div class="attack stack tight">
    <div class="fields">
      ${field('hit', '+5 or @str')}
      ${selectField(ATTACK_LABELS.critical, CRITICALS, attack.critical, (critical) => onChange({ ...attack, critical }))}
      ${field('dice', '1d8')}${field('bonus', '+3 or @str')}${field('armour', 'Optional')}
    </div>
    ${parts ? html`<p class="hint">A hit does <code>${parts.damage}</code>, and a critical <code>${parts.doubled}</code>.</p>` : nothing}
    ${begun ? problemView(problem) : html`<p class="hint">One tap will roll to hit and the damage, with its dice doubled on a critical.</p>`}
    ${parts ? html`<div class="row">${button('Edit as a formula', onFormula)}</div>` : nothing}
  </div>`;
  return { fields, complete: Boolean(parts) };
}
