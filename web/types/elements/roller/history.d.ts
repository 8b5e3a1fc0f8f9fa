export const historyStyles: import("lit").CSSResult;
/** The latest rolls, oldest first, until the tab closes. */
export class History {
    /** @param {import('lit').LitElement} host */
    constructor(host: import("lit").LitElement);
    get entries(): Entry[];
    /** @param {Rolled} rolled */
    add({ rolls, name, character, throws, written }: Rolled): void;
    /** @param {(request: Request) => void} onRoll */
    view(onRoll: (request: Request) => void): import("lit-html").TemplateResult<1>;
    #private;
}
export type Entry = {
    time: string;
    /**
     * In standard spelling, with the values that its variables had.
     */
    formula: string;
    written?: Pick<Request, "formula" | "variables" | "dialect"> | undefined;
    result: Result;
    parts: (string | null)[];
    text: string;
    comment: string;
    /**
     * `digital` or `hand`.
     */
    source: string;
    name: string;
    character: string;
};
import type { Rolled } from './stage.js';
import type { Request } from './request.js';
import type { Result } from '../../lib/types.js';
