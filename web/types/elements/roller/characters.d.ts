/**
 * The variables that have a name and a value. Of two with one name the first counts, as the editor says.
 * @param {Character} character
 * @returns {Variables}
 */
export function variablesOf({ variables }: Character): Variables;
export function newCharacter(name: string): Character;
export function characterName({ name }: Character): string;
export function rollName({ name, formula }: SavedRoll): string;
export function variableName({ name }: Variable): string;
export function variableRows(variables: Variables): Variable[];
export function isRoll(roll: any): boolean;
export class Characters {
    /** @param {import('../shared/store.js').StoreHost} host */
    constructor(host: import("../shared/store.js").StoreHost);
    /** @type {Store<Stored>} */
    store: Store<Stored>;
    /** There is always at least one. */
    get all(): Character[];
    get current(): Character;
    /** @param {string} id */
    choose(id: string): void;
    /** @param {(all: Character[]) => Character[]} change */
    changeAll(change: (all: Character[]) => Character[]): void;
    /**
     * @param {string} id
     * @param {(character: Character) => Partial<Character>} change
     */
    change(id: string, change: (character: Character) => Partial<Character>): void;
    /**
     * Gives a character some variables, in place of any blank ones that have those names.
     * @param {string} id
     * @param {Variables} added
     */
    addVariables(id: string, added: Variables): void;
    #private;
}
export type SavedRoll = {
    id: string;
    name: string;
    formula: string;
    /**
     * Only where that is not its character's.
     */
    dialect?: Dialect | undefined;
    /**
     * What was entered in the form that made the formula.
     */
    attack?: import("./attack.js").Attack | undefined;
};
/**
 * Both are as they were typed, so either may be blank.
 */
export type Variable = {
    id: string;
    name: string;
    value: string;
};
export type Character = {
    id: string;
    name: string;
    dialect: Dialect;
    variables: Variable[];
    rolls: SavedRoll[];
};
/**
 * `current` is the id of the character chosen last.
 */
export type Stored = {
    current: string;
    characters: Character[];
};
import type { Variables } from '../shared/variables.js';
import { Store } from '../shared/store.js';
import type { Dialect } from '../../lib/types.js';
