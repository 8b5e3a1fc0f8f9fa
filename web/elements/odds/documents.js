// A document is the view's settings, kept on the device. The one that is open is saved at each change. Settings that come
// from elsewhere, as from a link or an example, close it, and become a new document only once the user edits them.

import { inserted, without } from '../shared/arrays.js';
import { restoreSettings } from '../shared/element.js';
import { Store } from '../shared/store.js';
import { areSettings, newId } from '../shared/stored-data.js';
import { DEFAULT_FORMULA } from './formulas.js';

/** @import { RadiceOdds } from './odds.js' */
/** @typedef {Record<string, string>} Settings Attributes, as a link has them. `name` is among them. */
/** @typedef {{ id: string, changed: number, settings: Settings }} Saved `changed` is in milliseconds since 1970. */

/** What makes a document what it is. The other settings only say how its odds are shown. */
const CONTENT = ['name', 'formula', 'dialect', 'variables'];
const DEFAULTS = { formula: DEFAULT_FORMULA, mode: 'exactly' };

/** @param {Settings} settings */
const contentOf = (settings) => JSON.stringify(CONTENT.map((name) => settings[name] ?? ''));

/** @param {Settings} settings */
const newDocument = (settings, changed = Date.now()) => ({ id: newId(), changed, settings });

export class Documents {
  #host;
  #announce;
  /** @type {Store<{ documents: Saved[], last?: string }>} `last` is the one that a new tab opens. */
  store;
  /** Counts the times that other formulas have taken the place of those shown. */
  turn = 0;
  /** @type {string | undefined} */
  #openId;
  /** @type {string | undefined} The one that a link or an example has closed. */
  #leftId;
  /** @type {string | undefined} The content that the host had when it was last opened or saved. */
  #content;

  /**
   * @param {RadiceOdds} host
   * @param {() => void} announce Tells the page that the host's settings have changed.
   */
  constructor(host, announce) {
    this.#host = host;
    this.#announce = announce;
    this.store = new Store(host, {
      area: 'device',
      name: 'documents',
      label: 'documents',
      version: 1,
      empty: { documents: /** @type {Saved[]} */ ([]) },
      isValid: ({ documents }) =>
        documents.every(
          (/** @type {Saved} */ { id, changed, settings }) =>
            typeof id === 'string' && Number.isFinite(changed) && areSettings(settings),
        ),
    });
  }

  /** Whether the page lets the element keep documents. */
  get enabled() {
    return typeof this.#host.storage === 'string';
  }

  /** The newest first. */
  get all() {
    return this.store.data.documents;
  }

  get open() {
    return this.all.find(({ id }) => id === this.#openId);
  }

  get left() {
    return this.open ? undefined : this.all.find(({ id }) => id === this.#leftId);
  }

  /** Notices what has changed without the user: the host's settings by a link, or the document in another tab. */
  prepare() {
    if (!this.enabled) return;
    const { settings } = this.#host;
    const content = contentOf(settings);
    const last = this.all.find(({ id }) => id === this.store.data.last);
    const untold = !this.#host.hasAttribute('formula') && JSON.stringify(settings) === JSON.stringify(DEFAULTS);
    if (this.#content === undefined && untold && last) this.#show(last.settings, last.id);
    else if (content !== this.#content) {
      this.turn += 1;
      this.#leftId = this.#openId ?? this.#leftId;
      // After a reload, the address has the settings of the document that was open.
      this.#openId = [...(last ? [last] : []), ...this.all].find((each) => contentOf(each.settings) === content)?.id;
      this.#content = content;
    } else if (this.open && contentOf(this.open.settings) !== content) this.#show(this.open.settings, this.#openId);
  }

  /** Keeps a change that the user has just made. */
  save() {
    if (!this.enabled) return;
    const { settings } = this.#host;
    const content = contentOf(settings);
    const edited = content !== this.#content;
    this.#content = content;
    const { open } = this;
    // A choice of view must not put older text over what another tab has typed.
    if (!edited && (!open || contentOf(open.settings) !== content)) return;
    const saved = open ? { ...open, settings, changed: edited ? Date.now() : open.changed } : newDocument(settings);
    this.#openId = saved.id;
    this.#leftId = undefined;
    this.store.update(({ documents }) => ({
      documents: documents.some(({ id }) => id === saved.id)
        ? documents.map((each) => (each.id === saved.id ? saved : each))
        : [saved, ...documents],
      last: saved.id,
    }));
  }

  /**
   * Gives the host these settings, and its defaults for the rest.
   * @param {Settings} settings
   * @param {string} [id] The document that they are.
   */
  #show(settings, id) {
    restoreSettings(this.#host, { mode: DEFAULTS.mode, ...settings });
    this.turn += 1;
    this.#openId = id;
    this.#content = contentOf(this.#host.settings);
    // This may be in the midst of a render, which a listener must not be.
    queueMicrotask(this.#announce);
  }

  /** @param {Settings} settings Those of an example, or of a blank page. The open document is left as it is. */
  showUnsaved(settings) {
    this.#leftId = settings.formula ? (this.#openId ?? this.#leftId) : undefined;
    this.#show(settings);
  }

  /** @param {Saved} saved */
  show({ id, settings }) {
    this.#show(settings, id);
    this.store.update((data) => ({ ...data, last: id }));
  }

  /**
   * Adds documents, and replaces none. One that is here already is passed over.
   * @param {ReadonlyArray<{ settings: Settings, changed?: number }>} incoming
   * @returns {{ added: Saved[], known: Saved[] }}
   */
  add(incoming) {
    const twinOf = (/** @type {Settings} */ settings) =>
      this.all.find((each) => contentOf(each.settings) === contentOf(settings));
    const known = incoming.flatMap(({ settings }) => twinOf(settings) ?? []);
    const added = incoming.flatMap(({ settings, changed }) => (twinOf(settings) ? [] : newDocument(settings, changed)));
    this.store.update((data) => ({ ...data, documents: [...added, ...data.documents] }));
    return { added, known };
  }

  /**
   * Opens a copy, under a name that no other document has.
   * @param {Saved} saved
   */
  copy({ settings }) {
    const taken = new Set(this.all.map((each) => each.settings.name));
    const stem = `${settings.name || 'Untitled'} (copy`;
    let name = `${stem})`;
    for (let number = 2; taken.has(name); number += 1) name = `${stem} ${number})`;
    this.show(this.add([{ settings: { ...settings, name } }]).added[0]);
  }

  /**
   * @param {Saved} saved
   * @returns {() => void} Puts it back.
   */
  remove(saved) {
    const [place, wasOpen] = [this.all.indexOf(saved), saved.id === this.#openId];
    this.store.update((data) => ({ ...data, documents: without(data.documents, saved.id) }));
    if (wasOpen) this.#show(DEFAULTS);
    return () => {
      this.store.update((data) => ({ ...data, documents: inserted(data.documents, place, saved) }));
      if (wasOpen) this.show(saved);
    };
  }
}
