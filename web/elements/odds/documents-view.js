import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { focusAfterRender } from '../shared/after-render.js';
import { button, inputOf, whenEnter } from '../shared/controls.js';
import { download, fileButton } from '../shared/files.js';
import { counted, shortened } from '../shared/format.js';
import { problemView } from '../shared/messages.js';
import { attempt } from '../shared/problem.js';
import { noticeView, Undo } from '../shared/undo.js';
import { FILE_NAME, readDocuments, writeDocuments } from './document-file.js';
import { splitFormulas } from './formulas.js';

/** @import { Problem } from '../shared/problem.js' */
/** @import { Documents, Saved } from './documents.js' */
/** @import { RadiceOdds } from './odds.js' */

/** @param {Saved} saved */
const nameOf = ({ settings }) => shortened(settings.name?.trim() || 'Untitled', 60);

/** @param {Saved} saved */
function previewOf({ settings: { formula = '', dialect = '' } }) {
  const texts = splitFormulas({ formula, dialect }).map(({ text }) => text);
  return shortened(texts.join(' · ').replace(/\s+/g, ' ').trim(), 90);
}

/** @param {ReadonlyArray<Saved>} all */
const exportDocuments = (all) => download(FILE_NAME, 'application/json', writeDocuments(all));

/** The open document's name, and the drawer of all of them. */
export class DocumentsView {
  #host;
  #documents;
  #undo = new Undo();
  /** @type {{ message?: string, problem?: Problem }} What came of the last import. */
  #imported = {};

  /**
   * @param {RadiceOdds} host
   * @param {Documents} documents
   */
  constructor(host, documents) {
    this.#host = host;
    this.#documents = documents;
  }

  /**
   * @param {(name: string) => unknown} onRename
   * @param {() => unknown} onDone
   */
  titleView(onRename, onDone) {
    const { open, store } = this.#documents;
    const kept = open && store.troubleView() === nothing;
    return html`<input type="text" class="title" part="input" aria-label="Name of the document" placeholder="Untitled" maxlength="100"
        autocomplete="off" .value=${live(this.#host.name)} @keydown=${whenEnter(onDone)}
        @input=${(/** @type {Event} */ event) => onRename(inputOf(event).value)} />
      <span class="hint saved">${kept ? 'Saved' : open ? 'Not saved' : 'Saves as you type'}</span>`;
  }

  /** What must be seen whether or not the drawer is open. */
  noticesView() {
    const { left, store } = this.#documents;
    const back = left && button('Back to it', () => this.#documents.show(left));
    return html`${left ? noticeView(`${left.settings.name ? `“${nameOf(left)}”` : 'Your last document'} is kept as you left it.`, back) : nothing}${store.troubleView()}`;
  }

  /**
   * @param {string} text
   * @param {string} fileName
   */
  #import(text, fileName) {
    const { value, problem } = attempt(() => this.#documents.add(readDocuments(text, fileName)));
    this.#imported = { problem };
    if (!value) return;
    const { added, known } = value;
    const passed = known.length > 0 ? ` ${counted(known.length, 'was', 'were')} here already.` : '';
    this.#imported.message = `Imported ${counted(added.length, 'document')}.${passed}`;
    if (added.length + known.length === 1) this.#documents.show(added[0] ?? known[0]);
  }

  /** @param {Saved} saved */
  #rename(saved) {
    this.#documents.show(saved);
    focusAfterRender(this.#host, 'input.title');
  }

  /** @param {Saved} saved */
  #delete(saved) {
    this.#undo.push(`Deleted “${nameOf(saved)}”.`, this.#documents.remove(saved));
    focusAfterRender(this.#host, '.documents .notice button');
  }

  /**
   * @param {Saved} saved
   * @param {() => unknown} onOpened
   */
  #itemView(saved, onOpened) {
    const open = () => {
      this.#documents.show(saved);
      onOpened();
    };
    const action = (/** @type {string} */ text, /** @type {() => unknown} */ act) =>
      button(text, act, { kind: 'link', label: `${text} ${nameOf(saved)}` });
    const when = new Date(saved.changed).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
    return html`<li class=${saved === this.#documents.open ? 'open' : ''}>
      <button type="button" class="item" part="button" aria-current=${saved === this.#documents.open} @click=${open}>
        <span><b>${nameOf(saved)}</b> <span class="hint">${when}</span></span> <code translate="no">${previewOf(saved)}</code></button>
      <div class="actions">${action('Rename', () => this.#rename(saved))}${action('Copy', () => this.#documents.copy(saved))}
        ${action('Export', () => exportDocuments([saved]))}${action('Delete', () => this.#delete(saved))}</div>
    </li>`;
  }

  /** @param {() => unknown} onOpened Follows the opening of a document, or of a blank page. */
  drawerView(onOpened) {
    const { all, store } = this.#documents;
    const { message, problem } = this.#imported;
    const start = () => {
      this.#documents.showUnsaved({});
      onOpened();
    };
    const refuse = (/** @type {Problem} */ reason) => {
      this.#imported = { problem: reason };
    };
    return html`<div class="drawer documents">
      <div class="stack tight head">
        <div class="row">${button('New', start, { label: 'New document' })}
          ${fileButton('Import', (text, name) => this.#import(text, name), refuse)}
          ${button('Export all', () => exportDocuments(all), { disabled: all.length === 0 })}</div>
        ${problemView(problem)}${message ? html`<p class="hint" role="status">${message}</p>` : nothing}${this.#undo.view()}
        ${all.length === 0 ? html`<p class="hint">What you type is kept here, on this device. Import takes an exported file, or a formula or an AnyDice program as text.</p>` : nothing}
      </div>
      <ul class="plain" aria-label="Documents">${repeat(
        all,
        ({ id }) => id,
        (saved) => this.#itemView(saved, onOpened),
      )}</ul>
      ${all.length > 0 && store.atRisk ? html`<p class="hint">This browser has not promised to keep what sites store. Export what you can’t do without.</p>` : nothing}
    </div>`;
  }
}
