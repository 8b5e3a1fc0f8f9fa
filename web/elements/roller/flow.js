import { radice } from '../../lib/api.js';
import { scrollAfterRender } from '../shared/after-render.js';
import { attempt } from '../shared/problem.js';
import { NextEdge } from './edge.js';
import { Throws } from './hand.js';
import { parseOwned } from './owned-dice.js';
import { Questions } from './questions.js';
import { describe, optionsOf, trimmed } from './request.js';
import { rolledFrom } from './rolled.js';

/** @import { Roll } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Asker } from './questions.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './rolled.js' */
/** @typedef {import('lit').LitElement & { hand: boolean, dice: string, percentile: string, storage: string | null }} Host */
/** @typedef {'answers' | 'throws' | 'choice'} Wanted */

/**
 * @typedef {object} FlowHooks
 * @property {(rolled: Rolled) => void} onRolled
 * @property {() => void} onTensDie The user has said that they own a die marked 00 to 90.
 */

/** @typedef {Pick<Asker, 'keeper' | 'shown'> & { onRefused: (problem: Problem) => void }} RollHooks */

/**
 * Takes a roll from the press of a button to its result, through its questions and then its throws and choices. Every
 * roll comes this way, whatever starts it. While it waits, the host shows nothing else that takes input, so that no
 * key can go astray.
 */
export class Flow {
  questions;
  throws;
  edge = new NextEdge();
  #host;
  #onRolled;
  /** @type {((rolls?: Roll[]) => void) | undefined} Answers whoever began the roll in progress. */
  #settle;
  /** @type {Element | null} The control that had the focus when the roll began. */
  #origin = null;
  /** This element began a roll since the last render, or ended one. */
  #acted = false;
  /** @type {Wanted | undefined} What the last render was waiting for. */
  #wanted;

  /**
   * @param {Host} host
   * @param {FlowHooks} hooks
   */
  constructor(host, { onRolled, onTensDie }) {
    this.#host = host;
    this.#onRolled = onRolled;
    this.questions = new Questions(host);
    this.throws = new Throws(host, { onEnd: (rolled) => this.#end(rolled), onTensDie });
  }

  get waiting() {
    return this.#wanted !== undefined;
  }

  /**
   * Begins a roll, in place of any that is still waiting.
   * @param {Request} request
   * @param {RollHooks} hooks
   * @returns {Promise<Roll[] | undefined>} Nothing if it is refused or cancelled.
   */
  begin(request, { onRefused, ...asker }) {
    this.#settle?.();
    this.#acted = true;
    this.questions.close();
    if (this.throws.wanted) this.throws.cancel();
    this.#origin = this.#host.shadowRoot?.activeElement ?? null;
    const guarded = (/** @type {() => void} */ step) => {
      const { problem } = attempt(step);
      if (!problem) return;
      onRefused(problem);
      this.#end(undefined);
    };
    const onAnswered = (/** @type {Request} */ answered) => guarded(() => this.#cast(answered));
    /** @type {Promise<Roll[] | undefined>} */
    const ended = new Promise((settle) => {
      this.#settle = settle;
    });
    guarded(() => this.questions.ask(request, { ...asker, onAnswered, onCancel: () => this.#end(undefined) }));
    return ended;
  }

  /** @param {Request} answered */
  #cast(answered) {
    const request = { ...trimmed(answered), edge: this.edge.chosen ?? answered.edge };
    this.throws.settle();
    if (this.#host.hand) this.throws.start(request, parseOwned(this.#host));
    else if (describe(request).chooses) this.throws.start(request, null);
    else this.#end(rolledFrom(request, radice.rollAll(request.formula, optionsOf(request))));
  }

  /** Opens the last roll again, without its last throw. */
  correct() {
    this.#acted = true;
    this.throws.correct();
  }

  /** @param {Rolled | undefined} rolled */
  #end(rolled) {
    this.#settle?.(rolled && [...rolled.rolls]);
    this.#settle = undefined;
    this.#acted = true;
    this.#host.requestUpdate();
    if (!rolled) return;
    this.edge.chosen = undefined;
    this.#onRolled(rolled);
  }

  prepare() {
    const host = this.#host;
    this.throws.prepare();
    const wanted = this.questions.asking ? 'answers' : this.throws.wanted;
    // A change of the attributes, or another tab, may have put an end to the roll.
    if (!wanted && this.#settle) this.#end(undefined);
    // Only the element that the user is working in may move the focus or the page.
    const inUse = this.#acted || host.matches(':focus-within');
    if (wanted !== this.#wanted && inUse) this.#turn(wanted);
    this.#wanted = wanted;
    this.#acted = false;
  }

  /**
   * Brings what is wanted into view and gives it the focus. At the end the focus goes back to the button that began
   * the roll, unless that is an example, far from the result. It never goes to the formula field, where the digits of
   * one throw too many would change the formula.
   * @param {Wanted | undefined} wanted
   */
  async #turn(wanted) {
    const origin = this.#origin;
    await scrollAfterRender(this.#host, wanted ? '.wanted' : '.showing');
    if (wanted === 'throws' || wanted === 'choice') this.throws.focus();
    if (wanted) return;
    const returns = origin instanceof HTMLButtonElement && origin.isConnected && !origin.closest('.examples');
    /** @type {HTMLElement | null} */
    const button = returns ? origin : this.#host.renderRoot.querySelector('.primary.roll');
    button?.focus({ preventScroll: true });
  }

  view() {
    return this.questions.asking ? this.questions.view() : this.throws.view();
  }
}
