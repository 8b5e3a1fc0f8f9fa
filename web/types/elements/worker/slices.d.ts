/**
 * The messages that carry an answer: the answer itself if it is small, else its slices and a last word.
 * @param {Attempt<any>} answer
 * @returns {Generator<Message>}
 */
export function sliced(answer: Attempt<any>): Generator<Message>;
export function unboxed(list: number[]): number[];
/** Puts one answer together again. */
export class Gatherer {
    /**
     * @param {Message} message
     * @returns {Attempt<any> | undefined} The answer, once it is whole.
     */
    take(message: Message): Attempt<any> | undefined;
    #private;
}
/**
 * The keys that lead from the answer to one of its lists.
 */
export type Path = (string | number)[];
export type Message = {
    path: Path;
    slice: unknown[] | Float64Array;
    times?: number;
} | {
    done: true;
} | Attempt<unknown>;
import type { Attempt } from '../shared/problem.js';
