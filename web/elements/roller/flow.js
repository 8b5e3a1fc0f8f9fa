import { attempt } from '../shared/problem.js';
import { Throws } from './hand.js';
import { parseOwned } from './owned-dice.js';
import { Questions } from './questions.js';
import { optionsOf, writtenForm } from './request.js';

/** @import { Roll } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Asker } from './questions.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './stage.js' */
/** @typedef {import('lit').LitElement & { hand: boolean, dice: string, percentile: string, storage: string | null }} Host */

/**
 * @typedef {object} RollHooks
 * @property {(problem: Problem) => void} onRefused
 * @property {Asker['keeper']} keeper
 * @property {(request: Request) => Request} [adjust] Changes the request once it has all its answers.
 */

/**
 * Takes a roll from the press of a button to its result, through its questions and then its throws. While it waits
 * for either, the host shows nothing else that takes input, so that no key can go astray.
 */
export class Flow {
  questions;
  throws;
  #host;
  #onRolled;
  /** @type {((rolls?: Roll[]) => void) | undefined} Answers whoever began the roll in progress. */
  #settle;
  /** @type {Element | null} The control that had the focus when the roll began. */
  #origin = null;
  /** This element began a roll since the last render, or ended one. */
  #acted = false;
  /** What the last render was waiting for. */
  #wanted = /** @type {'answers' | 'throws' | undefined} */ (undefined);

  /**
   * @param {Host} host
   * @param {(rolled: Rolled) => void} onRolled
   */
  constructor(host, onRolled) {
    this.#host = host;
    this.#onRolled = onRolled;
    this.questions = new Questions(host);
    this.throws = new Throws(host, (rolled) => this.#end(rolled));
  }

  get waiting() {
    return this.#wanted !== undefined;
  }

  /**
   * Begins a roll, in place of any that is still waiting.
   * @param {Engine} radice
   * @param {Request} request
   * @param {RollHooks} hooks
   * @returns {Promise<Roll[] | undefined>} Nothing if it is refused or cancelled.
   */
  begin(radice, request, { onRefused, keeper, adjust = (answered) => answered }) {
    this.#settle?.();
    this.#acted = true;
    this.questions.close();
    if (this.throws.waiting) this.throws.cancel();
    this.#origin = this.#host.shadowRoot?.activeElement ?? null;
    const guarded = (/** @type {() => void} */ step) => {
      const { problem } = attempt(step);
      if (!problem) return;
      onRefused(problem);
      this.#end(undefined);
    };
    const onAnswered = (/** @type {Request} */ answered) => guarded(() => this.#cast(radice, adjust(answered)));
    /** @type {Promise<Roll[] | undefined>} */
    const ended = new Promise((settle) => {
      this.#settle = settle;
    });
    guarded(() => this.questions.ask(radice, request, { onAnswered, onCancel: () => this.#end(undefined), keeper }));
    return ended;
  }

  /**
   * @param {Engine} radice
   * @param {Request} request
   */
  #cast(radice, request) {
    const { formula, name, character } = request;
    if (this.#host.hand) return this.throws.start(radice, parseOwned(radice, this.#host), request);
    const rolls = radice.rollAll(formula, optionsOf(request));
    this.#end({ rolls, name, character, written: writtenForm(radice, request) });
  }

  /** @param {Rolled | undefined} rolled */
  #end(rolled) {
    this.#settle?.(rolled?.rolls);
    this.#settle = undefined;
    this.#acted = true;
    this.#host.requestUpdate();
    if (rolled) this.#onRolled(rolled);
  }

  /** @param {Engine} radice */
  prepare(radice) {
    const host = this.#host;
    this.throws.prepare(radice, host.hand ? attempt(() => parseOwned(radice, host)).value : undefined);
    const wanted = this.questions.asking ? 'answers' : this.throws.waiting ? 'throws' : undefined;
    // A change of the attributes may have put an end to the roll.
    if (!wanted && this.#settle) this.#end(undefined);
    // Only the element that the user is working in may move the focus or the page.
    const inUse = this.#acted || host.matches(':focus-within');
    if (wanted !== this.#wanted && inUse) this.#turn(wanted);
    this.#wanted = wanted;
    this.#acted = false;
  }

  /**
   * Brings what is wanted into view and gives it the focus. At the end the focus goes back to the button that began
   * the roll, but never to the formula field, where the digits of one throw too many would change the formula.
   * @param {'answers' | 'throws' | undefined} wanted
   */
  async #turn(wanted) {
    const origin = this.#origin;
    await this.#host.updateComplete;
    const find = (/** @type {string} */ selector) =>
      /** @type {HTMLElement | null} */ (this.#host.renderRoot.querySelector(selector));
    find(wanted ? '.wanted' : '.showing')?.scrollIntoView({ block: 'nearest' });
    if (wanted === 'throws') this.throws.focus();
    if (wanted) return;
    const button = origin instanceof HTMLButtonElement && origin.isConnected ? origin : find('.primary.roll');
    button?.focus({ preventScroll: true });
  }

  /** @param {Engine} radice */
  view(radice) {
    return this.questions.asking ? this.questions.view(radice) : this.throws.view(radice);
  }
}
