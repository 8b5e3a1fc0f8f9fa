// For the plain data that is kept on the device, or comes in a file or a link, and so may be anything.

/**
 * @param {string} text
 * @returns {any} Nothing if the text is not JSON.
 */
export function parseJson(text) {
  // Most attributes are empty at each render, and throwing is slow.
  if (text === '') return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Whether the data has text under each of these keys.
 * @param {any} object
 * @param {string[]} keys
 */
export const hasTexts = (object, keys) => keys.every((key) => typeof object?.[key] === 'string');

/**
 * Whether the data can be the attributes of an element: an object whose values are all text.
 * @param {any} settings
 */
export const areSettings = (settings) =>
  typeof settings === 'object' &&
  settings !== null &&
  Object.values(settings).every((value) => typeof value === 'string');

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * How many items from the start of a list fit in so many characters of JSON. The first always counts.
 * @param {ReadonlyArray<object>} items
 * @param {number} room
 */
export function fitting(items, room) {
  let used = 0;
  const over = items.findIndex((item) => {
    used += JSON.stringify(item).length;
    return used > room;
  });
  return over < 0 ? items.length : Math.max(over, 1);
}
