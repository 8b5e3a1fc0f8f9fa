/** A card to print, which converts one die to another with no device. */
export class RadicePaperTable extends RadiceElement {
    static properties: {
        from: {
            useDefault: boolean;
        };
        to: {
            useDefault: boolean;
        };
        method: {
            useDefault: boolean;
        };
        storage: {};
    };
    static styles: import("lit").CSSResultGroup[];
    /** The die that is thrown. */
    from: string;
    /** The die that is wanted. */
    to: string;
    /** `classic` for the fewest throws, or `naive` for a shorter table. */
    method: string;
    /** @type {string | null} Keeps the choice of table on the device, under this name. */
    storage: string | null;
    /**
     * Takes on the dice of a converter, whenever they differ from those that it had last time. The first call only replaces
     * the defaults, so a choice that was kept stays.
     * @param {{ from?: string, to?: string }} settings Those of the converter. A handful or a deck has no card, and is passed over.
     */
    follow({ from, to }: {
        from?: string;
        to?: string;
    }): void;
    /** @protected */
    protected prepare(): void;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * A table that is too long to print has no layout, and one that the engine refuses has only a problem.
 */
export type Card = {
    table?: PaperTable;
    layout?: Layout;
    picture?: unknown;
    problem?: Problem;
};
import { RadiceElement } from '../shared/element.js';
import type { PaperTable } from '../../lib/types.js';
import type { Layout } from './layout.js';
import type { Problem } from '../shared/problem.js';
