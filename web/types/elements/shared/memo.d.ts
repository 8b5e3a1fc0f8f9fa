/**
 * Keeps one value until one of its inputs changes.
 * @template Value
 */
export class Memo<Value> {
    /**
     * @param {unknown[]} inputs
     * @param {() => Value} make
     */
    get(inputs: unknown[], make: () => Value): Value;
    #private;
}
