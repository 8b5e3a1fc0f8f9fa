/** @import { Attempt } from '../shared/problem.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { Characters, SavedRoll } from './characters.js' */
/** @import { Contents } from './formula-box.js' */
/** @import { Request } from './request.js' */
/** @typedef {{ formula: string, dialect: string, variables: string | object | null, storage: string | null }} Attributes */
/**
 * Decides which dialect and which variables a formula is read with. The element's attributes belong to the formula
 * field, so that a link means the same whoever opens it; for a variable that they lack, the field falls back on the
 * character. A saved roll follows its character alone.
 */
export class Scope {
    /**
     * @param {Attributes} attributes
     * @param {Characters} characters
     */
    constructor(attributes: Attributes, characters: Characters);
    /** What is wrong with the attributes, if anything. */
    get problem(): import("../shared/problem.js").Problem | undefined;
    /** @returns {Contents} */
    get contents(): Contents;
    /**
     * @param {string} name
     * @returns {Request}
     */
    forField(name: string): Request;
    /**
     * @param {SavedRoll} roll
     * @returns {Request}
     */
    forSaved(roll: SavedRoll): Request;
    /**
     * An earlier request, with the values that its variables have now. One that no longer has a value keeps its old one,
     * and queries keep their answers.
     * @param {Request} request
     * @returns {Request}
     */
    again(request: Request): Request;
    /**
     * The attributes that make the field hold something else.
     * @param {Partial<Contents>} changes
     * @returns {Record<string, string>}
     */
    attributesFor(changes: Partial<Contents>): Record<string, string>;
    #private;
}
export type Attributes = {
    formula: string;
    dialect: string;
    variables: string | object | null;
    storage: string | null;
};
import type { Contents } from './formula-box.js';
import type { Request } from './request.js';
import type { SavedRoll } from './characters.js';
import type { Characters } from './characters.js';
