/**
 * @param {string} text
 * @returns {Character[]}
 */
export function parseCharacters(text: string): Character[];
/**
 * The characters that an import adds. It replaces none: one that is already there is left out, and one that only
 * has the name of another is numbered, as in "Mira (2)".
 * @param {ReadonlyArray<Character>} present
 * @param {ReadonlyArray<Character>} incoming
 */
export function newcomers(present: ReadonlyArray<Character>, incoming: ReadonlyArray<Character>): {
    name: string;
    id: string;
    dialect: import("../../lib/types.js").Dialect;
    variables: import("./characters.js").Variable[];
    rolls: import("./characters.js").SavedRoll[];
}[];
export function contentOf(character: Character): string;
export function formatCharacters(characters: ReadonlyArray<Character>): string;
import type { Character } from './characters.js';
