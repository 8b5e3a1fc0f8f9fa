import { html } from 'lit';
import { button } from '../shared/controls.js';
import { counted, grouped, shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { attempt } from '../shared/problem.js';
import { describeJob } from './jobs.js';
import { resume } from './kept.js';

/** @import { KeptRun } from './kept.js' */

/** @param {KeptRun} kept */
function summaryOf(kept) {
  const { drawn, faces, source } = resume(kept);
  const state = drawn
    ? shortened(drawn.result.join(', '), 60)
    : `Unfinished, after ${counted(faces.length, source.unit)}`;
  return { job: describeJob(kept.job), state };
}

/** The list of the public draws that were set aside, each with its result. */
export class EarlierDraws {
  /** @type {Memo<{ job: string, state: string }[]>} */
  #summaries = new Memo();

  /**
   * @param {KeptRun[]} earlier
   * @param {(kept: KeptRun) => unknown} onOpen
   */
  view(earlier, onOpen) {
    const summaries = this.#summaries.get([earlier], () =>
      earlier.map((kept) => attempt(() => summaryOf(kept)).value ?? { job: '', state: 'Damaged' }),
    );
    const entry = (/** @type {KeptRun} */ kept, /** @type {number} */ index) =>
      html`<li class="line middle">
        <p class="grow"><b translate="no">${summaries[index].state}</b><br /><span class="hint">${summaries[index].job}</span></p>
        ${button('Open', () => onOpen(kept), { label: `Open draw ${grouped(earlier.length - index)}` })}
      </li>`;
    return html`<ul class="stack tight plain earlier">${earlier.map(entry)}</ul>`;
  }
}
