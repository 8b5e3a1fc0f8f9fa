/** A <details> whose content is built only while it is open. */
export class Disclosure {
    constructor(open?: boolean);
    open: boolean;
    /**
     * @param {unknown} title
     * @param {() => unknown} content
     */
    view(title: unknown, content: () => unknown): import("lit-html").TemplateResult<1>;
}
