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
import { optionsOf, singleFormulas } from './request.js';
import { nameText, sweepText, valueText } from './result-text.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Description, OddsOptions, Result } from '../../lib/types.js' */
/** @import { Plot, PlotData } from '../chart/plot.js' */
/** @import { Attempt } from '../shared/problem.js' */
/** @import { Entry } from './history-format.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './rolled.js' */

/**
 * @typedef {object} Subject One roll whose odds can be shown.
 * @property {string} formula It tells the subjects apart.
 * @property {string} label What the roll is called within its list or message. It may be empty.
 * @property {[text: string, options: OddsOptions, place: number]} source Which odds of which text are this roll's.
 * @property {Result} [result] What it last gave.
 */

/** @typedef {{ request: Request, description: Description }} Described */

/** Fewer rolls than this would stand far above the bars, and say nothing. */
const FEWEST_DOTS = 5;
const MOST_CHOICES = 50;

export const oddsStyles = css`
  /* It is as tall while the odds are worked out as with a histogram, so that the history below it stays put. */
  .odds { min-height: 19.5em; }
  .odds .bar-list .result:empty::after { content: '(none)'; color: var(--_muted); }
  .odds.none { min-height: 0; }
  .odds .pending { display: grid; place-items: center; height: 170px; border-radius: var(--_radius); background: var(--_surface); }
  .odds .bar-list .entry { grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) minmax(4em, auto); min-height: 28px; padding-block: 0; font-size: 0.875em; }
  .odds .bar-list .entry .result { grid-area: 1 / 1; }
  .odds .bar-list .entry svg { grid-area: 1 / 2; }
  .odds .bar-list .entry .share { grid-area: 1 / 3; }
`;

/**
 * The rolls of a text that have odds worth showing: in a message, those with dice. A formula in standard spelling has its
 * odds by itself. An output of an AnyDice program has none, so its odds are found by running the whole program.
 * @param {Described | Rolled} shown
 * @returns {Subject[]}
 */
function subjectsOf(shown) {
  const { request, description } = shown;
  const rolled = 'rolls' in shown ? shown : undefined;
  const program = request.dialect === 'anydice';
  // Until a program has run, nobody knows how many outputs its loops will give.
  if (program && !rolled) return [];
  const formulas = rolled ? singleFormulas(rolled) : description.rolls.map(({ formula }) => formula);
  const all = (rolled?.rolls ?? description.rolls).flatMap((roll, place) => {
    if (description.message && !description.rolls[place].dice) return [];
    const label = sweepText(roll) || roll.comment;
    const formula = program ? `${formulas[place]} (${place + 1})` : formulas[place];
    /** @type {Subject['source']} */
    const source = program ? [request.formula, optionsOf(request), place] : [formula, {}, 0];
    return { formula, label, source, result: rolled?.rolls[place].result };
  });
  // Of several rolls of one formula, the last is the one marked.
  return [...new Map(all.map((subject) => [subject.formula, subject])).values()].slice(0, MOST_CHOICES);
}

/**
 * A mean would leave out the rolls that are unresolved, so there is none where those matter.
 * @param {Odds | undefined} odds
 */
const meanText = (odds) => (odds?.numeric && odds.unresolvedChance < NEGLIGIBLE ? `, mean ${decimal(odds.mean)}` : '');

/** The odds of what was last rolled or typed, with the last roll and the history marked on them. */
export class RollOdds {
  #work;
  #histogram;
  /** @type {Rolled | undefined} The last roll, unless the field has changed since. */
  #rolled;
  /** @type {Memo<Subject[]>} */
  #memo = new Memo();
  /** @type {Subject[]} */
  #subjects = [];
  /** What the subjects are called as a whole. */
  #title = '';
  /** @type {string | undefined} The formula that the user has chosen from several. */
  #chosen;
  /** @type {string | undefined} The formula for which the user has asked a phone to spend the whole budget. */
  #harder;
  /** @type {string | undefined} The name of the part of a tuple that the user has chosen. */
  #part;
  /** @type {{ key: string, odds: Attempt<Odds[]> } | undefined} It is shown only beside the text and options of its key. */
  #answer;
  /** @type {Memo<{ data: PlotData, counts: Map<number, number>, rolls: number }>} */
  #tally = new Memo();

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#work = new Latest(host);
    this.#histogram = new Histogram(host, 170);
  }

  /** @param {Rolled} rolled */
  follow(rolled) {
    this.#rolled = rolled;
  }

  followField() {
    this.#rolled = undefined;
  }

  /** @returns {Subject | undefined} */
  get #subject() {
    return this.#subjects.find(({ formula }) => formula === this.#chosen) ?? this.#subjects[0];
  }

  /**
   * @param {Described | undefined} typed The field, if it can be read.
   * @param {Described | undefined} thrown What real dice are being thrown for.
   */
  prepare(typed, thrown) {
    const shown = thrown ?? this.#rolled ?? typed;
    this.#subjects = this.#memo.get([shown], () => (shown ? subjectsOf(shown) : []));
    this.#title = shown?.request.name ?? '';
    const subject = this.#subject;
    const key = JSON.stringify(subject?.source.slice(0, 2));
    const harder = subject?.formula === this.#harder;
    this.#work.run([key, harder], async (signal) => {
      if (!subject) return;
      const [text, options] = subject.source;
      const odds = await computeOdds(signal, text, { ...options, harder });
      if (odds && !signal.aborted) this.#answer = { key, odds };
    });
  }

  /**
   * @param {Odds} odds
   * @param {ReadonlyArray<Entry>} history
   * @param {number | undefined} total
   * @param {number} part Which part of each past result counts. A single value is its own part 0.
   */
  #count(odds, history, total, part) {
    this.#histogram.reset();
    const formula = this.#subject?.formula;
    const totals = history.flatMap(({ rolls }) =>
      rolls.flatMap((roll) => (roll.formula === formula ? Number([roll.result].flat()[part]) : [])),
    );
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
   * @param {number} part
   */
  #histogramView(odds, history, total, part) {
    const count = () => this.#count(odds, history, total, part);
    const { data, counts, rolls } = this.#tally.get([odds, history, total], count);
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
    const chartOf = (/** @type {Odds} */ single, /** @type {number} */ part) => {
      const rolled = [this.#subject?.result].flat()[part];
      return kindOf(single) === 'numbers'
        ? this.#histogramView(single, history, typeof rolled === 'number' ? rolled : undefined, part)
        : barsView({ all: [single], label: 'The chance of each result', chosen: rolled });
    };
    if (['numbers', 'words'].includes(kindOf(odds))) return chartOf(odds, 0);
    const names = odds.parts.map(({ name }, place) => (name ? shortened(nameText(name), 40) : `Part ${place + 1}`));
    const shown = Math.max(names.indexOf(this.#part ?? ''), 0);
    const partButton = (/** @type {string} */ name, /** @type {number} */ place) => {
      const choose = () => {
        this.#part = name;
      };
      return button(name, choose, { pressed: place === shown });
    };
    const mean = meanText(odds.parts[shown]);
    return html`<div class="row" role="group" aria-label="Part of the result">${names.map(partButton)}</div>
      ${mean ? html`<p class="caption">${names[shown]}${mean}</p>` : nothing}${chartOf(odds.parts[shown], shown)}`;
  }

  /**
   * @param {Subject} subject
   * @param {Odds | undefined} odds
   */
  #titleView({ formula }, odds) {
    const mean = meanText(odds);
    const left =
      odds && odds.unresolvedChance >= NEGLIGIBLE ? `. It leaves out ${percent(odds.unresolvedChance)} of rolls` : '';
    const choose = (/** @type {string} */ chosen) => {
      this.#chosen = chosen;
    };
    if (this.#subjects.length > 1) {
      const choices = this.#subjects.map(
        (each) =>
          /** @type {const} */ ([each.formula, shortened([each.label, each.formula].filter(Boolean).join(': '), 60)]),
      );
      return html`${selectField('Odds of', choices, formula, choose)}<p class="caption">Its odds${mean}${left}</p>`;
    }
    // A formula too long to show goes by its name, if it has one.
    const title =
      formula.length > 60 && this.#title ? shortened(this.#title, 60) : html`<code>${shortened(formula, 60)}</code>`;
    return html`<p class="caption">Odds of ${title}${mean}${left}</p>`;
  }

  /** @param {ReadonlyArray<Entry>} history */
  view(history) {
    const subject = this.#subject;
    if (!subject)
      return html`<div class="odds none" role="group" aria-label="Odds"><p class="hint">The odds will appear here once there is something to roll.</p></div>`;
    const { formula, source } = subject;
    const answer = this.#answer?.key === JSON.stringify(source.slice(0, 2)) ? this.#answer.odds : undefined;
    const problem = answer?.problem;
    const odds = answer?.value?.[source[2]];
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
    return html`<div class="odds stack tight ${problem ? 'none' : ''}" role="group" aria-label="Odds" aria-busy=${!odds && !problem}>
      ${this.#titleView(subject, odds)}${content()}
    </div>`;
  }
}
