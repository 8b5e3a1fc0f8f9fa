// What one press of a button rolled: a formula, a list, a sweep or a whole message.

import { edgeOutcome } from './edge.js';
import { describe } from './request.js';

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
export function rolledFrom(request, rolls, throws) {
  const description = describe(request);
  const { edge, note } = edgeOutcome(request);
  const name = request.name || description.title;
  const title = edge ? `${name || 'Roll'}, with ${edge}` : name;
  return { request: { ...request, edge }, description, rolls, title, note, throws };
}
