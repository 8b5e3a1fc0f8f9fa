/**
 * A whole number of any size, with or without thousands separators, or in hex after `0x`.
 * @param {string} text
 * @param {string} name What the field is called, to begin a message.
 */
export function parseBigInt(text: string, name: string): bigint;
/**
 * @param {string} text
 * @param {string} name
 * @returns {number | undefined} Nothing for an empty field.
 */
export function parseCount(text: string, name: string): number | undefined;
/**
 * @param {string} text
 * @param {string} name
 * @returns {number | undefined} Nothing for an empty field.
 */
export function parseDecimal(text: string, name: string): number | undefined;
/**
 * An attribute that takes one of a few words.
 * @template {string} Choice
 * @param {string} text
 * @param {ReadonlyArray<Choice>} choices
 * @param {string} name
 * @returns {Choice}
 */
export function parseChoice<Choice extends string>(text: string, choices: ReadonlyArray<Choice>, name: string): Choice;
export function parseList(text: string): string[];
