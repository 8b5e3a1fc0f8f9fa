/**
 * The messages that carry an answer: any slices, then the rest.
 * @param {Attempt<any>} answer
 * @returns {Generator<Slice | Attempt<any>>}
 */
export function sliced({ value, problem }: Attempt<any>): Generator<Slice | Attempt<any>>;
/** Puts one answer together again. */
export class Gatherer {
    /**
     * @param {Slice | Attempt<any>} message
     * @returns {Attempt<any> | undefined} The answer, once it is whole.
     */
    take(message: Slice | Attempt<any>): Attempt<any> | undefined;
    #private;
}
export type Slice = {
    field: string;
    slice: unknown[];
};
import type { Attempt } from '../shared/problem.js';
