// The file that characters are exported to and imported from.

import { radice } from '../../lib/api.js';
import { InputError } from '../shared/problem.js';
import { hasTexts, newId, parseJson } from '../shared/stored-data.js';
import { parseVariables } from '../shared/variables.js';
import { isRoll, newCharacter, variableRows, variablesOf } from './characters.js';

/** @import { Character } from './characters.js' */

const FORMAT = 'radice-characters';
const VERSION = 1;

/**
 * A character as the file has it, without the ids that only the page needs.
 * @param {Character} character
 */
const exported = (character) => ({
  name: character.name,
  dialect: character.dialect,
  variables: variablesOf(character),
  rolls: character.rolls.map(({ name, formula, dialect, attack }) => ({ name, formula, dialect, attack })),
});

/**
 * It is equal for two characters that differ only in their ids.
 * @param {Character} character
 */
export const contentOf = (character) => JSON.stringify(exported(character));

/** @param {ReadonlyArray<Character>} characters */
export const formatCharacters = (characters) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, characters: characters.map(exported) }, null, 2)}\n`;

/**
 * @param {any} given
 * @param {number} place
 * @returns {Character}
 */
function imported(given, place) {
  const dialects = radice.dialects().map(({ id }) => id);
  const refusal = (/** @type {string} */ fault) =>
    new InputError(`Character ${place + 1} in that file ${fault}. Nothing was imported.`);
  if (!hasTexts(given, ['name'])) throw refusal('has no name');
  const { name, dialect = 'radice', variables, rolls = [] } = given;
  if (!dialects.includes(dialect)) throw refusal(`has a dialect that is not one of ${dialects.join(', ')}`);
  if (!Array.isArray(rolls)) throw refusal('has no list of rolls');
  const damaged = rolls.findIndex((roll) => !isRoll(roll) || !dialects.includes(roll.dialect ?? dialect));
  if (damaged >= 0) throw refusal(`needs a name, a formula and a known dialect for roll ${damaged + 1}`);
  return {
    ...newCharacter(name),
    dialect,
    variables: variableRows(parseVariables(variables)),
    rolls: rolls.map(({ name, formula, dialect, attack }) => ({ id: newId(), name, formula, dialect, attack })),
  };
}

/**
 * @param {string} text
 * @returns {Character[]}
 */
export function parseCharacters(text) {
  const file = parseJson(text);
  if (file?.format === FORMAT && file.version > VERSION) {
    throw new InputError('That file is from a newer Radice. Reload while online, or get a newer offline file.');
  }
  if (file?.format !== FORMAT || file.version !== VERSION || !Array.isArray(file.characters)) {
    throw new InputError('That is not a file of Radice characters, or it is damaged. Choose one that Export made.');
  }
  if (file.characters.length === 0) throw new InputError('That file holds no characters.');
  return file.characters.map((/** @type {unknown} */ given, /** @type {number} */ place) => imported(given, place));
}

/**
 * The characters that an import adds. It replaces none: one that is already there is left out, and one that only
 * has the name of another is numbered, as in "Mira (2)".
 * @param {ReadonlyArray<Character>} present
 * @param {ReadonlyArray<Character>} incoming
 */
export function newcomers(present, incoming) {
  const contents = new Set(present.map(contentOf));
  const names = new Set(present.map(({ name }) => name));
  return incoming
    .filter((character) => !contents.has(contentOf(character)))
    .map((character) => {
      let { name } = character;
      for (let number = 2; names.has(name); number += 1) name = `${character.name} (${number})`;
      names.add(name);
      return { ...character, name };
    });
}
