import { html, nothing } from 'lit';
import { button } from '../shared/controls.js';
import { download } from '../shared/files.js';
import { noteView } from '../shared/messages.js';

const VERSION = 1;

/**
 * A list kept as `{ version, items }` in web storage, or only in memory.
 * Text that it can't read is never overwritten, unless the user says so.
 * @template Item
 */
export class Store {
  /** @type {Item[]} */
  items = [];
  /** @type {'blocked' | 'unreadable' | undefined} */
  #trouble;
  /** @type {string | undefined} */
  #key;
  #unreadable = '';
  #area;
  #isItem;

  /**
   * @param {'localStorage' | 'sessionStorage'} area
   * @param {(item: any) => boolean} isItem
   */
  constructor(area, isItem) {
    this.#area = area;
    this.#isItem = isItem;
  }

  /** @param {string | undefined} key Nothing keeps the list in memory. */
  open(key) {
    this.#key = key;
    this.#trouble = undefined;
    this.refresh();
  }

  /** Takes up what another tab or element has written. */
  refresh() {
    if (!this.#key || this.#trouble) return;
    let text;
    try {
      text = window[this.#area].getItem(this.#key);
    } catch {
      this.#trouble = 'blocked';
      return;
    }
    const items = text === null ? [] : this.#parse(text);
    if (items) {
      this.items = items;
    } else {
      this.#trouble = 'unreadable';
      this.#unreadable = text ?? '';
    }
  }

  /**
   * @param {string} text
   * @returns {Item[] | undefined}
   */
  #parse(text) {
    try {
      const { version, items } = JSON.parse(text);
      return version === VERSION && items.every(this.#isItem) ? items : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {(items: Item[]) => Item[]} change */
  update(change) {
    this.refresh();
    this.items = change(this.items);
    if (this.#trouble !== 'unreadable') this.#write();
  }

  #write() {
    if (!this.#key) return;
    try {
      window[this.#area].setItem(this.#key, JSON.stringify({ version: VERSION, items: this.items }));
      this.#trouble = undefined;
    } catch {
      this.#trouble = 'blocked';
    }
  }

  /** @param {string} name What the list is, such as "saved formulas". */
  troubleView(name) {
    if (!this.#trouble) return nothing;
    if (this.#trouble === 'blocked') {
      return noteView(
        `This browser’s storage is blocked or full, so changes to your ${name} last only while this page is open.`,
      );
    }
    return html`${noteView(`The stored copy of your ${name} is damaged, or from a newer Radice. It has been left as it is, and changes last only while this page is open.`)}
      <div class="row">
        ${button('Download the stored copy', () => download('radice-stored.txt', 'text/plain', this.#unreadable))}
        ${button('Replace it', () => this.#write())}
      </div>`;
  }
}
