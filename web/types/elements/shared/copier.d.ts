/** A copy button. Where the clipboard is refused, it shows the text to copy by hand. */
export class Copier {
    /** @param {import('lit').ReactiveControllerHost} host */
    constructor(host: import("lit").ReactiveControllerHost);
    /**
     * @param {string} label
     * @param {() => string} text
     */
    view(label: string, text: () => string): import("lit-html").TemplateResult<1>;
    #private;
}
