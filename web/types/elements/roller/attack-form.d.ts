/**
 * The fields of a saved roll for an attack. While the form has a fault there is no formula, so the old one can't be rolled for it.
 * @param {Request} request
 * @param {Attack} attack
 */
export function savedAttack(request: Request, attack: Attack): {
    attack: Attack;
    formula: string;
};
/**
 * @param {Request} request That of the saved roll.
 * @param {Attack} attack
 * @param {{ onChange: (attack: Attack) => void, onFormula: () => void, onDone: () => void }} hooks
 * @returns {{ fields: unknown, complete: boolean }}
 */
export function attackView(request: Request, attack: Attack, { onChange, onFormula, onDone }: {
    onChange: (attack: Attack) => void;
    onFormula: () => void;
    onDone: () => void;
}): {
    fields: unknown;
    complete: boolean;
};
/** @import { Attack } from './attack.js' */
/** @import { Request } from './request.js' */
/** @type {Attack} */
export const NEW_ATTACK: Attack;
import type { Request } from './request.js';
import type { Attack } from './attack.js';
