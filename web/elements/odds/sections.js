import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { valuesText } from '../../lib/results.js';
import { mostlyUnresolved, NEGLIGIBLE } from '../chart/chances.js';
import { kindOf } from '../chart/results.js';
import { chancePercent } from '../shared/chance.js';
import { counted, percent } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { noteView } from '../shared/messages.js';
import { CardsSection } from './cards.js';
import { givenOf, givenView, leastResolved, unresolvedViews } from './caveats.js';
import { Duels } from './duels.js';
import { estimateRemark } from './estimates.js';
import { tableExportView } from './export-csv.js';
import { matrixOf } from './matrix.js';
import { NumbersSection } from './numbers.js';
import { OverviewSection } from './overview.js';
import { labelView, nameOf, outputsOf } from './series.js';
import { Strategies } from './strategies.js';
import { SweepSection, valuesView } from './sweep-section.js';
import { kindOfAll, namesSwept, oddsAt, settledValues, sweepsOf } from './sweeps.js';
import { TransposedSection } from './transposed.js';
import { TupleSection } from './tuples.js';
import { WordsSection } from './words.js';

/** @import { JobOptions } from '../worker/odds-job.js' */
/** @import { Choices } from './choices.js' */
/** @import { Figure } from './figures.js' */
/** @import { Series, Shown } from './series.js' */
/** @import { Axis, Sweep } from './sweeps.js' */

/** @typedef {{ key: string, view: () => unknown, figures: () => Figure[] }} Block One section, with what it shows. */

/**
 * Whether a sweep's own chart leaves more to say of a series at the chosen values. It says all of a test, and its bands
 * say all of words.
 * @param {Series} series
 */
function hasDetail(series) {
  const sweeps = namesSwept(series).length;
  const kind = sweeps === 0 ? undefined : kindOfAll(series.all);
  return kind !== 'tests' && !(kind === 'words' && sweeps === 1);
}

/** @param {ReadonlyArray<Shown>} shown */
const whereOf = (shown) => valuesText(Object.assign({}, ...shown.map(({ odds }) => odds.values)));

/** The pairs of more formulas than this would be too many to read. */
const MOST_RIVALS = 6;
/** Past this many estimates, the others have only their badge and their margins. */
const MOST_NOTES = 3;
/** Each tuple has a section of its own. Past this many, the others are left to Bars. */
const MOST_TUPLES = 12;

/**
 * @param {ReadonlyArray<Series>} series
 * @param {Map<string, number>} values
 * @returns {Shown[]}
 */
const shownAt = (series, values) =>
  series.flatMap((each) => {
    const odds = oddsAt(each, values);
    return odds ? [{ ...each, odds }] : [];
  });

/**
 * Arranges the odds. Charts and tables have first each sweep, then the numbers, the words and each tuple, at the chosen
 * values of the sweeps. The other views take all the outputs alike.
 */
export class Sections {
  #host;
  #duels;
  #strategies;
  /** @type {Choices | undefined} */
  #choices;
  /** @type {Choices['show']} */
  show = 'chart';
  /** Whether some formula has a choice, and so a strategy. */
  chooses = false;
  /** @type {Map<string, any>} Each section keeps its width and its page for as long as it is shown. */
  #sections = new Map();
  /** @type {Memo<{ sweeps: Sweep[], detailed: Series[], outputs: Shown[] }>} */
  #sorted = new Memo();
  /** @type {ReadonlyArray<Series>} */
  #series = [];
  /** @type {Block[]} */
  #blocks = [];
  /** @type {Shown[]} The formulas that are compared with each other. */
  #rivals = [];
  /** @type {Shown[]} Those in the table of numbers. */
  #numbers = [];
  /** @type {Axis[]} */
  #axes = [];
  /** @type {string[]} What the present view leaves out. */
  #omitted = [];

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#duels = new Duels(host);
    this.#strategies = new Strategies(host);
  }

  /**
   * @template Subject
   * @param {string} key
   * @param {new (host: any) => {
   *   view(subject: Subject, choices: Choices): unknown,
   *   figures(subject: Subject, choices: Choices): Figure[],
   * }} Section
   * @param {Subject} subject
   * @param {Choices} choices
   * @param {string} [where] The values of the sweeps that it is at.
   * @returns {Block}
   */
  #block(key, Section, subject, choices, where) {
    /** @type {InstanceType<typeof Section>} */
    const section = this.#sections.get(key) ?? new Section(this.#host);
    this.#sections.set(key, section);
    const placed = (/** @type {Figure} */ figure) =>
      where ? { ...figure, title: `${figure.title}, at ${where}` } : figure;
    return {
      key,
      view: () =>
        html`${where ? html`<p><b>In detail, at ${where}</b></p>` : nothing}${section.view(subject, choices)}`,
      figures: () => section.figures(subject, choices).map(placed),
    };
  }

  /**
   * @param {ReadonlyArray<Series>} series The same array for as long as it holds the same.
   * @param {Choices} given
   * @param {JobOptions} limits What the series were worked out with.
   */
  update(series, given, limits) {
    const { sweeps, detailed, outputs } = this.#sorted.get([series], () => {
      const filled = series.filter(({ all }) => all[0].results.length > 0);
      return { sweeps: sweepsOf(filled), detailed: filled.filter(hasDetail), outputs: outputsOf(series) };
    });
    const choices = { ...given, values: settledValues(sweeps, given.values) };
    const choosers = shownAt(
      series.filter(({ all }) => all[0].chooses),
      choices.values,
    );
    this.chooses = series.some(({ all }) => all[0].chooses);
    this.#axes = sweeps.flatMap(({ axes }) => axes);
    this.show = choices.show === 'strategy' && !this.chooses ? 'chart' : choices.show;
    this.#series = series;
    this.#choices = choices;
    this.#numbers = [];
    this.#omitted = [];
    if (outputs.length === 0) this.#blocks = [];
    else if (this.show === 'bars') this.#blocks = [this.#block('bars', CardsSection, outputs, choices)];
    else if (this.show === 'summary') this.#blocks = [this.#block('summary', OverviewSection, outputs, choices)];
    else if (choices.transposed) this.#blocks = [this.#block('transposed', TransposedSection, outputs, choices)];
    else this.#blocks = this.#blocksByKind(sweeps, shownAt(detailed, choices.values), choices);
    for (const key of this.#sections.keys()) {
      if (!this.#blocks.some((block) => block.key === key)) this.#sections.delete(key);
    }
    const rivals = this.#numbers.filter(
      ({ odds, program, message, estimated }) =>
        !odds.values && !mostlyUnresolved(odds) && !program && !message && !estimated,
    );
    this.#rivals = rivals.length <= MOST_RIVALS ? rivals : [];
    this.#duels.update(this.#rivals, limits);
    if (this.show === 'chart' || this.show === 'strategy') this.#strategies.update(choosers, limits);
  }

  /**
   * @param {Sweep[]} sweeps
   * @param {Shown[]} shown
   * @param {Choices} choices
   */
  #blocksByKind(sweeps, shown, choices) {
    const [numbers, words, tuples] = ['numbers', 'words', 'tuples'].map((kind) =>
      shown.filter(({ odds }) => kindOf(odds) === kind),
    );
    const empty = this.#series.filter(({ all }) => all[0].results.length === 0);
    const others = empty.length > 1 ? ` and ${counted(empty.length - 1, 'other')}` : '';
    if (empty.length > 0) this.#omitted.push(`No outcomes: ${nameOf(empty[0])}${others}.`);
    if (tuples.length > MOST_TUPLES)
      this.#omitted.push(`Bars has ${counted(tuples.length - MOST_TUPLES, 'more tuple')}.`);
    this.#numbers = numbers;
    return [
      ...sweeps.map((sweep) => this.#block(sweep.key, SweepSection, sweep, choices)),
      ...(numbers.length > 0 ? [this.#block('numbers', NumbersSection, numbers, choices, whereOf(numbers))] : []),
      ...(words.length > 0 ? [this.#block('words', WordsSection, words, choices, whereOf(words))] : []),
      ...tuples
        .slice(0, MOST_TUPLES)
        .map((each, place) => this.#block(`tuples ${place}`, TupleSection, [each], choices, whereOf([each]))),
    ];
  }

  view() {
    const [series, choices] = [this.#series, this.#choices];
    if (!choices) return nothing;
    if (this.show === 'strategy') return html`${valuesView(this.#axes, choices)}${this.#strategies.view()}`;
    const numbersEnd = () => html`${this.#duels.view(this.#rivals)}
      ${choices.table && this.#numbers.length > 1 ? tableExportView(() => matrixOf(this.#numbers, choices.mode), false) : nothing}`;
    const blockView = (/** @type {Block} */ { key, view }) =>
      html`<div class="stack section">${view()}${key === 'numbers' ? numbersEnd() : nothing}</div>`;
    const estimates = series.filter(({ estimated }) => estimated);
    const estimateView = (/** @type {Series} */ each) =>
      noteView(html`${labelView({ ...each, estimated: false })} is ${estimateRemark(each)}`);
    const givens = series.map((each) => givenView(each, oddsAt(each, choices.values)));
    return html`${estimates.slice(0, MOST_NOTES).map(estimateView)}
      ${this.show === 'chart' ? this.#strategies.briefView(() => choices.choose({ show: 'strategy' })) : nothing}
      ${unresolvedViews(series, 'large')}${givens}${repeat(this.#blocks, ({ key }) => key, blockView)}
      ${this.#omitted.map((line) => html`<p class="hint">${line}</p>`)}${unresolvedViews(series, 'small')}`;
  }

  /** Whether any series is resolved enough to have a chart. */
  get charted() {
    return this.#series.some(({ all }) => all[0].results.length > 0 && !all.every(mostlyUnresolved));
  }

  figures() {
    return this.#blocks.flatMap((block) => block.figures());
  }

  /** What the page says beside its charts, as lines for a file. */
  remarks() {
    return this.#series.flatMap((series) => {
      const odds = oddsAt(series, this.#choices?.values ?? new Map());
      const given = odds && givenOf(odds);
      const where = odds?.values ? ` at ${valuesText(odds.values)}` : '';
      const { unresolvedChance, depth } = leastResolved(series);
      const name = nameOf(series, 40);
      return [
        series.estimated ? `${nameOf({ ...series, estimated: false }, 40)} is ${estimateRemark(series)}` : [],
        given ? `${name}: the condition after “given” holds in ${chancePercent(given)} of rolls${where}.` : [],
        unresolvedChance < NEGLIGIBLE
          ? []
          : `${name}: up to ${percent(Math.min(unresolvedChance, 1 - Number.EPSILON))} of rolls go past the depth of ${depth}, and are left out.`,
      ].flat();
    });
  }
}
