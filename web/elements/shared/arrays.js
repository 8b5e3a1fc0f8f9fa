/**
 * @template Item
 * @param {ReadonlyArray<Item>} list
 * @param {number} place
 * @param {Item} item
 */
export const inserted = (list, place, item) => [...list.slice(0, place), item, ...list.slice(place)];

/**
 * @template {{ id: string }} Item
 * @param {ReadonlyArray<Item>} list
 * @param {string} id
 */
export const without = (list, id) => list.filter((item) => item.id !== id);

/**
 * The items in groups that share a key. The groups are in the order of their first items.
 * @template Item
 * @param {ReadonlyArray<Item>} items
 * @param {(item: Item, place: number) => unknown} keyOf
 * @returns {Item[][]}
 */
export function gathered(items, keyOf) {
  /** @type {Map<unknown, Item[]>} */
  const groups = new Map();
  for (const [place, item] of items.entries()) {
    const key = keyOf(item, place);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
