/**
 * Whether a value is what was typed. A pool must have all the typed entries, in any order: `1 5 5` and `551` both find 6 5 5 1.
 * @param {Situation['names'][string] | undefined} held
 * @param {string} typed
 */
export function isSought(held: Situation["names"][string] | undefined, typed: string): boolean;
/**
 * How the plays of a choice are measured. Where they aim at a test, their means are chances.
 * @param {ChoiceStrategy} choice
 * @param {boolean} test The formula's result is 1 or 0.
 * @returns {Worth}
 */
export function worthOf({ situations }: ChoiceStrategy, test: boolean): Worth;
export class Situations {
    /**
     * @param {ChoiceStrategy} choice
     * @param {Worth} worth
     */
    view(choice: ChoiceStrategy, worth: Worth): import("lit-html").TemplateResult<1>;
    #private;
}
export type Worth = {
    heading: string;
    meaning: string;
    text: (mean: number) => string;
};
import type { Situation } from '../../lib/types.js';
import type { ChoiceStrategy } from '../../lib/types.js';
