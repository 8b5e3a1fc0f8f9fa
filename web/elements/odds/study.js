import { attempt } from '../shared/problem.js';
import { compute } from '../worker/compute.js';
import { Latest } from '../worker/latest.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Comparison, Description } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Attempt, Problem } from '../shared/problem.js' */

/** @typedef {{ text: string, description?: Description, problem?: Problem }} Line One field of the form. */
/** @typedef {{ first: Odds, second: Odds, answer: Attempt<Comparison> }} Duel */

export const MOST_FORMULAS = 6;

/** The odds of several formulas, worked out in the background. The last answers stay until the next are ready. */
export class Study {
  /** @type {Line[]} */
  lines = [];
  /** @type {Odds[]} */
  all = [];
  /** @type {{ formula: string, problem: Problem }[]} Formulas that read well, but have no odds. */
  failures = [];
  /** @type {Duel[]} */
  duels = [];
  /** More formulas were given than can be shown. */
  crowded = false;
  /** `all` is for the formulas now typed. */
  current = true;
  #host;
  #work;
  #onOdds;
  /** @type {number | undefined} The depth that `all` was computed to. */
  #depth;

  /**
   * @param {import('lit').ReactiveControllerHost & HTMLElement} host
   * @param {(all: Odds[]) => void} onOdds
   */
  constructor(host, onOdds) {
    this.#host = host;
    this.#work = new Latest(host);
    this.#onOdds = onOdds;
  }

  get busy() {
    return this.#work.busy;
  }

  /**
   * @param {Engine} radice
   * @param {string} text One formula, or a list, on each line.
   * @param {number} [depth]
   */
  update(radice, text, depth) {
    this.lines = text.split(/\r?\n/).map((line, index) => {
      if (this.lines[index]?.text === line) return this.lines[index];
      if (line.trim() === '') return { text: line };
      const { value: description, problem } = attempt(() => radice.describe(line));
      return { text: line, description, problem };
    });
    const formulas = this.lines.flatMap(({ description }) => [...new Set(description?.formulas)]);
    this.crowded = formulas.length > MOST_FORMULAS;
    // Half-typed text keeps the last chart, marked as out of date, so that the page does not jump at each key.
    const halfTyped = this.lines.some(({ problem }) => problem) && this.all.length > 0;
    const wanted = halfTyped ? undefined : formulas.slice(0, MOST_FORMULAS);
    this.#work.run([wanted, depth], async (signal) => {
      this.current = false;
      this.failures = [];
      if (wanted) await this.#compute(radice, signal, wanted, depth);
    });
  }

  /**
   * @param {Engine} radice
   * @param {AbortSignal} signal
   * @param {string[]} formulas
   * @param {number} [depth]
   */
  async #compute(radice, signal, formulas, depth) {
    /** @type {Odds[]} */
    const all = [];
    const failures = [];
    for (const formula of formulas) {
      const known = depth === this.#depth && this.all.find((odds) => odds.formula === formula);
      const answer = known ? { value: known, problem: undefined } : await compute(signal, 'odds', formula, { depth });
      if (!answer || signal.aborted) return;
      if (answer.problem) failures.push({ formula, problem: answer.problem });
      else all.push(known || radice.restoreOdds(answer.value));
    }
    Object.assign(this, { all, failures, duels: [], current: true });
    this.#depth = depth;
    this.#host.requestUpdate();
    if (all.length > 0) this.#onOdds(all);

    for (const [index, first] of all.entries()) {
      for (const second of all.slice(index + 1)) {
        const answer = await compute(signal, 'compare', first.formula, second.formula, { depth });
        if (!answer || signal.aborted) return;
        this.duels.push({ first, second, answer });
        this.#host.requestUpdate();
      }
    }
  }
}
