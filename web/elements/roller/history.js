import { css, html, nothing } from 'lit';
import { gathered } from '../shared/arrays.js';
import { button } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { counted, grouped, shortened } from '../shared/format.js';
import { Store } from '../shared/store.js';
import { Undo } from '../shared/undo.js';
import { entryOf, exportCsv, HISTORY, latest } from './history-format.js';
import { areLabelled, labelledResults, spokenResults } from './result-text.js';

/** @import { Entry } from './history-format.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './rolled.js' */

const PAGE = 10;

export const historyStyles = css`
  .entries li { display: flex; flex-wrap: wrap; gap: 0 10px; align-items: center; padding-block: 4px; line-height: 1.3; overflow-wrap: anywhere; }
  .entries li > b { flex: none; min-width: 2em; max-width: 30%; font-size: 1.125em; text-align: center; overflow-wrap: break-word; }
  .entries li > b.words { flex-basis: 100%; max-width: 100%; font-size: 1em; text-align: left; }
  .entries li > .grow { flex-basis: 5em; }
  .entries code { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .entries strong { color: var(--_text); }
  .entries button { flex: none; }
  .entries .day { padding-top: 10px; }
`;

/**
 * How an entry came about, in a line: its rolls' working, or which result is which where they have names.
 * @param {Entry} entry
 */
export function workingOf({ rolls, omitted }) {
  const texts = rolls.slice(0, PAGE).map(({ text }) => text);
  const unkept = omitted ? `The last ${counted(omitted, 'roll')} could not be kept. ` : '';
  return unkept + (areLabelled(rolls) ? labelledResults(rolls) : texts.join('; '));
}

/** @param {string} time */
const dayOf = (time) => new Date(time).toLocaleDateString('en', { dateStyle: 'full' });

/** The latest rolls on this device, oldest first. Each press of a button is one entry. */
export class History {
  /** @type {Store<{ items: Entry[] }>} */
  #store;
  #shown = PAGE;
  #disclosure = new Disclosure(true);
  #undo = new Undo();
  /** @type {string | undefined} The entry that this element added last, as JSON. Other tabs may have added theirs since. */
  #added;

  /** @param {import('lit').LitElement} host */
  constructor(host) {
    this.#store = new Store(host, HISTORY);
  }

  get entries() {
    return this.#store.data.items;
  }

  /** @param {(entries: Entry[]) => Entry[]} change */
  #change(change) {
    this.#store.update(({ items }) => ({ items: latest(change(items)) }));
  }

  /** @param {Rolled} rolled */
  add(rolled) {
    const entry = entryOf(rolled);
    this.#added = JSON.stringify(entry);
    this.#change((entries) => [...entries, entry]);
  }

  /** Removes the entry that was added last, whose roll is being corrected. */
  retract() {
    this.#change((entries) => entries.filter((entry) => JSON.stringify(entry) !== this.#added));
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
   * @param {(request: Request) => void} onAgain
   */
  #entryView(entry, onAgain) {
    const { title, request, rolls } = entry;
    const comment = rolls.every((roll) => roll.comment === rolls[0].comment) ? rolls[0].comment : '';
    const about = [request.character, comment === title ? '' : comment].filter(Boolean).join(' · ');
    const results = shortened(spokenResults(rolls), 100);
    return html`<li>
      <b class=${results.length > 7 ? 'words' : ''}>${results}</b>
      <span class="grow hint">
        ${title || about ? html`<strong>${shortened(title, 60)}</strong> ${shortened(about, 120)}` : nothing}
        <code>${shortened(workingOf(entry), 100)}</code>
      </span>
      ${button('Again', () => onAgain(request), { label: `Roll ${shortened(title || request.formula, 60)} again` })}
    </li>`;
  }

  /** @param {(request: Request) => void} onAgain */
  #list(onAgain) {
    const { entries } = this;
    if (entries.length === 0) return html`<p class="hint">No rolls yet.</p>`;
    const showMore = () => {
      this.#shown += 5 * PAGE;
    };
    const days = gathered(entries.slice(-this.#shown).reverse(), ({ time }) => dayOf(time));
    const today = dayOf(new Date().toISOString());
    const dayView = (/** @type {Entry[]} */ ofDay) => {
      const day = dayOf(ofDay[0].time);
      return html`${day === today ? nothing : html`<p class="caption day">${day}</p>`}
        <ol class="plain" aria-label="History, ${day === today ? 'today' : day}">${ofDay.map((entry) => this.#entryView(entry, onAgain))}</ol>`;
    };
    const all = entries.length <= this.#shown;
    return html`<div class="entries">${days.map(dayView)}</div>
      ${entries.length > 10 * PAGE ? html`<p class="hint">The oldest rolls make way for new ones. Export them to keep them all.</p>` : nothing}
      <div class="row">
        ${all ? nothing : button('Show more', showMore)}
        ${button('Export CSV', () => exportCsv(entries))}${button('Clear history', () => this.#clear())}
      </div>`;
  }

  /** @param {(request: Request) => void} onAgain */
  view(onAgain) {
    const count = this.entries.length;
    return this.#disclosure.view(
      `History${count > 0 ? ` (${grouped(count)})` : ''}`,
      () => html`${this.#store.troubleView()}${this.#list(onAgain)}${this.#undo.view()}`,
    );
  }
}
