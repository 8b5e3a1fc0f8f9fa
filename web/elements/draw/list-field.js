import { html, nothing } from 'lit';
import { textOf } from '../../lib/decode.js';
import { scrollAfterRender } from '../shared/after-render.js';
import { button, textArea } from '../shared/controls.js';
import { fileButton } from '../shared/files.js';
import { problemView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { Undo } from '../shared/undo.js';

/** @import { Problem } from '../shared/problem.js' */
/** @import { Store } from '../shared/store.js' */

/** A longer list is slow for a browser to lay out in a field, and would crowd its storage. It comes from a file anyway. */
const LONGEST_TYPED = 250_000;
export const MOST_FILE_BYTES = 50_000_000;

/**
 * The text of a list, which is typed, pasted or opened, with what the user has said of it. Replacing one can be undone.
 * @template {{ text: string }} List
 */
export class ListField {
  #host;
  #store;
  #undo = new Undo();
  #onText;
  /** @type {List | undefined} A list that is too long to store. */
  #unstored;
  /** @type {{ problem: Problem, bytes?: Uint8Array } | undefined} A file that could not be read. */
  #refusal;
  /** The edit that is being made is a paste or a drop. */
  #pasting = false;

  /**
   * @param {import('lit').LitElement} host
   * @param {Store<List>} store
   * @param {(text: string) => unknown} [onText] Told when the user changes the text.
   */
  constructor(host, store, onText) {
    this.#host = host;
    this.#store = store;
    this.#onText = onText;
  }

  get list() {
    return this.#unstored ?? this.#store.data;
  }

  get isEmpty() {
    return !/\S/.test(this.list.text);
  }

  /** @param {List} list */
  keep(list) {
    this.#refusal = undefined;
    this.#unstored = list.text.length > LONGEST_TYPED ? list : undefined;
    this.#store.update(() => (this.#unstored ? /** @type {List} */ ({ text: '' }) : list));
  }

  /**
   * Keeps a text that the user gave, and says so.
   * @param {List} list
   */
  enter(list) {
    this.keep(list);
    this.#onText?.(list.text);
  }

  /**
   * Lets the list as it is now be brought back, as it is about to be replaced.
   * @param {string} text The next one.
   */
  offerUndo(text) {
    const old = this.list;
    if (this.isEmpty || old.text === text) return;
    this.#undo.push(text === '' ? 'Cleared your list.' : 'Replaced your list.', () => this.enter(old));
  }

  /** A phone's keyboard pastes by inserting text, so that only its line breaks tell it from typing. */
  #notePaste = (/** @type {InputEvent} */ { inputType, data }) => {
    this.#pasting = /^insertFrom(Paste|Drop)/.test(inputType) || /\S\s*\n\s*\S/.test(data ?? '');
  };

  /** @param {(text: string) => void} open */
  #refusalView(open) {
    if (!this.#refusal) return nothing;
    const { problem, bytes } = this.#refusal;
    const asWestern = () => {
      const read = attempt(() => textOf(/** @type {Uint8Array} */ (bytes), 'That file', 'windows-1252'));
      if (read.problem) this.#refusal = { problem: read.problem };
      else open(read.value);
    };
    const offer = html`<div class="row">${button('It is Western text (Windows-1252)', asWestern)}</div>
      <p class="hint">Excel saves that in Western Europe and the Americas. If you choose it, check the accents.</p>`;
    return html`<div class="stack refusal">
      ${problemView(problem)}${bytes && problem.hint === 'encoding' ? offer : nothing}
    </div>`;
  }

  /**
   * @param {object} options
   * @param {string} options.label
   * @param {(text: string, pasted: boolean) => List} options.edited The list after an edit.
   * @param {(text: string) => List} options.opened The list of a file.
   * @param {string} [options.placeholder]
   * @param {unknown} [options.whenEmpty] A control to offer in place of Clear.
   */
  view({ label, placeholder, edited, opened, whenEmpty }) {
    const { text } = this.list;
    const open = (/** @type {string} */ next) => {
      this.offerUndo(next);
      this.enter(opened(next));
    };
    const refuse = (/** @type {Problem} */ problem, /** @type {Uint8Array | undefined} */ bytes) => {
      this.#refusal = { problem, bytes };
      // On a phone, the message and its way out are below the screen.
      scrollAfterRender(this.#host, '.refusal');
    };
    const field =
      text.length > LONGEST_TYPED
        ? html`<p class="hint">This list is too long to edit here, or to keep if the page is closed.</p>`
        : textArea(label, text, (typed) => this.enter(edited(typed, this.#pasting)), { placeholder });
    const other =
      this.isEmpty && whenEmpty ? whenEmpty : button('Clear list', () => open(''), { disabled: this.isEmpty });
    return html`<div class="stack tight" @beforeinput=${this.#notePaste}>
        ${field}
        <div class="row spread">${other}${fileButton('Open a file', open, refuse, { mostBytes: MOST_FILE_BYTES })}</div>
      </div>
      ${this.#refusalView(open)}${this.#undo.view()}${this.#store.troubleView()}`;
  }
}
