import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { radice } from '../../lib/api.js';
import { scrollAfterRender } from './after-render.js';
import { button } from './controls.js';
import { Draft } from './draft.js';
import { fileButton } from './files.js';
import { Keypad } from './keypad.js';
import { problemView } from './messages.js';
import { attempt } from './problem.js';
import { countView, Receipts } from './receipts.js';
import { answersView } from './roll-questions.js';
import { DECK_ADVICE } from './source.js';

/** @import { Face } from '../../lib/types.js' */
/** @import { Problem } from './problem.js' */
/** @import { Receipt } from './receipts.js' */
/** @import { Answers } from './roll-questions.js' */
/** @import { ShownSource } from './source.js' */
/** @import { StoreHost } from './store.js' */

/**
 * @typedef {object} EntryOptions
 * @property {ShownSource} source
 * @property {ReadonlyArray<Face>} [rolls] Those entered so far from this source.
 * @property {number} [deckStart] How many of those cards came before the last reshuffle.
 * @property {() => unknown} [onReshuffle] Starts a fresh deck, or throws. With it, a deck has the button "I reshuffled".
 * @property {(faces: Face[]) => unknown} onRolls Takes them all, or throws and takes none.
 * @property {(text: string) => unknown} [onText] Takes text in place of the reader, or throws. Keys still go to `onRolls`.
 * @property {(count: number) => unknown} [onTakeBack] Removes so many of the last rolls.
 * @property {number} [undoable] How many of the last rolls no draw has used. All, by default.
 * @property {(counts: number[]) => unknown} [onTally] Takes a table that the user says is a count of each face.
 * @property {boolean} [secret] Nothing is stored, and no message repeats what was typed.
 * @property {boolean} [masked] Nothing on the screen shows a roll.
 * @property {unknown} [keys] Stands in place of the keypad.
 * @property {unknown} [actions] Buttons that stand right under the keys, where no message moves them.
 * @property {boolean} [file] False leaves out "Open a file".
 */

/**
 * Text to read, where it came from, and what the user has said about it.
 * @typedef {{ text: string, from: 'field' | 'paste' | 'file' } & Answers} Offer
 */

const NOT_ADDED = { message: 'What you typed is not added yet. Add it or delete it first.' };

/** Takes rolls from a keypad, or typed, pasted or in a file. Text that is refused stays, to be mended. */
export class RollEntry {
  #host;
  #draft;
  #keypad = new Keypad();
  /** @type {import('lit/directives/ref.js').Ref<HTMLElement>} */
  #frame = createRef();
  /** @type {{ problem: Problem, source: string, offer?: Offer } | undefined} */
  #refusal;
  #receipts = new Receipts();
  /** Those of the last render, which comes before any action. */
  #options = /** @type {EntryOptions} */ ({});

  /**
   * @param {StoreHost & import('lit').LitElement} host
   * @param {string} [name] Keeps text that is typed and not yet added, on the device, unless it is secret.
   */
  constructor(host, name) {
    this.#host = host;
    this.#draft = new Draft(host, name);
  }

  /** Something is typed or half pressed, and not yet added. */
  get pending() {
    return this.#draft.waiting || this.#keypad.halfEntered;
  }

  clear() {
    this.#draft.clear();
    this.#keypad.clear();
    this.#refusal = undefined;
    this.#receipts = new Receipts();
  }

  /** Makes typing work at once. On a touch screen the field is spared, as its keyboard would cover the keys. */
  focus() {
    const frame = this.#frame.value;
    const touch = matchMedia('(pointer: coarse)').matches && frame?.querySelector('[part="key"]');
    (touch ? frame : this.#field)?.focus({ preventScroll: true });
  }

  get #field() {
    return /** @type {HTMLElement | null | undefined} */ (this.#frame.value?.querySelector('.typed'));
  }

  /**
   * Enters what has been typed, if anything.
   * @returns {boolean} False if it was refused.
   */
  submit() {
    if (this.#draft.waiting) return this.#enter({ text: this.#draft.typed.text, from: 'field' });
    this.#draft.clear();
    return true;
  }

  /** Takes back the latest thing entered, which may be half of a percentile roll. */
  takeBack() {
    if (this.#keypad.halfEntered) this.#keypad.clear();
    else this.#remove(1);
  }

  /** @param {number} count */
  #remove(count) {
    // Typed text follows the rolls before it. In a handful, it would go to other dice without them.
    const problem = this.#draft.waiting ? NOT_ADDED : attempt(() => this.#options.onTakeBack?.(count)).problem;
    if (!problem) this.#receipts.keepUpTo((this.#options.rolls?.length ?? 0) - count);
    this.#refuse(problem);
  }

  /** Typed cards were dealt before the reshuffle, so they must be added first. */
  #reshuffle() {
    this.#refuse(this.#draft.waiting ? NOT_ADDED : attempt(() => this.#options.onReshuffle?.()).problem);
  }

  #typedForAnother() {
    return !this.#options.onText && this.#draft.waiting && this.#draft.typed.source !== this.#options.source.name;
  }

  /**
   * @param {Problem | undefined} problem
   * @param {Offer} [offer] The text at fault.
   */
  #refuse(problem, offer) {
    this.#refusal = problem && { problem, source: this.#options.source.name, offer };
    this.#host.requestUpdate();
    if (problem) this.#showError();
  }

  /** On a phone, the place for errors may be off the screen. */
  #showError() {
    scrollAfterRender(this.#host, '.refusal');
  }

  /**
   * Enters text, or the face of a key, after any text that waits in the field.
   * @param {Offer | Face} given
   * @returns {boolean} False if it was refused, and then nothing is added.
   */
  #enter(given) {
    if (this.#typedForAnother()) {
      this.#showError();
      return false;
    }
    const offer = typeof given === 'object' ? given : undefined;
    /** @type {Offer | undefined} */
    const earlier =
      this.#draft.waiting && offer?.from !== 'field' ? { ...this.#draft.typed, from: 'field' } : undefined;
    this.#keypad.clear();
    // Where the die changes from roll to roll, the keys on show are not those that follow the typed text.
    if (earlier && (this.#options.onText || this.#options.source.kind !== 'die')) this.#refuse(NOT_ADDED);
    else if (offer && this.#options.onText) {
      this.#refuse(attempt(() => this.#options.onText?.(offer.text)).problem, offer);
    } else this.#add(earlier ? [earlier, given] : [given]);
    if (!this.#refusal) this.#draft.clear();
    return !this.#refusal;
  }

  /**
   * Adds the rolls of all the pieces in one call, since the options would be out of date for a second.
   * @param {(Offer | Face)[]} pieces
   */
  #add(pieces) {
    const { source, rolls = [], secret = false } = this.#options;
    const before = rolls.length;
    const after = source.kind === 'die' ? undefined : rolls.slice(this.#options.deckStart);
    /** @type {Face[]} */
    let faces = [];
    /** @type {Receipt[]} */
    const receipts = [];
    for (const piece of pieces) {
      const offer = typeof piece === 'object' ? piece : undefined;
      const request = offer
        ? { rolls: { text: offer.text, thrown: offer.thrown }, column: offer.column }
        : { rolls: [/** @type {Face} */ (piece)] };
      const { value: read, problem } = attempt(() => radice.read({ die: source.name, ...request, after, secret }));
      if (problem) return this.#refuse(problem, offer);
      faces = faces.concat(read.faces);
      const count = read.faces.length;
      const summary = count > 1 || offer?.from === 'file' ? read.summary : undefined;
      if (offer) receipts.push({ source: source.name, count, end: before + faces.length, summary, notes: read.notes });
    }
    this.#refuse(attempt(() => this.#options.onRolls(faces)).problem);
    if (this.#refusal) return;
    this.#receipts.keepUpTo(before);
    for (const receipt of receipts) this.#receipts.add(receipt);
  }

  #doubtView() {
    const { name, title } = this.#options.source;
    const { text, source: typedFor } = this.#draft.typed;
    const adopt = () => {
      this.#draft.set({ text, source: name }, this.#options.secret);
      this.submit();
    };
    return html`<p class="error" part="error" role="alert">
        You typed this for “${typedFor}”, and it is not added yet. Choose “${typedFor}” again to add it, or say what to do with it.
      </p>
      <div class="row">${button(`It is from my ${title}`, adopt)}${button('Delete it', () => this.#draft.clear())}</div>`;
  }

  #refusalView() {
    if (this.#typedForAnother()) return this.#doubtView();
    if (this.#refusal?.source !== this.#options.source.name) return nothing;
    const { problem, offer } = this.#refusal;
    // A question about text that has been edited since can no longer be answered.
    const current = offer && (offer.from !== 'field' || offer.text === this.#draft.typed.text);
    const answer = (/** @type {Answers} */ answers) => offer && this.#enter({ ...offer, ...answers }) && this.focus();
    const tally = offer && problem.hint === 'tally' && this.#options.onTally;
    return html`${problemView(problem, this.#options.secret ? undefined : offer?.text)}
      ${current && tally ? html`<div class="row">${button('It is a tally: each face and its count', () => this.#tally(offer))}</div>` : nothing}
      ${current && !this.#options.onText ? answersView(problem, offer, answer) : nothing}`;
  }

  /** @param {Offer} offer */
  #tally(offer) {
    const count = () => radice.fairness({ die: this.#options.source.name, tally: offer.text }).counts;
    this.#refuse(attempt(() => this.#options.onTally?.(count())).problem, offer);
    if (!this.#refusal && offer.from === 'field') this.#draft.clear();
  }

  /**
   * Sends a character that is typed at a key, or at the frame, to the field. Space still presses the key.
   * @param {KeyboardEvent} event
   */
  #onKey = ({ key, ctrlKey, metaKey, altKey }) => {
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) this.#field?.focus();
  };

  /** @param {EntryOptions} options */
  view(options) {
    const { source, rolls = [], secret, masked, file = true, actions } = options;
    this.#options = options;
    // A complaint about typed text goes when the text does.
    const aboutText = this.#refusal?.offer?.from === 'field' || this.#refusal?.problem === NOT_ADDED;
    if (aboutText && !this.#draft.waiting) this.#refusal = undefined;
    const submit = () => this.submit();
    const field = this.#draft.view({
      source,
      secret,
      masked,
      invalid: this.#refusal?.offer?.from === 'field' || this.#typedForAnother(),
      onSubmit: submit,
      onUnshown: (text) => this.#enter({ text, from: 'paste' }),
    });
    const open = fileButton(
      'Open a file',
      (text) => this.#enter({ text, from: 'file' }),
      (problem) => this.#refuse(problem),
    );
    const onReshuffle = options.onReshuffle && (() => this.#reshuffle());
    const refusal = this.#refusalView();
    const undoable = options.onTakeBack ? (options.undoable ?? rolls.length) : 0;
    return html`<div class="stack entry" tabindex="-1" ${ref(this.#frame)} @keydown=${this.#onKey}>
      ${options.keys ?? this.#keypad.view({ source, rolls: rolls.slice(options.deckStart), masked, onReshuffle }, (face) => this.#enter(face))}
      ${actions}
      <div class="stack tight">
        <div class="line">${field}${button('Add', submit, { kind: 'beside' })}</div>
        ${file || options.rolls ? html`<div class="line middle">${options.rolls ? countView(source, rolls, masked) : nothing}${file ? open : nothing}</div>` : nothing}
      </div>
      ${refusal === nothing ? nothing : html`<div class="stack refusal">${refusal}</div>`}
      ${this.#receipts.view(source, rolls.length, undoable, (count) => this.#remove(count))}
      ${this.#draft.troubleView()}
      ${source.kind === 'cards' ? html`<p class="hint">${DECK_ADVICE}</p>` : nothing}
    </div>`;
  }
}
