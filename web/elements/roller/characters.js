// The characters kept on the device, each with its saved rolls, its variables and its dialect.

import { Store } from '../shared/store.js';
import { hasTexts, newId } from '../shared/stored-data.js';
import { ATTACK_FIELDS } from './attack.js';
import { typedValue } from './request.js';

/** @import { Dialect } from '../../lib/types.js' */
/** @import { Variables } from '../shared/variables.js' */

/**
 * @typedef {object} SavedRoll
 * @property {string} id
 * @property {string} name
 * @property {string} formula
 * @property {Dialect} [dialect] Only where that is not its character's.
 * @property {import('./attack.js').Attack} [attack] What was entered in the form that made the formula.
 */

/** @typedef {{ id: string, name: string, value: string }} Variable Both are as they were typed, so either may be blank. */
/** @typedef {{ id: string, name: string, dialect: Dialect, variables: Variable[], rolls: SavedRoll[] }} Character */
/** @typedef {{ current: string, characters: Character[] }} Stored `current` is the id of the character chosen last. */

/** @type {Character} The one that is there before the user has made any. */
const FIRST = { id: 'first', name: 'My rolls', dialect: 'radice', variables: [], rolls: [] };

/**
 * @param {string} name
 * @returns {Character}
 */
export const newCharacter = (name) => ({ ...FIRST, id: newId(), name });

/** @param {Character} character */
export const characterName = ({ name }) => name.trim() || 'Unnamed';

/** @param {SavedRoll} roll */
export const rollName = ({ name, formula }) => name.trim() || formula.trim() || 'New roll';

/**
 * People write a variable's name as a formula does, so `@str` and `@{str}` both name `str`.
 * @param {Variable} variable
 */
export const variableName = ({ name }) => name.trim().replace(/^@(?:\{(.*)\}$)?/, '$1');

/**
 * The variables that have a name and a value. Of two with one name the first counts, as the editor says.
 * @param {Character} character
 * @returns {Variables}
 */
export function variablesOf({ variables }) {
  const whole = variables.filter((variable) => variableName(variable) !== '' && variable.value.trim() !== '');
  const values = new Map();
  for (const variable of whole) {
    if (!values.has(variableName(variable))) values.set(variableName(variable), typedValue(variable.value));
  }
  return Object.fromEntries(values);
}

/**
 * @param {Variables} variables
 * @returns {Variable[]}
 */
export const variableRows = (variables) =>
  Object.entries(variables).map(([name, value]) => ({ id: newId(), name, value: String(value) }));

/** @param {any} roll */
export const isRoll = (roll) =>
  hasTexts(roll, ['name', 'formula']) &&
  typeof (roll.dialect ?? '') === 'string' &&
  (roll.attack === undefined || hasTexts(roll.attack, ATTACK_FIELDS));

/** @param {any} character */
const isCharacter = (character) =>
  hasTexts(character, ['id', 'name', 'dialect']) &&
  character.variables.every((/** @type {unknown} */ variable) => hasTexts(variable, ['id', 'name', 'value'])) &&
  character.rolls.every((/** @type {unknown} */ roll) => hasTexts(roll, ['id']) && isRoll(roll));

/**
 * Version 1 was one list of formulas. It is migrated at each read until something is written, so the ids are not random.
 * @param {{ items: { name: string, formula: string }[] }} old
 * @returns {Stored}
 */
const fromVersion1 = ({ items }) => ({
  current: FIRST.id,
  characters: [{ ...FIRST, rolls: items.map(({ name, formula }, place) => ({ id: String(place), name, formula })) }],
});

export class Characters {
  /** @type {Store<Stored>} */
  store;
  /** @type {string | undefined} Each element has its own, so that another tab can't change the character on show. */
  #current;

  /** @param {import('../shared/store.js').StoreHost} host */
  constructor(host) {
    this.store = new Store(host, {
      area: 'device',
      name: 'formulas',
      label: 'saved rolls',
      version: 2,
      empty: { current: FIRST.id, characters: [FIRST] },
      isValid: (data) => hasTexts(data, ['current']) && data.characters.every(isCharacter),
      migrations: { 1: fromVersion1 },
    });
  }

  /** There is always at least one. */
  get all() {
    const { characters } = this.store.data;
    return characters.length > 0 ? characters : [FIRST];
  }

  get current() {
    const find = (/** @type {string | undefined} */ id) => this.all.find((character) => character.id === id);
    const character = find(this.#current) ?? find(this.store.data.current) ?? this.all[0];
    this.#current = character.id;
    return character;
  }

  /** @param {string} id */
  choose(id) {
    this.#current = id;
    this.store.update((data) => ({ ...data, current: id }));
  }

  /** @param {(all: Character[]) => Character[]} change */
  changeAll(change) {
    this.store.update((data) => ({ ...data, characters: change(this.all) }));
  }

  /**
   * @param {string} id
   * @param {(character: Character) => Partial<Character>} change
   */
  change(id, change) {
    this.changeAll((all) => all.map((each) => (each.id === id ? { ...each, ...change(each) } : each)));
  }

  /**
   * Gives a character some variables, in place of any blank ones that have those names.
   * @param {string} id
   * @param {Variables} added
   */
  addVariables(id, added) {
    const names = Object.keys(added);
    this.change(id, ({ variables }) => ({
      variables: [...variables.filter((each) => !names.includes(variableName(each))), ...variableRows(added)],
    }));
  }
}
