import { estimateOf } from '../chart/chances.js';
import { Memo } from '../shared/memo.js';
import { readField } from './field.js';
import { PROGRAMS } from './formulas.js';
import { seriesOf, sweptByLowerCase } from './grouping.js';
import { Work } from './work.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Dialect } from '../../lib/types.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { JobOptions } from '../worker/odds-job.js' */
/** @import { Reading } from './field.js' */
/** @import { Written } from './formulas.js' */
/** @import { Series } from './series.js' */

/**
 * @typedef {object} Field
 * @property {Reading} reading
 * @property {string} meaning All that its odds depend on.
 * @property {boolean | undefined} harder Whether its odds have the whole budget.
 * @property {number} color That of its first series.
 * @property {number} colors How many it has. It keeps them while it is half typed, so that the others keep theirs.
 * @property {Work} [work]
 */

/**
 * @typedef {object} Question
 * @property {Written[]} written
 * @property {Variables | undefined} variables Nothing if they could not be read. No odds are worked out with a guess.
 * @property {JobOptions} limits
 * @property {boolean} estimate Where exact odds are refused, they are estimated.
 * @property {boolean} loops A program's loops are shown as sweeps.
 */

/** How long quick answers wait for slow ones, so that the view does not change twice for one key. */
const PATIENCE_MS = 400;
/** While work goes on, the view is looked at again this often: the patience runs out, and the seconds are counted. */
const TICK_MS = 250;

/**
 * A change of spacing starts no new work. The standard spelling has the variables filled in, and is the same for every
 * dialect. A program has no such spelling.
 * @param {Reading} reading
 */
function meaningOf({ text, notation, description }) {
  if (notation.dialect === PROGRAMS) return text;
  const { formulas = [], rolls = [], sweeps = [], message } = description ?? {};
  const named = sweeps.length === 0 && (rolls.length > 1 || message);
  return [formulas, named ? rolls.map(({ comment }) => comment) : new Set(formulas).size > 1 && description?.comment];
}

/** The odds of several fields, each worked out in the background on its own. */
export class Study {
  /** @type {Field[]} */
  fields = [];
  /** @type {Series[]} What is shown. It stays, out of date, until there is something to take its place. */
  series = [];
  /** @type {JobOptions} What `series` was worked out with. */
  limits = {};
  /** Whether `series` is for the formulas now typed. */
  current = true;
  #host;
  #onOdds;
  #input = '';
  /** `series` belongs to another document. */
  #replaced = false;
  /** @type {Memo<Series[]>} */
  #ready = new Memo();
  /** @type {Odds[]} What the host was last told of. */
  #reported = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;

  /**
   * @param {import('lit').ReactiveControllerHost & HTMLElement} host
   * @param {(all: Odds[]) => void} onOdds
   */
  constructor(host, onOdds) {
    this.#host = host;
    this.#onOdds = onOdds;
    host.addController(this);
  }

  get running() {
    return this.fields.flatMap(({ work }) => (work?.running ? [work] : []));
  }

  /** Some formula has no answer yet. */
  get busy() {
    return this.running.some(({ answer }) => !answer);
  }

  /** How long the work that is going on has taken, in milliseconds. It is 0 until that is long enough to notice. */
  get waited() {
    const waited = Math.max(0, ...this.running.map(({ since }) => performance.now() - since));
    return waited < PATIENCE_MS ? 0 : waited;
  }

  stop() {
    for (const work of this.running) work.stop();
  }

  /** Another document has opened. The last one's odds then stay only for the moment that quick ones take. */
  reset() {
    this.#replaced = true;
  }

  /** @param {Question} question */
  update(question) {
    const { written, variables, limits, estimate, loops } = question;
    const input = JSON.stringify([written, variables, limits]);
    if (input !== this.#input) this.#read(question);
    this.#input = input;
    for (const { work } of this.fields) work?.advance(limits, estimate);

    const ready = this.#seriesNow(loops);
    // Half-typed text keeps the last chart, marked as out of date, so that the page does not jump at each key.
    const halfTyped = this.fields.some(({ reading }) => reading.problem && !reading.suggestion);
    const worthShowing = ready.length > 0 || this.#replaced;
    this.current = this.busy ? worthShowing && this.waited > 0 : worthShowing || !halfTyped;
    if (!this.current) return;
    Object.assign(this, { series: ready, limits });
    this.#replaced = false;
  }

  /** @param {Question} question */
  #read({ written, variables, limits }) {
    const earlier = this.fields;
    const spare = new Set(earlier);
    this.fields = written.map(({ text, dialect }, place) => {
      const notation = { dialect: /** @type {Dialect} */ (dialect), variables: variables ?? {} };
      const same = (/** @type {Field} */ { reading }) =>
        reading.text === text && JSON.stringify(reading.notation) === JSON.stringify(notation);
      const reading = earlier.find(same)?.reading ?? readField(text, notation);
      const meaning = JSON.stringify([meaningOf(reading), limits.depth]);
      const field = { reading, meaning, harder: limits.harder, color: 0, colors: earlier[place]?.colors ?? 1 };
      if (!reading.description || !variables) return field;
      // A failure has its place in one text, and a refusal holds only for one budget.
      const serves = (/** @type {Field} */ { work, ...other }) =>
        work &&
        other.meaning === meaning &&
        (other.reading.text === text || work.answer?.failures.length === 0) &&
        (other.harder === limits.harder || work.refusals?.length === 0);
      const kept = [...spare].find(serves);
      if (kept) spare.delete(kept);
      return { ...field, work: kept?.work ?? new Work(this.#host, reading) };
    });
    for (const { work } of spare) work?.discard();
  }

  /**
   * @param {boolean} loops
   * @returns {Series[]} The same array for as long as it holds the same.
   */
  #seriesNow(loops) {
    const { fields } = this;
    const ready = this.#ready.get([loops, fields, ...fields.map(({ work }) => work?.answer)], () => {
      const swept = sweptByLowerCase(fields.flatMap(({ work }) => work?.answer?.all ?? []));
      let next = 0;
      return fields.flatMap((field) => {
        const series = seriesOf(field.reading, field.work?.answer?.all ?? [], next, { swept, loops });
        Object.assign(field, { color: next, colors: series.length || field.colors });
        next += field.colors;
        return series;
      });
    });
    const same = (/** @type {Series} */ { all, ...label }, /** @type {number} */ place) => {
      const { all: others, ...other } = this.series[place];
      return all[0] === others[0] && all.length === others.length && JSON.stringify(label) === JSON.stringify(other);
    };
    return ready.length === this.series.length && ready.every(same) ? this.series : ready;
  }

  hostUpdated() {
    clearTimeout(this.#tick);
    if (this.running.length > 0 && this.#host.isConnected)
      this.#tick = setTimeout(() => this.#host.requestUpdate(), TICK_MS);
    if (this.busy || !this.current) return;
    const exact = this.series.flatMap(({ all, source = all }) => source.filter((odds) => !estimateOf(odds)));
    const known =
      exact.length === this.#reported.length && exact.every((odds, place) => odds === this.#reported[place]);
    if (known || exact.length === 0) return;
    this.#reported = exact;
    this.#onOdds([...exact]);
  }
}
