// Reads the plain fields. Rolls, dice and formulas are read by the engine.

import { InputError } from './problem.js';

/** @param {string} text */
const plain = (text) => String(text).normalize('NFKC').replace(/[−–]/g, '-').trim();

/**
 * A whole number of any size, with or without thousands separators, or in hex after `0x`.
 * @param {string} text
 * @param {string} name What the field is called, to begin a message.
 */
export function parseBigInt(text, name) {
  const digits = plain(text);
  if (/^0x[\da-f]+$/i.test(digits)) return BigInt(digits);
  if (/^[+-]?(\d+|\d{1,3}([, _]\d{3})+)$/.test(digits)) return BigInt(digits.replace(/[, _]/g, ''));
  throw new InputError(`${name} must be a whole number, such as 20.`);
}

/**
 * @param {string} text
 * @param {string} name
 * @returns {number | undefined} Nothing for an empty field.
 */
export function parseCount(text, name) {
  if (plain(text) === '') return undefined;
  const count = Number(parseBigInt(text, name));
  if (!Number.isSafeInteger(count)) throw new InputError(`${name} is too large.`);
  return count;
}

/**
 * @param {string} text
 * @param {string} name
 * @returns {number | undefined} Nothing for an empty field.
 */
export function parseDecimal(text, name) {
  const digits = plain(text);
  if (digits === '') return undefined;
  return /^[+-]?\d*\.\d*$/.test(digits) && /\d/.test(digits) ? Number(digits) : Number(parseBigInt(text, name));
}

/**
 * The entries of a list such as `d4, d6 0-9`.
 * @param {string} text
 */
export const parseList = (text) =>
  plain(text)
    .split(/[\s,;]+/)
    .filter(Boolean);

/**
 * An attribute that takes one of a few words.
 * @template {string} Choice
 * @param {string} text
 * @param {ReadonlyArray<Choice>} choices
 * @param {string} name
 * @returns {Choice}
 */
export function parseChoice(text, choices, name) {
  const choice = choices.find((each) => each === text);
  if (choice === undefined) throw new InputError(`${name} is “${text}”, but must be one of ${choices.join(', ')}.`);
  return choice;
}
