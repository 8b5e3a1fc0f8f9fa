import { html, nothing } from 'lit';
import { button, textField } from '../shared/controls.js';
import { counted, faceText, shortened } from '../shared/format.js';
import { tokensView } from '../shared/messages.js';
import { parseList } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';
import { RollEntry } from '../shared/roll-entry.js';

/** @import { DieFacts, Face, HandStep, Roll } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */

const COMMON = ['coin', 'd4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', 'dF'];

/** Rolls formulas with the dice that someone owns, asking for each throw. */
export class Throws {
  /** @type {ReturnType<Engine['hand']> | undefined} Its pool lasts from one formula to the next. */
  #hand;
  /** @type {{ formulas: string[], comment: string, rolls: Roll[], next?: DieFacts, thrown: string[] } | undefined} */
  #job;
  #entry;
  #onRolls;

  /**
   * @param {import('lit').ReactiveControllerHost} host
   * @param {(rolls: Roll[]) => void} onRolls
   */
  constructor(host, onRolls) {
    this.#entry = new RollEntry(host);
    this.#onRolls = onRolls;
  }

  /** A throw is wanted. */
  get waiting() {
    return this.#job?.next !== undefined;
  }

  /** Forgets the pool too, so that a mistyped throw can't reach a later roll. */
  reset() {
    this.#hand = undefined;
    this.#job = undefined;
    this.#entry.clear();
  }

  /**
   * @param {Engine} radice
   * @param {string} dice
   * @param {string} text
   */
  start(radice, dice, text) {
    const { formulas, comment } = radice.describe(text);
    if (parseList(dice).length === 0) throw new InputError('Choose at least one die that you own.');
    if (this.waiting) this.reset();
    this.#hand ??= radice.hand({ dice: parseList(dice) });
    const step = this.#hand.start(formulas[0]);
    this.#job = { formulas, comment, rolls: [], thrown: [] };
    this.#advance(radice, step);
  }

  /**
   * @param {Engine} radice
   * @param {HandStep} first
   */
  #advance(radice, first) {
    const [hand, job] = [this.#hand, this.#job];
    if (!hand || !job) return;
    let step = first;
    while (step.done) {
      job.rolls.push({ ...step.value, comment: step.value.comment || job.comment });
      if (job.rolls.length === job.formulas.length) {
        this.#job = undefined;
        this.#onRolls(job.rolls);
        return;
      }
      step = hand.start(job.formulas[job.rolls.length]);
    }
    job.next = radice.die(step.next);
  }

  /**
   * @param {Engine} radice
   * @param {DieFacts} die
   * @param {Face[]} faces
   */
  #enter(radice, die, faces) {
    if (faces.length !== 1) throw new InputError('Enter one throw at a time: the next die depends on this one.');
    const step = this.#hand?.enter(Number(faces[0]));
    this.#job?.thrown.push(faceText(die, faces[0]));
    if (step) this.#advance(radice, step);
  }

  /** @param {Engine} radice */
  view(radice) {
    const job = this.#job;
    const die = job?.next;
    if (!job || !die) return nothing;
    const progress = job.formulas.length > 1 ? `Roll ${job.rolls.length + 1} of ${job.formulas.length}. ` : '';
    return html`<div class="stage asking">
        <p class="ask">Throw your ${die.name}</p>
        <p class="hint">${progress}For <code>${shortened(job.formulas[job.rolls.length], 60)}</code>: ${counted(job.thrown.length, 'throw')} so far.</p>
      </div>
      ${this.#entry.view({ radice, die, onRolls: (faces) => this.#enter(radice, die, faces) })}
      ${tokensView('Throws', job.thrown, (face) => face)}
      <div class="row">${button('Mistyped? Cancel this roll', () => this.reset())}</div>`;
  }

  /** What a screen reader should hear while a throw is wanted. */
  get prompt() {
    return this.#job?.next && `Throw ${this.#job.thrown.length + 1}: your ${this.#job.next.name}.`;
  }
}

/**
 * @param {Engine} radice
 * @param {string} dice
 * @param {(dice: string) => void} onChange
 */
export function ownedView(radice, dice, onChange) {
  const owned = parseList(dice).map((die) => attempt(() => radice.die(die).name).value ?? die);
  const flip = (/** @type {string} */ name) =>
    onChange((owned.includes(name) ? owned.filter((die) => die !== name) : [...owned, name]).join(' '));
  return html`${textField('The dice that you own', dice, onChange, { placeholder: 'd6 d20' })}
    <div class="row" role="group" aria-label="Common dice">
      ${COMMON.map((name) => button(name, () => flip(name), { pressed: owned.includes(name) }))}
    </div>
    <p class="hint">For percentile dice, choose d100 and enter the tens and the ones.</p>`;
}
