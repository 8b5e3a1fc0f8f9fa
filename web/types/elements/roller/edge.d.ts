/**
 * What became of the edge that a roll was asked to have.
 * @param {Request} request
 * @returns {{ edge?: Edge, note?: string }} The edge if it changed the roll, and a note if it added no second d20.
 */
export function edgeOutcome(request: Request): {
    edge?: Edge;
    note?: string;
};
export const edgeStyles: import("lit").CSSResult;
/** "With advantage" and "With disadvantage". The choice holds for the next roll that is finished, whatever starts it. */
export class NextEdge {
    /** @type {Edge | undefined} */
    chosen: Edge | undefined;
    /**
     * The two buttons, for a character who has a roll that they could change.
     * @param {object} character It is another object after each change.
     * @param {() => Request[]} savedRolls
     */
    view(character: object, savedRolls: () => Request[]): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
import type { Request } from './request.js';
import type { Edge } from './request.js';
import { nothing } from 'lit';
