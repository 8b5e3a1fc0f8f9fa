import { html, nothing } from 'lit';
import { allOutcomes, chanceOf, MODES } from '../chart/chances.js';
import { button } from '../shared/controls.js';
import { grouped, percent } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { tableView } from '../shared/messages.js';
import { exactChance, hasShortFractions } from './exact.js';
import { nameView, outcomeText } from './summary.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Mode } from '../chart/chances.js' */

const PAGE = 100;

/** Every outcome, a page at a time. */
export class OddsTable {
  /** @type {Memo<{ outcomes: number[], page: number }>} */
  #state = new Memo();

  /**
   * @param {Odds[]} all
   * @param {Mode} mode
   */
  view(all, mode) {
    const state = this.#state.get([all], () => ({ outcomes: allOutcomes(all), page: 0 }));
    const { outcomes, page } = state;
    const fractions = all.length === 1 && hasShortFractions(all[0]);
    const headings = all.length === 1 ? [MODES[mode], ...(fractions ? ['Fraction'] : [])] : all.map(nameView);
    const rows = outcomes
      .slice(page * PAGE, (page + 1) * PAGE)
      .map((outcome) => [
        outcomeText(outcome),
        ...all.map((odds) => percent(chanceOf(odds, mode, outcome))),
        ...(fractions ? [exactChance(all[0], mode, outcome)] : []),
      ]);
    const last = Math.ceil(outcomes.length / PAGE) - 1;
    const turn = (/** @type {string} */ text, /** @type {string} */ label, /** @type {number} */ to) =>
      button(text, () => Object.assign(state, { page: Math.max(0, Math.min(last, to)) }), { label });
    const leap = Math.ceil(last / 10);
    const pager = html`<div class="row">
      ${turn('«', 'Much earlier rows', page - leap)}${turn('‹', 'Earlier rows', page - 1)}
      ${turn('›', 'Later rows', page + 1)}${turn('»', 'Much later rows', page + leap)}
      <span class="hint" role="status">Page ${grouped(page + 1)} of ${grouped(last + 1)}</span>
    </div>`;
    return html`${last > 0 ? pager : nothing}
      <div class="outcomes">${tableView(`${MODES[mode]}: the chance of each outcome`, ['Outcome', ...headings], rows)}</div>`;
  }
}
