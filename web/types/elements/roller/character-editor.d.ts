/** @import { Dialect } from '../../lib/types.js' */
/** @import { Characters, SavedRoll, Variable } from './characters.js' */
/** @import { Request } from './request.js' */
/** @typedef {{ rolls: SavedRoll, variables: Variable }} Rows The two lists of a character. */
/**
 * @typedef {object} EditorHooks
 * @property {(roll: SavedRoll) => Request} requestFor
 * @property {(roll: SavedRoll) => void} onOpen Puts a roll in the formula field, without rolling it.
 * @property {() => void} onDone
 */
export const characterEditorStyles: import("lit").CSSResult;
/** Edits the current character. Every change is stored as it is made, so there is nothing to save or to lose. */
export class CharacterEditor {
    /**
     * @param {import('lit').LitElement} host
     * @param {Characters} characters
     * @param {EditorHooks} hooks
     */
    constructor(host: import("lit").LitElement, characters: Characters, hooks: EditorHooks);
    open: boolean;
    /** @param {SavedRoll} [roll] One whose fields are to be shown. */
    show(roll?: SavedRoll): void;
    /**
     * Saves a roll, and shows its fields.
     * @param {{ name: string, formula: string, dialect: Dialect }} roll
     */
    addRoll({ name, formula, dialect }: {
        name: string;
        formula: string;
        dialect: Dialect;
    }): void;
    /** Its formula is in Radice's notation, whatever dialect the character has or is given later. */
    addAttack(): void;
    view(): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * The two lists of a character.
 */
export type Rows = {
    rolls: SavedRoll;
    variables: Variable;
};
export type EditorHooks = {
    requestFor: (roll: SavedRoll) => Request;
    /**
     * Puts a roll in the formula field, without rolling it.
     */
    onOpen: (roll: SavedRoll) => void;
    onDone: () => void;
};
import type { SavedRoll } from './characters.js';
import type { Dialect } from '../../lib/types.js';
import type { Characters } from './characters.js';
import type { Variable } from './characters.js';
import type { Request } from './request.js';
