/**
 * A list kept as `{ version, items }` in web storage, or only in memory.
 * Text that it can't read is never overwritten, unless the user says so.
 * @template Item
 */
export class Store<Item> {
    /**
     * @param {'localStorage' | 'sessionStorage'} area
     * @param {(item: any) => boolean} isItem
     */
    constructor(area: "localStorage" | "sessionStorage", isItem: (item: any) => boolean);
    /** @type {Item[]} */
    items: Item[];
    /** @param {string | undefined} key Nothing keeps the list in memory. */
    open(key: string | undefined): void;
    /** Takes up what another tab or element has written. */
    refresh(): void;
    /** @param {(items: Item[]) => Item[]} change */
    update(change: (items: Item[]) => Item[]): void;
    /** @param {string} name What the list is, such as "saved formulas". */
    troubleView(name: string): typeof nothing | import("lit-html").TemplateResult<1>;
    #private;
}
import { nothing } from 'lit';
