import { html, nothing } from 'lit';
import { allOutcomes } from '../../lib/results.js';
import { truthful } from '../chart/chances.js';
import { chancePercent } from '../shared/chance.js';
import { tableView } from '../shared/messages.js';
import { compute } from '../worker/compute.js';
import { withBudget } from '../worker/odds-job.js';
import { FollowUps } from './follow-ups.js';
import { labelView } from './series.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Comparison } from '../../lib/types.js' */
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
  /** @type {FollowUps<string[]>} */
  #verdicts;

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#verdicts = new FollowUps(host);
  }

  /**
   * @param {ReadonlyArray<Shown>} shown
   * @param {JobOptions} options
   */
  update(shown, options) {
    const all = shown.map(({ odds }) => odds);
    this.#verdicts.ask([all.map(({ formula }) => formula), options], pairsOf(all), async ([first, second], signal) => {
      const answer = await compute(signal, 'compare', first.formula, second.formula, withBudget(options));
      return answer?.value ? { value: verdictOf(first, second, answer.value) } : answer;
    });
  }

  /** @param {ReadonlyArray<Shown>} shown As given to `update`. */
  view(shown) {
    if (shown.length < 2) return nothing;
    const rows = pairsOf(shown).map(([first, second], place) => {
      const verdict = this.#verdicts.answers[place];
      const cells = verdict?.value ?? Array(3).fill(verdict ? '–' : '…');
      return [html`${labelView(first)} <span class="hint">against</span> ${labelView(second)}`, ...cells];
    });
    const problem = this.#verdicts.answers.find((verdict) => verdict.problem)?.problem;
    const pending = this.#verdicts.answers.length < rows.length;
    return html`<div class=${pending ? 'duel-pending' : 'duel'}>
      ${tableView('Each formula against each other', ['Head to head', 'Wins', 'Ties', 'Loses'], rows)}
      ${pending ? this.#verdicts.waitingView('each comparison') : nothing}
      ${problem ? html`<p class="hint">A pair could not be compared. ${problem.message}</p>` : nothing}
    </div>`;
  }
}
