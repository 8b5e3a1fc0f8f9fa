import { css, html, nothing } from 'lit';
import { button } from '../shared/controls.js';
import { Memo } from '../shared/memo.js';
import { attempt } from '../shared/problem.js';
import { describe, withStandIns } from './request.js';

/** @import { Edge, Request } from './request.js' */

/** @type {Edge[]} */
const EDGES = ['advantage', 'disadvantage'];

export const edgeStyles = css`
  .edges { display: flex; flex-wrap: wrap; gap: 6px; }
  .edges button.quiet { flex: 1 1 auto; padding-inline: 4px; }
`;

/**
 * Whether an edge would change what a request rolls.
 * @param {Request} request
 * @param {Edge} edge
 */
const applies = (request, edge) => describe({ ...request, edge }).edge === 'applied';

/**
 * What became of the edge that a roll was asked to have.
 * @param {Request} request
 * @returns {{ edge?: Edge, note?: string }} The edge if it changed the roll, and a note if it added no second d20.
 */
export function edgeOutcome(request) {
  const { edge } = request;
  if (!edge) return {};
  const opposite = edge === 'advantage' ? 'disadvantage' : 'advantage';
  const outcome = describe(request).edge;
  if (outcome === 'none') return { note: `Rolled without ${edge}, as it has no single d20 to roll twice.` };
  if (outcome === 'already') return { note: `This roll has ${edge} already, and a second adds nothing.` };
  if (applies(request, opposite)) return { edge };
  return { edge, note: `That cancels this roll’s own ${opposite}, which leaves one d20.` };
}

/** "With advantage" and "With disadvantage". The choice holds for the next roll that is finished, whatever starts it. */
export class NextEdge {
  /** @type {Edge | undefined} */
  chosen;
  /** @type {Memo<boolean>} */
  #useful = new Memo();

  /**
   * The two buttons, for a character who has a roll that they could change.
   * @param {object} character It is another object after each change.
   * @param {() => Request[]} savedRolls
   */
  view(character, savedRolls) {
    const hasD20 = (/** @type {Request} */ request) =>
      attempt(() => EDGES.some((edge) => applies(withStandIns(request), edge))).value;
    if (!this.#useful.get([character], () => savedRolls().some(hasD20)) && !this.chosen) return nothing;
    const choice = (/** @type {Edge} */ edge) => {
      const pressed = this.chosen === edge;
      const flip = () => {
        this.chosen = pressed ? undefined : edge;
      };
      return button(`With ${edge}`, flip, { pressed });
    };
    return html`<div class="edges" role="group" aria-label="The next roll">${EDGES.map(choice)}</div>`;
  }
}
