/** Chooses a common die from a list, or any other by name. */
export class DiePicker {
    /**
     * @param {string} label
     * @param {string} die
     * @param {(die: string) => unknown} onChoose
     * @param {{ sources?: boolean }} [options] With `sources`, a handful and a deck of cards are offered too.
     */
    view(label: string, die: string, onChoose: (die: string) => unknown, { sources }?: {
        sources?: boolean;
    }): import("lit-html").TemplateResult<1>;
    #private;
}
export function dicePairView(from: unknown, to: unknown): import("lit-html").TemplateResult<1>;
