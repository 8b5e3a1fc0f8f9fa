import { html, nothing } from 'lit';
import { button, textField } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { shortened } from '../shared/format.js';
import { problemView } from '../shared/messages.js';
import { Store } from './store.js';

/** @import { Problem } from '../shared/problem.js' */
/** @typedef {{ name: string, formula: string }} Saved */

/** Named formulas, kept on the device. */
export class SavedFormulas {
  /** @type {Store<Saved>} */
  store = new Store('localStorage', (item) => typeof item.name === 'string' && typeof item.formula === 'string');
  #name = '';
  /** @type {Problem | undefined} */
  #problem;
  /** @type {Saved | undefined} The last one deleted, until it is put back. */
  #deleted;
  #host;
  #disclosure;

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
    this.#disclosure = new Disclosure(host);
    host.addController(this);
  }

  #refresh = () => {
    this.store.refresh();
    this.#host.requestUpdate();
  };

  hostConnected() {
    window.addEventListener('storage', this.#refresh);
  }

  hostDisconnected() {
    window.removeEventListener('storage', this.#refresh);
  }

  /** @param {Saved} saved */
  #put(saved) {
    this.store.update((items) => {
      const taken = items.some(({ name }) => name === saved.name);
      this.#problem = taken
        ? { message: `“${saved.name}” is taken. Choose another name, or delete that one first.` }
        : undefined;
      return taken ? items : [...items, saved];
    });
    return !this.#problem;
  }

  /** @param {string | undefined} formula */
  #save(formula) {
    if (formula === undefined) this.#problem = { message: 'Enter a formula that can be rolled, then save it.' };
    else if (this.#put({ name: this.#name.trim() || formula, formula })) this.#name = '';
  }

  /** @param {Saved} saved */
  #delete(saved) {
    this.store.update((items) => items.filter(({ name }) => name !== saved.name));
    this.#deleted = saved;
  }

  #restore() {
    if (this.#deleted && this.#put(this.#deleted)) this.#deleted = undefined;
  }

  /**
   * @param {string | undefined} formula The one to save. Nothing if it has an error.
   * @param {(formula: string) => void} onRoll
   */
  view(formula, onRoll) {
    const { items } = this.store;
    const savedView = (/** @type {Saved} */ saved) =>
      html`<li><span class="grow"><strong>${saved.name}</strong><br /><code class="hint">${shortened(saved.formula, 120)}</code></span>
        ${button('Roll', () => onRoll(saved.formula), { label: `Roll ${saved.name}` })}
        ${button('×', () => this.#delete(saved), { label: `Delete ${saved.name}` })}</li>`;
    const type = (/** @type {string} */ name) => {
      this.#name = name;
    };
    const save = () => this.#save(formula);
    return this.#disclosure.view(
      `Saved formulas${items.length > 0 ? ` (${items.length})` : ''}`,
      () => html`${this.store.troubleView('saved formulas')}
        ${items.length > 0 ? html`<ul class="entries plain">${items.map(savedView)}</ul>` : nothing}
        ${this.#deleted ? button(`Put back “${shortened(this.#deleted.name, 40)}”`, () => this.#restore()) : nothing}
        <div class="line">
          ${textField('Name for this formula', this.#name, type, { onEnter: save, placeholder: 'Longsword' })}
          ${button('Save', save, { kind: 'beside' })}
        </div>
        ${problemView(this.#problem)}`,
    );
  }
}
