import { css, html, nothing, svg } from 'lit';
import { barsView } from '../chart/bars.js';
import { chanceAt, chanceOf, mostlyUnresolved, NEGLIGIBLE } from '../chart/chances.js';
import { Histogram } from '../chart/histogram.js';
import { oddsPlotData } from '../chart/odds-data.js';
import { kindOf } from '../chart/results.js';
import { chanceOneIn, chancePercent } from '../shared/chance.js';
import { button, selectField } from '../shared/controls.js';
import { counted, decimal, percent, shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { Latest } from '../worker/latest.js';
import { computeOdds } from '../worker/odds-job.js';
import { nameText, valueText } from './result-text.js';
import { singleFormula, singleFormulas } from './sweeps.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Roll } from '../../lib/types.js' */
/** @import { Plot, PlotData } from '../chart/plot.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Attempt } from '../shared/problem.js' */
/** @import { Entry } from './history.js' */
/** @import { Rolled } from './stage.js' */

/** Fewer rolls than this would stand far above the bars, and say nothing. */
const FEWEST_DOTS = 5;
const MOST_CHOICES = 50;
const MOST_BARS = 8;

export const oddsStyles = css`
  /* It is as tall while the odds are worked out as with a histogram, so that the history below it stays put. */
  .odds { min-height: 19.5em; }
  .odds.none { min-height: 0; }
  .odds .pending { display: grid; place-items: center; height: 170px; border-radius: var(--_radius); background: var(--_surface); }
  .odds .bar-list .entry { grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) minmax(4em, auto); min-height: 28px; padding-block: 0; font-size: 0.875em; }
  .odds .bar-list .entry .result { grid-area: 1 / 1; }
  .odds .bar-list .entry svg { grid-area: 1 / 2; }
  .odds .bar-list .entry .share { grid-area: 1 / 3; }
`;

/** The odds of what was last rolled or typed, with the last roll and the history marked on them. */
export class RollOdds {
  #work;
  #histogram;
  /** @type {ReadonlyArray<Roll>} */
  #rolls = [];
  /** @type {Map<string, Roll['result']>} What those rolls gave, by formula. */
  #results = new Map();
  /** What those rolls are called. */
  #name = '';
  /** The last roll is more recent than the last change to the field. */
  #following = false;
  /** @type {Memo<string[]>} */
  #distinct = new Memo();
  /** @type {string[]} The formulas of a list or a sweep, in standard spelling. */
  #choices = [];
  /** @type {string | undefined} The one of them whose odds are shown. */
  #formula;
  /** @type {string | undefined} The formula for which the user has asked a phone to spend the whole budget. */
  #harder;
  /** @type {{ formula: string, odds: Attempt<Odds[]> } | undefined} It is shown only beside its own formula. */
  #answer;
  /** @type {Memo<{ data: PlotData, counts: Map<number, number>, rolls: number }>} */
  #tally = new Memo();

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#work = new Latest(host);
    this.#histogram = new Histogram(host, 170);
  }

  /** @param {Rolled} rolled */
  follow({ rolls, name }) {
    this.#name = name;
    this.#rolls = rolls;
    this.#results = new Map(rolls.slice(0, MOST_CHOICES).map((roll) => [singleFormula(roll), roll.result]));
    this.#following = true;
  }

  followField() {
    this.#following = false;
  }

  /**
   * @param {Engine} radice
   * @param {ReadonlyArray<string> | undefined} typed The formulas of the field, if it can be read.
   * @param {string | undefined} thrown The formula that real dice are being thrown for.
   */
  prepare(radice, typed, thrown) {
    const rolls = this.#following ? this.#rolls : undefined;
    this.#choices = this.#distinct.get([thrown ?? rolls ?? typed], () => {
      if (thrown) return [thrown];
      const first = rolls?.slice(0, MOST_CHOICES).map(singleFormula);
      return [...new Set(first ?? singleFormulas(radice, typed?.slice(0, MOST_CHOICES) ?? []))];
    });
    const formula = this.#choices.find((each) => each === this.#formula) ?? this.#choices[0];
    this.#formula = formula;
    const harder = formula === this.#harder;
    this.#work.run([formula, harder], async (signal) => {
      const odds = formula === undefined ? undefined : await computeOdds(radice, signal, formula, { harder });
      if (odds && !signal.aborted) this.#answer = { formula, odds };
    });
  }

  /**
   * @param {Odds} odds
   * @param {ReadonlyArray<Entry>} history
   * @param {number | undefined} total
   */
  #count(odds, history, total) {
    this.#histogram.reset();
    const totals = history.filter((entry) => entry.formula === odds.formula).map((entry) => Number(entry.result));
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const each of totals) counts.set(each, (counts.get(each) ?? 0) + 1);
    const reach = totals.length < FEWEST_DOTS ? 0 : Math.max(...counts.values()) / totals.length;
    const data = { ...oddsPlotData([odds], 'exactly', total === undefined ? totals : [total, ...totals]), reach };
    return { data, counts, rolls: totals.length };
  }

  /**
   * @param {Odds} odds
   * @param {ReadonlyArray<Entry>} history
   * @param {number | undefined} total
   */
  #histogramView(odds, history, total) {
    const { data, counts, rolls } = this.#tally.get([odds, history, total], () => this.#count(odds, history, total));
    const describe = (/** @type {number} */ outcome) => {
      const chance = chanceAt(odds, 'exactly', outcome);
      const expected = decimal(chanceOf(odds, 'exactly', outcome) * rolls);
      const seen = ` You rolled it ${counted(counts.get(outcome) ?? 0, 'time')} in ${rolls}; expected ${expected}.`;
      return `${valueText(outcome)}: ${chancePercent(chance)}, ${chanceOneIn(chance)}.${rolls < FEWEST_DOTS ? '' : seen}`;
    };
    const dots = (/** @type {Plot} */ plot) =>
      [...counts].map(
        ([outcome, count]) => svg`<circle class="mark" r="3.5" cx=${plot.x(outcome)} cy=${plot.y(count / rolls)}/>`,
      );
    const overlay = (/** @type {Plot} */ plot) => svg`${rolls < FEWEST_DOTS ? nothing : dots(plot)}
      ${total === undefined ? nothing : svg`<path class="mark rolled" d="M${plot.x(total)} ${plot.top}l-7-11h14Z"/>`}`;
    const luck = (/** @type {number} */ rolled) =>
      html`▼ The chance of ${valueText(rolled)} or more is <b>${chancePercent(chanceAt(odds, 'at-least', rolled))}</b>.`;
    return html`${this.#histogram.view({ data, label: 'The chance of each total', start: total ?? odds.median, describe, overlay })}
      <p class="hint luck">
        ${total === undefined ? nothing : luck(total)}
        ${rolls < FEWEST_DOTS ? nothing : `● Your ${rolls} rolls, against what is expected.`}
      </p>`;
  }

  /**
   * @param {Odds} odds
   * @param {ReadonlyArray<Entry>} history
   */
  #chartView(odds, history) {
    if (mostlyUnresolved(odds)) {
      return html`<p class="hint">No odds here: most rolls of this formula go on further than they can be followed.</p>`;
    }
    const rolled = this.#results.get(odds.formula);
    const kind = kindOf(odds);
    if (kind === 'numbers') return this.#histogramView(odds, history, typeof rolled === 'number' ? rolled : undefined);
    if (kind === 'words') return barsView({ all: [odds], label: 'The chance of each result', chosen: rolled });
    return odds.parts.map((part, place) => {
      const name = part.name ? nameText(part.name) : `Part ${place + 1}`;
      const chosen = Array.isArray(rolled) ? rolled[place] : undefined;
      return html`<p class="caption">${name}</p>${barsView({ all: [part], label: `The chances of ${name}`, chosen, most: MOST_BARS })}`;
    });
  }

  /**
   * @param {string} formula
   * @param {Odds | undefined} odds
   */
  #titleView(formula, odds) {
    // The mean leaves out the rolls that are unresolved.
    const sound = odds?.numeric && odds.unresolvedChance < NEGLIGIBLE;
    const mean = sound ? `, mean ${decimal(odds.mean)}` : '';
    const left =
      odds && odds.unresolvedChance >= NEGLIGIBLE ? `. It leaves out ${percent(odds.unresolvedChance)} of rolls` : '';
    const choose = (/** @type {string} */ chosen) => {
      this.#formula = chosen;
    };
    // A formula too long to show goes by its name, if it has one.
    const named = formula.length > 60 && this.#name && this.#results.has(formula);
    const title = named ? shortened(this.#name, 60) : html`<code>${shortened(formula, 60)}</code>`;
    const choices = this.#choices.map((each) => /** @type {const} */ ([each, shortened(each, 60)]));
    if (choices.length === 1) return html`<p class="caption">Odds of ${title}${mean}${left}</p>`;
    return html`${selectField('Odds of', choices, formula, choose)}<p class="caption">Its odds${mean}${left}</p>`;
  }

  /** @param {ReadonlyArray<Entry>} history */
  view(history) {
    const formula = this.#formula;
    if (formula === undefined) {
      return html`<div class="odds none"><p class="hint">The odds will appear here once the formula is complete.</p></div>`;
    }
    const { value, problem } =
      this.#answer?.formula === formula ? this.#answer.odds : { value: undefined, problem: undefined };
    const odds = value?.[0];
    const tryHarder = () => {
      this.#harder = formula;
      this.#answer = undefined;
    };
    const content = () => {
      if (odds) return this.#chartView(odds, history);
      if (!problem) return html`<p class="hint pending">Working out the odds…</p>`;
      if (problem.hint === 'budget') {
        return html`<p class="hint">These odds take more work than a phone is given at first.</p>
          <div class="row">${button('Try harder', tryHarder)}</div>`;
      }
      return html`<p class="hint">No odds for this formula. ${problem.code === 'limit' ? 'They would take too much work.' : problem.message}</p>`;
    };
    return html`<div class="odds stack tight ${problem ? 'none' : ''}" aria-busy=${!odds && !problem}>
      ${this.#titleView(formula, odds)}${content()}
    </div>`;
  }
}
