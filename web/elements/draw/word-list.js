import { html, nothing } from 'lit';
import { readWords } from '../../lib/lists.js';
import { button } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { shortened } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { notesView, noteView } from '../shared/messages.js';
import { attempt, InputError } from '../shared/problem.js';
import { Store } from '../shared/store.js';
import { ListField } from './list-field.js';

/** @import { Attempt } from '../shared/problem.js' */
/** @import { StoreHost } from '../shared/store.js' */

/** @param {ReturnType<typeof readWords>} read */
function summaryView({ words, summary, notes }) {
  const [first, last] = [words[0], words[words.length - 1]].map((word) => shortened(word, 20));
  return html`<p class="hint summary">${summary}: “${first}” to “${last}”.</p>${notesView(notes)}`;
}

/** The user's own words for a passphrase. They are in no attribute, so that no link or event has them. */
export class WordList {
  #field;
  #disclosure = new Disclosure();
  /** @type {Memo<Attempt<ReturnType<typeof readWords>> | undefined>} */
  #readings = new Memo();

  /** @param {import('lit').LitElement & StoreHost} host */
  constructor(host) {
    // A word list is no secret, but it tells of one, so it goes with the tab.
    const store = new Store(host, {
      area: 'tab',
      name: 'draw-words',
      label: 'word list',
      version: 1,
      empty: /** @type {{ text: string, unique?: boolean }} */ ({ text: '' }),
      isValid: ({ text }) => typeof text === 'string',
    });
    this.#field = new ListField(host, store);
  }

  get #reading() {
    const { text, unique } = this.#field.list;
    return this.#readings.get([text, unique], () =>
      this.#field.isEmpty ? undefined : attempt(() => readWords(text, { unique })),
    );
  }

  words() {
    const { value, problem } = this.#reading ?? {};
    if (!problem) return value?.words;
    this.#disclosure.open = true;
    throw new InputError(problem.message);
  }

  #content() {
    const { list } = this.#field;
    const { value, problem } = this.#reading ?? {};
    const field = this.#field.view({
      label: 'Words, one on each line',
      edited: (text) => ({ ...list, text }),
      opened: (text) => ({ text }),
    });
    const once = () =>
      html`<div class="row">${button('Use each word once', () => this.#field.keep({ ...list, unique: true }))}</div>`;
    return html`${field}${problem ? noteView(problem.message) : nothing}${problem?.hint === 'unique' ? once() : nothing}
      ${value ? summaryView(value) : nothing}`;
  }

  view() {
    return this.#disclosure.view(this.#reading ? 'Your own word list (in use)' : 'Your own word list', () =>
      this.#content(),
    );
  }
}
