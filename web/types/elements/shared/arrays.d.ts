/**
 * The items in groups that share a key. The groups are in the order of their first items.
 * @template Item
 * @param {ReadonlyArray<Item>} items
 * @param {(item: Item, place: number) => unknown} keyOf
 * @returns {Item[][]}
 */
export function gathered<Item>(items: ReadonlyArray<Item>, keyOf: (item: Item, place: number) => unknown): Item[][];
export function inserted<Item>(list: ReadonlyArray<Item>, place: number, item: Item): Item[];
export function without<Item extends {
    id: string;
}>(list: ReadonlyArray<Item>, id: string): Item[];
