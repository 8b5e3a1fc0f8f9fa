/**
 * Such as "13.89%", "<0.0037%" or "12.1% to 12.4%".
 * @param {Chance} chance
 */
export function chancePercent(chance: Chance): string;
/**
 * Such as "1 in 7.2", "about 1 in 7.2" or "rarer than 1 in 27,000".
 * @param {Chance} chance
 */
export function chanceOneIn(chance: Chance): string;
/**
 * The truth lies from `value` to `value + unresolved`.
 */
export type Chance = {
    value: number;
    unresolved?: number;
};
