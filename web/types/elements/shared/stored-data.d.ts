/**
 * @param {string} text
 * @returns {any} Nothing if the text is not JSON.
 */
export function parseJson(text: string): any;
/**
 * How many items from the start of a list fit in so many characters of JSON. The first always counts.
 * @param {ReadonlyArray<object>} items
 * @param {number} room
 */
export function fitting(items: ReadonlyArray<object>, room: number): number;
export function hasTexts(object: any, keys: string[]): boolean;
export function areSettings(settings: any): boolean;
export function newId(): string;
