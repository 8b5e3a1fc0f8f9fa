/**
 * Keeps one value until one of its inputs changes.
 * @template Value
 */
export class Memo {
  /** @type {{ inputs: unknown[], value: Value } | undefined} */
  #last;

  /**
   * @param {unknown[]} inputs
   * @param {() => Value} make
   */
  get(inputs, make) {
    const last = this.#last;
    if (last?.inputs.length === inputs.length && inputs.every((input, index) => input === last.inputs[index])) {
      return last.value;
    }
    this.#last = { inputs, value: make() };
    return this.#last.value;
  }
}
