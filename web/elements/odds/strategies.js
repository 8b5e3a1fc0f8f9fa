// What to do, for the formulas that have a choice: the advice in words, and a table of every situation.

import { html, nothing } from 'lit';
import { isTest, valuesText } from '../../lib/results.js';
import { STRATEGY_CSV_VERSION, strategyCsv } from '../../lib/strategy-csv.js';
import { button, segments } from '../shared/controls.js';
import { download } from '../shared/files.js';
import { percent, shortened, worthText } from '../shared/format.js';
import { problemView } from '../shared/messages.js';
import { compute } from '../worker/compute.js';
import { withBudget } from '../worker/odds-job.js';
import { FollowUps } from './follow-ups.js';
import { labelView } from './series.js';
import { Situations, worthOf } from './situations.js';

/** @import { ChoiceStrategy, Strategy } from '../../lib/types.js' */
/** @import { JobOptions } from '../worker/odds-job.js' */
/** @import { Shown } from './series.js' */

/** Beside a chart, this much advice is given. The Strategy view has the rest. */
const BRIEF_LINES = 12;

/** @param {ReadonlyArray<string>} lines Such as "With n = 3, by t: Go on up to 400. Stop from 450." The advice follows the colon. */
function adviceView(lines) {
  const lineView = (/** @type {string} */ line) => {
    const cut = line.indexOf(': ') + 1;
    return html`<li>${line.slice(0, cut)}<b>${line.slice(cut)}</b></li>`;
  };
  return lines.length > 0
    ? html`<ul class="advice plain" aria-label="Best play in words">${lines.map(lineView)}</ul>`
    : nothing;
}

/**
 * A choice that is made in only one situation needs no table to be told.
 * @param {ChoiceStrategy} choice
 */
const adviceOf = ({ summary, situations }) =>
  summary.length === 0 && situations.length === 1 ? [`The pick: ${situations[0].options[0].text}.`] : summary;

/**
 * A choice is named by how its options begin, such as "Bank or Roll".
 * @param {ChoiceStrategy} choice
 * @param {number} place
 */
function choiceName({ situations }, place) {
  const words = new Set(
    situations.slice(0, 200).flatMap(({ options }) => options.map(({ text }) => text.replace(/ (none|[\d ]+)$/, ''))),
  );
  return `${place + 1}. ${shortened([...words].sort().join(' or '), 24)}`;
}

/**
 * The number that a formula's choices aim at: its result, or the first part of its tuple.
 * @param {Shown} chooser
 */
const aimOf = ({ odds }) => [odds, ...odds.parts.slice(0, 1)].find(({ numeric }) => numeric);

/**
 * What best play comes to, such as "averages 446.57".
 * @param {Shown} chooser
 */
function outcomeOf(chooser) {
  const aim = aimOf(chooser);
  return aim && (isTest(aim) ? `succeeds ${percent(aim.mean)} of the time` : `averages ${worthText(aim.mean)}`);
}

export class Strategies {
  /** @type {ReadonlyArray<Shown>} */
  #choosers = [];
  /** @type {FollowUps<Strategy>} */
  #found;
  /** @type {Map<string, Situations>} They outlast an edit of the formula, and so do their searches. */
  #tables = new Map();
  /** @type {number[]} For each formula, which of its choices is shown. */
  #chosen = [];

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#found = new FollowUps(host);
  }

  /**
   * @param {ReadonlyArray<Shown>} choosers The formulas that have a choice, at the chosen values of their sweeps.
   * @param {JobOptions} limits
   */
  update(choosers, limits) {
    this.#choosers = choosers;
    const questions = choosers.map(({ odds: { formula, values } }) => ({ formula, values }));
    this.#found.ask([questions, limits], questions, ({ formula, values }, signal) =>
      compute(signal, 'strategy', formula, { values, budget: withBudget(limits).budget }),
    );
  }

  /**
   * @param {(strategy: Strategy, place: number) => unknown} content
   * @param {string} kind
   */
  #each(content, kind) {
    return this.#choosers.map((chooser, place) => {
      const { value, problem } = this.#found.answers[place] ?? {};
      const { values } = chooser.odds;
      const facts = [values && `at ${valuesText(values)}`, outcomeOf(chooser)].filter(Boolean);
      return html`<div class="stack ${kind}">
        <p class="legend"><b>Best play</b> ${labelView(chooser)} <span class="hint">${facts.join(' ')}</span></p>
        ${value ? content(value, place) : problem ? problemView(problem) : this.#found.waitingView('the best play')}</div>`;
    });
  }

  /** @param {() => unknown} onMore Opens the Strategy view. */
  briefView(onMore) {
    return this.#each(
      ({ choices }) => html`${adviceView(choices.flatMap(adviceOf).slice(0, BRIEF_LINES))}
        <p>${button('See each situation, and what each play is worth', onMore, { kind: 'link' })}</p>`,
      'tight gist',
    );
  }

  view() {
    return this.#each((strategy, place) => {
      const { choices } = strategy;
      if (choices.length === 0) return html`<p class="hint">Play never reaches a choice.</p>`;
      const number = Math.min(this.#chosen[place] ?? 0, choices.length - 1);
      const choice = choices[number];
      const table = this.#tables.get(`${place} ${number}`) ?? new Situations();
      this.#tables.set(`${place} ${number}`, table);
      const aim = aimOf(this.#choosers[place]);
      const worth = worthOf(choice, aim !== undefined && isTest(aim));
      const turn = (/** @type {string} */ key) => {
        this.#chosen[place] = Number(key);
      };
      const save = () =>
        download(`radice-strategy-v${STRATEGY_CSV_VERSION}.csv`, 'text/csv', '\ufeff', strategyCsv(strategy));
      const names = Object.fromEntries(choices.map((each, at) => [at, choiceName(each, at)]));
      return html`${choices.length > 1 ? html`<div class="choices">${segments('Choice', names, String(number), turn)}</div>` : nothing}
        ${adviceView(choice.summary)}${table.view(choice, worth)}
        <p class="hint">A play is worth ${worth.meaning}, with best play from then on. <code>${shortened(choice.formula, 80)}</code> takes the
          ${choice.aim === 'least' ? 'least' : 'greatest'}.</p>
        <div class="row">${button('Export this strategy as CSV', save)}</div>`;
    }, 'section');
  }
}
