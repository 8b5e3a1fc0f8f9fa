/** @import { Description, Roll } from '../../lib/types.js' */
/** @import { Throw } from './hand-job.js' */
/** @import { Request } from './request.js' */
/**
 * @typedef {object} Rolled
 * @property {Request} request
 * @property {Description} description
 * @property {ReadonlyArray<Roll>} rolls
 * @property {string} title Such as "Longsword, with advantage". It may be empty.
 * @property {string} [note] Why the advantage or disadvantage that was chosen added no d20.
 * @property {Throw[]} [throws] Only for a roll with real dice.
 */
/**
 * @param {Request} request
 * @param {ReadonlyArray<Roll>} rolls
 * @param {Throw[]} [throws]
 * @returns {Rolled}
 */
export function rolledFrom(request: Request, rolls: ReadonlyArray<Roll>, throws?: Throw[]): Rolled;
export type Rolled = {
    request: Request;
    description: Description;
    rolls: ReadonlyArray<Roll>;
    /**
     * Such as "Longsword, with advantage". It may be empty.
     */
    title: string;
    /**
     * Why the advantage or disadvantage that was chosen added no d20.
     */
    note?: string | undefined;
    /**
     * Only for a roll with real dice.
     */
    throws?: Throw[] | undefined;
};
import type { Request } from './request.js';
import type { Roll } from '../../lib/types.js';
import type { Throw } from './hand-job.js';
import type { Description } from '../../lib/types.js';
