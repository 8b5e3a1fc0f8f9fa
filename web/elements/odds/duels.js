import { html, nothing } from 'lit';
import { allOutcomes } from '../../lib/results.js';
import { truthful } from '../chart/chances.js';
import { chancePercent } from '../shared/chance.js';
import { tableView } from '../shared/messages.js';
import { compute } from '../worker/compute.js';
import { Latest } from '../worker/latest.js';
import { withBudget } from '../worker/odds-job.js';
import { labelView } from './series.js';
import { waitingView } from './waiting.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Comparison } from '../../lib/types.js' */
/** @import { Attempt } from '../shared/problem.js' */
/** @import { JobOptions } from '../worker/odds-job.js' */
/** @import { Shown } from './series.js' */

/**
 * The chances to win, tie and lose, as text. A double may round one to 0 or 1, so the outcomes say which are possible.
 * @param {Odds} first
 * @param {Odds} second
 * @param {Comparison} comparison
 */
function verdictOf(first, second, { greater, equal, less, unresolved }) {
  const [ours, theirs] = [first.outcomes, second.outcomes];
  const possible = [
    ours[ours.length - 1] > theirs[0],
    allOutcomes([first, second]).length < ours.length + theirs.length,
    ours[0] < theirs[theirs.length - 1],
  ];
  const open = first.unresolved > 0n || second.unresolved > 0n;
  const certain = !open && possible.filter(Boolean).length === 1;
  return [greater, equal, less].map((chance, place) =>
    chancePercent({
      value: truthful(chance, { possible: possible[place], certain }),
      unresolved: open ? Math.max(unresolved, Number.MIN_VALUE) : 0,
    }),
  );
}

/**
 * @template Item
 * @param {ReadonlyArray<Item>} items
 */
const pairsOf = (items) => items.flatMap((first, place) => items.slice(place + 1).map((second) => [first, second]));

/** How often each formula's total beats each other's. */
export class Duels {
  #host;
  #work;
  /** @type {Attempt<string[]>[]} For each pair that has been worked out so far. */
  #verdicts = [];

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#work = new Latest(host);
  }

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @param {JobOptions} options
   */
  update(shown, options) {
    this.#work.run([shown.map(({ odds }) => odds.formula), options], async (signal) => {
      this.#verdicts = [];
      const asked = withBudget(options);
      for (const [first, second] of pairsOf(shown)) {
        const answer = await compute(signal, 'compare', first.odds.formula, second.odds.formula, asked);
        if (!answer || signal.aborted) return;
        this.#verdicts.push(answer.problem ? answer : { value: verdictOf(first.odds, second.odds, answer.value) });
        this.#host.requestUpdate();
      }
    });
  }

  /** @param {ReadonlyArray<Shown>} shown As given to `update`. */
  view(shown) {
    if (shown.length < 2) return nothing;
    const rows = pairsOf(shown).map(([first, second], place) => {
      const verdict = this.#verdicts[place];
      const cells = verdict?.value ?? Array(3).fill(verdict ? '–' : '…');
      return [html`${labelView(first)} <span class="hint">against</span> ${labelView(second)}`, ...cells];
    });
    const problem = this.#verdicts.find((verdict) => verdict.problem)?.problem;
    const pending = this.#verdicts.length < rows.length;
    return html`<div class=${pending ? 'duel-pending' : 'duel'}>
      ${tableView('Each formula against each other', ['Head to head', 'Wins', 'Ties', 'Loses'], rows)}
      ${pending ? waitingView(this.#work, 'each comparison') : nothing}
      ${problem ? html`<p class="hint">A pair could not be compared. ${problem.message}</p>` : nothing}
    </div>`;
  }
}
