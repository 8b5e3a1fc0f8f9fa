// The lessons on conversion. Every computed figure comes from the engine.

import { html } from 'lit';
import { decimal, grouped, percent } from '../../elements/shared/format.js';
import { tableView } from '../../elements/shared/messages.js';
import { radice } from '../../lib/api.js';

/** @import { AddStep, DrawStep } from '../../lib/types.js' */
/** @import { Lesson, Tools } from './learn.js' */

const EXAMPLE_ROLLS = [2, 1, 5, 6];

/** @param {Tools} tools */
function introduction({ strip }) {
  return html`<p>
      A <dfn>d6</dfn> is a die with six sides, and a d10 has ten. Say that your game calls for a d10, and you own only a d6.
      Radice makes one from the other, and every face of the d10 is exactly as likely as every other.
    </p>
    <p>
      Picture a strip of cells, numbered from 0. One of them is yours, and each was equally likely to be. This strip is the
      <dfn>pool</dfn>: the randomness from your rolls that is not used yet. A roll divides every cell, and says which piece is
      yours. A <dfn>draw</dfn> takes a result out: it cuts the strip into equal parts, one for each face of the die that you
      want, and looks at which part holds your cell.
    </p>
    <p><b>Try it.</b> Press 4, then 5, then Draw a d10.</p>
    ${strip('first')}
    <p class="hint">In a real game, never look at your cell to decide when to draw, or which die: you would be choosing the result.</p>`;
}

/** @param {Tools} tools */
function arithmetic({ strip }) {
  const pool = radice.converter({ method: 'classic' });
  const rolled = EXAMPLE_ROLLS.map((face) => {
    pool.add(6, face);
    return /** @type {AddStep} */ (pool.lastStep);
  });
  pool.draw(10);
  const { before, extra, accepted, after, index, face } = /** @type {Required<DrawStep>} */ (pool.lastStep);
  const indexes = rolled.map((step) => step.index);
  const { weights } = radice.combine({ dice: EXAMPLE_ROLLS.map(() => 6), faces: EXAMPLE_ROLLS });
  const rows = rolled.map((step) => [
    step.face,
    step.index,
    `${step.before.value} × 6 + ${step.index} = ${step.after.value}`,
    step.after.range,
  ]);
  return html`<p>
      Radice keeps no picture, only two numbers. The <dfn>range</dfn> is how many cells there are, and the <dfn>value</dfn>
      is the number of yours. It counts faces from 0 as well: a face’s <dfn>index</dfn> is 0 for the lowest, 1 for the next,
      and so on. On a d6, that is the face less one.
    </p>
    <p>
      <b>Adding a roll.</b> Multiply both numbers by 6, and add the index to the value. The pool starts with the value 0 and
      the range 1. Here are the rolls ${EXAMPLE_ROLLS.join(', ')}.
    </p>
    <div class="narrow">${tableView('The pool after each roll', ['Roll', 'Index', 'Value', 'Range'], rows)}</div>
    <p>
      So the rolls make ${before.value}, one of ${grouped(before.range)} equally likely values. Convert writes this pool as
      <code>${before.value}/${before.range}</code>. Read that as “cell ${before.value} of ${grouped(before.range)}”, and not as a
      division.
    </p>
    <p>
      Put another way, the indexes ${indexes.join(', ')} are the digits of a number in <dfn>base six</dfn>, where each place
      is worth six times the next, and not ten times:
      ${indexes.map((digit, place) => `${digit}\u00a0×\u00a0${weights[place]}`).join(' + ')} = ${before.value}.
    </p>
    <p><b>Drawing a d10</b> from this pool takes four steps.</p>
    <ol class="steps">
      <li>
        <b>Find the extra cells,</b> those that ten equal parts leave over. The remainder of a division is written
        <dfn>mod</dfn>: ${before.range} mod 10 = ${extra}.
      </li>
      <li>
        <b>Set them aside,</b> from the start of the strip. That takes ${extra} from both numbers, and leaves
        <code>${accepted.value}/${accepted.range}</code>: cell ${accepted.value} of ${grouped(accepted.range)}.
      </li>
      <li>
        <b>Cut the rest into ten parts</b> of ${after.range} cells. ${accepted.value} = ${index} × ${after.range} + ${after.value},
        so your cell is in the part with the index ${index}. The d10 shows <b>${face}</b>.
      </li>
      <li>
        <b>Keep that part.</b> Your place in it had no say in the result, so it is still pure chance. The pool is now
        <code>${after.value}/${after.range}</code>, ready for the next draw.
      </li>
    </ol>
    ${strip('arithmetic', `Try it: press ${EXAMPLE_ROLLS.join(', ')}, then Draw a d10`)}`;
}

/** @param {Tools} tools */
function rejection({ odds, strip }) {
  const pair = radice.combine({ dice: [6, 6], faces: [1, 1] });
  const wrapped = odds('((1d6-1)*6 + 1d6-1) % 20 + 1');
  const { meanRolls = 0 } = radice.efficiency({ from: 6, to: 20, count: 1 });
  return html`<p>
      If your cell is one of the extra ones, it is in no part, and there is no result. That is a <dfn>rejection</dfn>.
    </p>
    <p>
      Why not give the extra cells to some of the faces? Two d6 make ${pair.range} cells. Deal them all out to the faces of
      a d20, and some faces get two while others get one: a 1 would come up in ${percent(wrapped.exactly(1))} of draws, but a
      20 in ${percent(wrapped.exactly(20))}. A lean like that is a <dfn>bias</dfn>.
    </p>
    <p>
      So Radice asks for another throw, and keeps the extra cells as the new strip, since yours is equally likely to be any
      of them. One d20 then takes ${decimal(meanRolls)} throws of a d6 on average, and is exactly fair.
    </p>
    ${strip('rejection', 'Try it: press 1, 3, then Draw a d10')}`;
}

function bits() {
  const [six, ten] = [radice.die(6), radice.die(10)];
  return html`<p>
      A <dfn>bit</dfn> is the randomness in one toss of a coin: it doubles the cells. Three bits are 8 cells, so a d6, with its
      6, holds a little less: ${decimal(six.bits)} bits. A d10 takes ${decimal(ten.bits)}. A secret of 128 bits is as hard to
      guess as 128 tosses in a row.
    </p>
    <p>
      <dfn>Efficiency</dfn> is the bits that you draw, as a share of the bits that you roll. What is still in the pool is not
      lost, so the figure starts low and climbs as you go on.
    </p>`;
}

/** @type {Record<string, Lesson>} */
export const POOL_LESSONS = {
  pool: { title: 'One die from another', view: introduction },
  arithmetic: { title: 'The same in numbers', view: arithmetic },
  rejection: { title: 'Why a draw can be rejected', view: rejection },
  bits: { title: 'Bits and efficiency', view: bits },
};
