import { html, nothing, svg } from 'lit';
import { chanceOf } from '../chart/chances.js';
import { Histogram } from '../chart/histogram.js';
import { oddsPlotData } from '../chart/odds-data.js';
import { counted, decimal, oneIn, percent, shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { compute } from '../worker/compute.js';
import { Latest } from '../worker/latest.js';
import { totalText } from './roll-view.js';

/** @import { OddsData } from '../../lib/types.js' */
/** @import { Plot, PlotData } from '../chart/plot.js' */
/** @import { Attempt } from '../shared/problem.js' */
/** @import { Entry } from './history.js' */

/** Fewer rolls than this would stand far above the bars, and say nothing. */
const FEWEST_DOTS = 5;

/** The histogram of the roller's formula, with the last roll and the history marked on it. */
export class RollOdds {
  #work;
  #histogram;
  /** @type {Attempt<OddsData> | undefined} */
  #answer;
  /** @type {Memo<{ data: PlotData, counts: Map<number, number>, rolls: number }>} */
  #tally = new Memo();

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#work = new Latest(host);
    this.#histogram = new Histogram(host, 170);
  }

  /** @param {string | undefined} formula In standard spelling. */
  update(formula) {
    this.#work.run(formula ?? null, async (signal) => {
      const answer = formula === undefined ? undefined : await compute(signal, 'odds', formula);
      if (!signal.aborted) this.#answer = answer;
    });
  }

  /**
   * @param {OddsData} odds
   * @param {Entry[]} history
   * @param {number | undefined} total
   */
  #count(odds, history, total) {
    this.#histogram.reset();
    const totals = history.filter((entry) => entry.formula === odds.formula).map((entry) => entry.total);
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const each of totals) counts.set(each, (counts.get(each) ?? 0) + 1);
    const reach = totals.length < FEWEST_DOTS ? 0 : Math.max(...counts.values()) / totals.length;
    const data = { ...oddsPlotData([odds], 'exactly', total === undefined ? totals : [total, ...totals]), reach };
    return { data, counts, rolls: totals.length };
  }

  /**
   * @param {Entry[]} history
   * @param {{ formula: string, total: number } | undefined} last
   */
  view(history, last) {
    const { value: odds, problem } = this.#answer ?? {};
    if (!odds) return problem ? html`<p class="hint">No odds for this formula. ${problem.message}</p>` : nothing;
    const total = last?.formula === odds.formula ? last.total : undefined;
    const { data, counts, rolls } = this.#tally.get([odds, history, total], () => this.#count(odds, history, total));

    const describe = (/** @type {number} */ outcome) => {
      const chance = chanceOf(odds, 'exactly', outcome);
      const seen = ` You rolled it ${counted(counts.get(outcome) ?? 0, 'time')} in ${rolls}; expected ${decimal(chance * rolls)}.`;
      return `${totalText(outcome)}: ${percent(chance)}, ${oneIn(chance)}.${rolls > 0 ? seen : ''}`;
    };
    const dots = (/** @type {Plot} */ plot) =>
      [...counts].map(
        ([outcome, count]) => svg`<circle class="mark" r="3.5" cx=${plot.x(outcome)} cy=${plot.y(count / rolls)}/>`,
      );
    const overlay = (/** @type {Plot} */ plot) => svg`${rolls < FEWEST_DOTS ? nothing : dots(plot)}
      ${total === undefined ? nothing : svg`<path class="mark rolled" d="M${plot.x(total)} ${plot.top}l-7-11h14Z"/>`}`;
    return html`<div class="stack tight" aria-busy=${this.#work.busy}>
      <p class="caption">Odds of <code>${shortened(odds.formula, 60)}</code>, mean ${decimal(odds.mean)}</p>
      ${this.#histogram.view({ data, label: 'The chance of each total', start: total ?? odds.median, describe, overlay })}
      ${
        total === undefined
          ? nothing
          : html`<p class="hint">▼ Your ${totalText(total)} is at percentile <b>${percent(chanceOf(odds, 'at-most', total))}</b>:
              that share of rolls is no higher.</p>`
      }
      ${rolls < FEWEST_DOTS ? nothing : html`<p class="hint">● Your ${rolls} rolls, against bars for what is expected.</p>`}
    </div>`;
  }
}
