import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { downloadCsv } from '../shared/files.js';
import { counted, grouped, shortened } from '../shared/format.js';
import { Store } from '../shared/store.js';
import { Undo } from '../shared/undo.js';
import { hasTexts } from './characters.js';
import { isWrittenOrAbsent, plainRequest, withComment } from './request.js';
import { spokenResult, sweepText } from './result-text.js';
import { singleFormula } from './sweeps.js';

/** @import { Request } from './request.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Rolled } from './stage.js' */

/**
 * @typedef {object} Entry
 * @property {string} time
 * @property {string} formula In standard spelling, with the values that its variables had.
 * @property {import('./request.js').Written} [written]
 * @property {Result} result
 * @property {(string | null)[]} parts
 * @property {string} text
 * @property {string} comment
 * @property {string} source `digital` or `hand`.
 * @property {string} name
 * @property {string} character
 */

const MOST_ENTRIES = 1000;
const PAGE = 10;
const CSV_VERSION = 2;

export const historyStyles = css`
  .entries li { display: flex; gap: 10px; align-items: center; padding-block: 4px; line-height: 1.3; overflow-wrap: anywhere; }
  .entries li > b { flex: none; min-width: 2em; max-width: 30%; font-size: 1.125em; text-align: center; overflow-wrap: break-word; }
  .entries li > b.words { width: 30%; font-size: 0.875em; }
  .entries code { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .entries strong { color: var(--_text); }
  .entries button { flex: none; }
`;

/** @param {unknown} value */
const isPlain = (value) => typeof value === 'string' || Number.isFinite(value);

/** @param {any} entry */
const isEntry = (entry) =>
  hasTexts(entry, ['time', 'formula', 'text', 'comment', 'source', 'name', 'character']) &&
  isWrittenOrAbsent(entry.written) &&
  [entry.result].flat().every(isPlain) &&
  entry.parts.every((/** @type {unknown} */ part) => part === null || typeof part === 'string');

/**
 * Version 1 had only totals, and no names.
 * @param {{ items: { total: number }[] }} old
 */
const fromVersion1 = ({ items }) => ({
  items: items.map(({ total, ...entry }) => ({ ...entry, result: total, parts: [], name: '', character: '' })),
});

/**
 * The columns of version 1 come first. `total` is empty for a word or a tuple.
 * @param {ReadonlyArray<Entry>} entries
 */
function exportCsv(entries) {
  const rows = entries.map((entry) => {
    const { time, formula, result, text, comment, source, name, character } = entry;
    const [total, words] = typeof result === 'number' ? [result, result] : ['', spokenResult(entry)];
    return [time, formula, total, text, comment, source, words, name, character];
  });
  const columns = ['time', 'formula', 'total', 'text', 'comment', 'source', 'result', 'name', 'character'];
  downloadCsv('history', [columns, ...rows], CSV_VERSION);
}

/** The latest rolls, oldest first, until the tab closes. */
export class History {
  /** @type {Store<{ items: Entry[] }>} */
  #store;
  #shown = PAGE;
  #disclosure;
  #undo;

  /** @param {import('lit').LitElement} host */
  constructor(host) {
    this.#store = new Store(host, {
      area: 'tab',
      name: 'history',
      label: 'history',
      version: 2,
      empty: { items: /** @type {Entry[]} */ ([]) },
      isValid: ({ items }) => items.every(isEntry),
      migrations: { 1: fromVersion1 },
    });
    this.#disclosure = new Disclosure(host, true);
    this.#undo = new Undo(host);
  }

  get entries() {
    return this.#store.data.items;
  }

  /** @param {(entries: Entry[]) => Entry[]} change */
  #change(change) {
    this.#store.update(({ items }) => ({ items: change(items).slice(-MOST_ENTRIES) }));
  }

  /** @param {Rolled} rolled */
  add({ rolls, name, character, throws, written }) {
    const time = new Date().toISOString();
    const added = rolls.slice(-MOST_ENTRIES).map((roll) => ({
      time,
      formula: singleFormula(roll),
      written,
      result: roll.result,
      parts: roll.parts,
      text: shortened(roll.text, 1000),
      comment: roll.comment,
      source: throws ? 'hand' : 'digital',
      name: [name, sweepText(roll)].filter(Boolean).join(', '),
      character,
    }));
    this.#change((entries) => [...entries, ...added]);
  }

  #clear() {
    const cleared = this.entries;
    this.#change(() => []);
    this.#undo.push(`Cleared ${counted(cleared.length, 'roll')}.`, () =>
      this.#change((since) => [...cleared, ...since]),
    );
  }

  /**
   * @param {Entry} entry
   * @param {(request: Request) => void} onRoll
   */
  #entryView(entry, onRoll) {
    const { formula, result, text, comment, name, character, written } = entry;
    const again = () =>
      onRoll({ ...plainRequest({ formula: withComment(formula, comment), name, character }), ...written });
    const about = [character, comment].filter(Boolean).join(' · ');
    return html`<li>
      <b class=${typeof result === 'number' ? '' : 'words'}>${shortened(spokenResult(entry), 60)}</b>
      <span class="grow hint">
        ${name || about ? html`<strong>${shortened(name, 60)}</strong> ${shortened(about, 120)}` : nothing}
        <code>${shortened(text, 80)}</code>
      </span>
      ${button('Again', again, { label: `Roll ${shortened(name || formula, 60)} again` })}
    </li>`;
  }

  /** @param {(request: Request) => void} onRoll */
  #list(onRoll) {
    const { entries } = this;
    if (entries.length === 0) return html`<p class="hint">No rolls yet.</p>`;
    const showMore = () => {
      this.#shown += 5 * PAGE;
    };
    const latest = entries.slice(-this.#shown).reverse();
    const entryView = (/** @type {Entry} */ entry) => this.#entryView(entry, onRoll);
    return html`<ol class="entries plain" aria-label="History, latest first">${repeat(latest, (entry) => entry, entryView)}</ol>
      ${entries.length === MOST_ENTRIES ? html`<p class="hint">Only the last ${grouped(MOST_ENTRIES)} rolls are kept.</p>` : nothing}
      <div class="row">
        ${entries.length > this.#shown ? button('Show more', showMore) : nothing}
        ${button('Export CSV', () => exportCsv(entries))}${button('Clear history', () => this.#clear())}
      </div>`;
  }

  /** @param {(request: Request) => void} onRoll */
  view(onRoll) {
    const count = this.entries.length;
    return this.#disclosure.view(
      `History${count > 0 ? ` (${grouped(count)})` : ''}`,
      () => html`${this.#store.troubleView()}${this.#list(onRoll)}${this.#undo.view()}`,
    );
  }
}
