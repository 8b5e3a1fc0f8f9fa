/**
 * What a button shows of an attack, such as "+5, 1d8+3".
 * @param {Attack} attack
 */
export function attackLine({ hit, dice, bonus }: Attack): string;
/**
 * The parts of an attack as formulas. It throws if a field can't be read.
 * @param {Request} request It has the character's variables.
 * @param {Attack} attack
 */
export function attackParts(request: Request, attack: Attack): {
    natural: string;
    toHit: string;
    damage: string;
    doubled: string;
    armour: string;
};
/**
 * As in D&D 5e, a critical always hits, a natural 1 always misses, and damage is never less than none.
 * @param {ReturnType<typeof attackParts>} parts
 * @param {string} critical
 */
export function attackFormula({ natural, toHit, damage, doubled, armour }: ReturnType<typeof attackParts>, critical: string): string;
/** @import { Addend } from '../../lib/types.js' */
/** @import { Request } from './request.js' */
/**
 * The dice and the bonus are fields of their own, so that what is doubled never depends on what a variable holds today.
 * @typedef {object} Attack Each field is as it was typed.
 * @property {string} hit What is added to the d20.
 * @property {string} dice The damage dice.
 * @property {string} bonus The rest of the damage.
 * @property {string} critical The lowest face of the d20 that is a critical.
 * @property {string} armour The total that hits. If it is blank, the table decides.
 */
export const ATTACK_FIELDS: string[];
/** @type {Record<keyof Attack, string>} */
export const ATTACK_LABELS: Record<keyof Attack, string>;
/**
 * Each field is as it was typed.
 */
export type Attack = {
    /**
     * What is added to the d20.
     */
    hit: string;
    /**
     * The damage dice.
     */
    dice: string;
    /**
     * The rest of the damage.
     */
    bonus: string;
    /**
     * The lowest face of the d20 that is a critical.
     */
    critical: string;
    /**
     * The total that hits. If it is blank, the table decides.
     */
    armour: string;
};
import type { Request } from './request.js';
