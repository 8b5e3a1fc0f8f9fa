import { html } from 'lit';
import { button } from '../../elements/shared/controls.js';
import { counted, grouped } from '../../elements/shared/format.js';
import { radice } from '../../lib/api.js';
import { MOST_DRAWN, stripPicture } from './strip-picture.js';

/** @import { AddStep, DrawStep } from '../../lib/types.js' */

const FACES = [1, 2, 3, 4, 5, 6];
const TARGETS = [4, 10];

/**
 * What a step did, in the words of the picture.
 * @param {AddStep | DrawStep | null} step
 */
function narration(step) {
  if (!step) return html`<b>Nothing is rolled yet.</b> The strip is one cell, cell 0, and it is yours.`;
  const [before, after] = [step.before, step.after].map(({ value, range }) => ({
    cell: grouped(value),
    cells: counted(range, 'cell'),
  }));
  if (step.kind === 'add') {
    return html`<b>You rolled ${step.face}.</b> Every cell is divided into ${step.sides} pieces, which makes ${after.cells}.
      The roll picks piece ${step.face} of your old cell, so yours is now cell ${after.cell}.`;
  }
  if (step.kind !== 'drawn') {
    return html`<b>Rejected: no result.</b> ${step.sides} equal parts leave ${counted(step.extra, 'extra cell')}, and yours
      is extra. You keep the extra cells as your strip. Roll again.`;
  }
  const extra = step.extra > 0 ? `, and ${grouped(step.extra)} extra` : '';
  return html`<b>You drew ${step.face} on the ${step.die}.</b> The ${before.cells} make ${step.sides} parts of
    ${after.cells}${extra}. Yours, cell ${before.cell}, is in part ${step.face}. That part is your new strip.`;
}

/** The classic method draws whenever it can, so a draw is never put off for a reason that the picture can't show. */
const emptyPool = () => radice.converter({ method: 'classic' });

/** A real pool that the reader drives, shown as a strip of equally likely cells. */
export class Strip {
  #pool = emptyPool();

  #advice() {
    const { range } = this.#pool;
    if (range > MOST_DRAWN) return 'The cells are now too thin to see. Draw a die to make room.';
    const wanted = TARGETS.find((sides) => range < sides);
    return wanted ? `A d${wanted} needs ${wanted} cells or more. Roll to make more.` : 'Draw a die, or roll again.';
  }

  view() {
    const pool = this.#pool;
    const restart = () => {
      this.#pool = emptyPool();
    };
    const full = pool.range > MOST_DRAWN;
    // What changes in height comes last, so that no button moves when it is pressed.
    return html`<div class="toy stack">
      ${stripPicture(pool, pool.lastStep)}
      <div class="columns">
        <div class="stack tight">
          <p class="caption">Throw a d6, and press its face</p>
          <div class="faces" role="group" aria-label="Faces of the d6">
            ${FACES.map((face) => button(face, () => pool.add(6, face), { kind: '', disabled: full, repeats: true }))}
          </div>
          <div class="actions">
            ${TARGETS.map((sides) => button(`Draw a d${sides}`, () => pool.draw(sides), { kind: 'primary', disabled: pool.range < sides }))}
            ${button('Start again', restart, { disabled: pool.rolls === 0 })}
          </div>
        </div>
        <div class="stack tight narration" role="status">
          <p>${narration(pool.lastStep)}</p><p class="hint">${this.#advice()}</p>
        </div>
      </div>
    </div>`;
  }
}
