/**
 * Bad input becomes a problem to show. Anything else is a fault of ours, and is thrown on.
 * @template Value
 * @param {() => Value} action
 * @returns {Attempt<Value>}
 */
export function attempt<Value>(action: () => Value): Attempt<Value>;
/** @typedef {{ message: string, start?: number, end?: number }} Problem Plain data, which a worker can post. */
/**
 * @template Value
 * @typedef {{ value: Value, problem?: undefined } | { value?: undefined, problem: Problem }} Attempt
 */
/** A mistake in a field that the engine never sees. */
export class InputError extends Error {
}
/**
 * Plain data, which a worker can post.
 */
export type Problem = {
    message: string;
    start?: number;
    end?: number;
};
export type Attempt<Value> = {
    value: Value;
    problem?: undefined;
} | {
    value?: undefined;
    problem: Problem;
};
