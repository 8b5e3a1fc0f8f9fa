/** @import { Description } from '../../lib/types.js' */
/** @import { Notation } from '../editor/language.js' */
/** @import { Problem } from '../shared/problem.js' */
/**
 * @typedef {object} Reading What a field's text means. An empty field has neither a description nor a problem.
 * @property {string} text
 * @property {Notation} notation
 * @property {Description} [description]
 * @property {Problem} [problem]
 * @property {ReturnType<typeof radice.inspect>['variables']} uses Its variables and queries.
 * @property {string} [suggestion] Another dialect, which the text seems to be in.
 */
/**
 * @param {string} text
 * @param {Notation} notation
 * @returns {Reading}
 */
export function readField(text: string, notation: Notation): Reading;
/**
 * What a field's text means. An empty field has neither a description nor a problem.
 */
export type Reading = {
    text: string;
    notation: Notation;
    description?: Description | undefined;
    problem?: Problem | undefined;
    /**
     * Its variables and queries.
     */
    uses: ReturnType<typeof radice.inspect>["variables"];
    /**
     * Another dialect, which the text seems to be in.
     */
    suggestion?: string | undefined;
};
import type { Notation } from '../editor/language.js';
import type { Description } from '../../lib/types.js';
import type { Problem } from '../shared/problem.js';
import { radice } from '../../lib/api.js';
