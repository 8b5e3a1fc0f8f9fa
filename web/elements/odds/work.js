// The work on one field's odds: the exact ones, or an estimate where those are refused or take too long.

import { compute } from '../worker/compute.js';
import { Latest } from '../worker/latest.js';
import { computeOdds } from '../worker/odds-job.js';
import { asOdds } from './estimates.js';
import { PROGRAMS } from './formulas.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Estimate } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { JobOptions } from '../worker/odds-job.js' */
/** @import { Reading } from './field.js' */

/** @typedef {{ problem: Problem, formula?: string }} Failure Without a formula, the problem's place is in the text. */
/** @typedef {{ all: Odds[], failures: Failure[] }} Answer `all` has the odds of each roll that has some. */

/** More repeats than this are not worth asking for as they were typed. */
const MOST_REPEATS = 24;
/** The first estimate comes at once, and each later one takes about a third of a second. */
const FIRST_BUDGET = 0.01;
const LATER_BUDGET = 0.1;
/** An estimate rests after this many rolls or this many steps, so that a forgotten tab does not drain a battery. */
const ROLLS_AT_A_TIME = 10_000_000;
const STEPS_AT_A_TIME = 60;
/** Once exact odds have taken this long, an estimate is offered in their place. */
const SLOW_MS = 2000;

/**
 * The text is asked for as it was typed, so that a problem has its place in it. If that is a list and fails, each of
 * its formulas is tried alone, so that one does not stop the others.
 * @param {AbortSignal} signal
 * @param {Reading} reading
 * @param {JobOptions} limits
 * @returns {Promise<Answer | undefined>} Nothing if it was cancelled.
 */
async function answerOf(signal, { text, notation, description }, limits) {
  const { formulas = [], sweeps = [], message } = description ?? {};
  const distinct = [...new Set(formulas)];
  const whole = Boolean(message) || notation.dialect === PROGRAMS || formulas.length === 1;
  if (whole || sweeps.length > 0 || formulas.length - distinct.length <= MOST_REPEATS) {
    const found = await computeOdds(signal, text, { ...notation, ...limits });
    if (!found) return undefined;
    if (found.value) return { all: found.value, failures: [] };
    if (whole || distinct.length === 1) return { all: [], failures: [{ problem: found.problem }] };
  }
  /** @type {Answer} */
  const answer = { all: [], failures: [] };
  for (const formula of distinct) {
    // A standard spelling is in Radice's own notation, whatever the dialect.
    const alone = await computeOdds(signal, formula, limits);
    if (!alone) return undefined;
    if (alone.value) answer.all = answer.all.concat(alone.value);
    else answer.failures.push({ problem: alone.problem, formula });
  }
  return answer;
}

export class Work {
  /** @type {Answer | undefined} What is to be shown. It is a new object whenever it changes. */
  answer;
  /** @type {'exact' | 'estimating' | 'done' | 'stopped'} */
  state = 'exact';
  /** When the present run began. */
  since = performance.now();
  #host;
  #latest;
  #reading;
  /** Counts the times that the user has started it again. */
  #run = 0;
  /** @type {Answer | undefined} */
  #exact;
  /** @type {Estimate[][]} For each text that is estimated. */
  #estimates = [];
  #estimated = false;

  /**
   * @param {import('lit').ReactiveControllerHost & HTMLElement} host
   * @param {Reading} reading
   */
  constructor(host, reading) {
    this.#host = host;
    this.#latest = new Latest(host);
    this.#reading = reading;
  }

  get running() {
    return this.state === 'exact' || this.state === 'estimating';
  }

  /** The fewest rolls that any of its estimates rests on, or 0 if it has none. */
  get rolls() {
    const all = this.#estimates.flat();
    return all.length > 0 ? all.reduce((fewest, { rolls }) => Math.min(fewest, rolls), Infinity) : 0;
  }

  /** @returns {Failure[] | undefined} Why exact odds were refused. Nothing if the work on them never came to its end. */
  get refusals() {
    return this.#exact?.failures;
  }

  /** Whether an estimate could take the place of odds that are refused, stopped or slow. A program can only be run exactly. */
  get estimable() {
    if (this.#estimated || this.#reading.notation.dialect === PROGRAMS) return false;
    return this.#exact
      ? this.#exact.failures.some(({ problem }) => problem.code === 'limit')
      : this.state === 'stopped' || performance.now() - this.since >= SLOW_MS;
  }

  /**
   * Starts what is due. Call it before each render.
   * @param {JobOptions} limits
   * @param {boolean} allowed The user has asked for an estimate wherever odds are refused.
   */
  advance(limits, allowed) {
    if (allowed && this.state === 'done' && this.estimable) this.estimate();
    if (!this.running) return;
    this.#latest.run([this.state, this.#run], (signal) =>
      this.state === 'exact' ? this.#workOut(signal, limits) : this.#sharpen(signal),
    );
  }

  /**
   * @param {AbortSignal} signal
   * @param {JobOptions} limits
   */
  async #workOut(signal, limits) {
    const answer = await answerOf(signal, this.#reading, limits);
    if (signal.aborted) return;
    this.#exact = answer;
    this.answer = answer;
    this.state = 'done';
  }

  /** @param {AbortSignal} signal */
  async #sharpen(signal) {
    const { text, notation } = this.#reading;
    const { all = [], failures } = this.#exact ?? {};
    const refused = failures?.filter(({ problem }) => problem.code === 'limit') ?? [{ formula: undefined }];
    const others = failures?.filter(({ problem }) => problem.code !== 'limit') ?? [];
    const goal = this.rolls + ROLLS_AT_A_TIME;
    for (let step = 0; step < STEPS_AT_A_TIME && this.rolls < goal; step += 1) {
      const budget = this.rolls === 0 ? FIRST_BUDGET : LATER_BUDGET;
      const rolls = Math.min(goal - this.rolls, Math.max(10_000, this.rolls));
      for (const [place, { formula }] of refused.entries()) {
        const options = { ...(formula ? {} : notation), rolls, budget, from: this.#estimates[place] };
        const found = await compute(signal, 'estimateAll', formula ?? text, options);
        if (!found || signal.aborted) return;
        if (found.problem) {
          this.#estimates = [];
          this.answer = { all, failures: [...others, { problem: found.problem, formula }] };
          this.state = 'done';
          return;
        }
        this.#estimates[place] = found.value;
      }
      this.answer = { all: [...all, ...this.#estimates.flat().map(asOdds)], failures: others };
      this.#host.requestUpdate();
    }
    this.state = 'done';
  }

  /** @param {Work['state']} state */
  #start(state) {
    this.state = state;
    this.since = performance.now();
    this.#run += 1;
  }

  /** Starts an estimate, or sharpens the one that there is. */
  estimate() {
    this.#estimated = true;
    this.#start('estimating');
  }

  /** Tries for the exact odds again, after a stop. */
  resume() {
    this.#estimated = false;
    this.#estimates = [];
    this.answer = undefined;
    this.#start('exact');
  }

  stop() {
    if (!this.running) return;
    this.#latest.stop();
    this.state = this.rolls > 0 ? 'done' : 'stopped';
    this.#estimated &&= this.rolls > 0;
  }

  discard() {
    this.#latest.discard();
  }
}
