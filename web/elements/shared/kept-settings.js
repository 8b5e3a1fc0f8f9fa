import { restoreSettings } from './element.js';
import { Store } from './store.js';
import { areSettings } from './stored-data.js';

/** @import { RadiceElement } from './element.js' */

/** Keeps the user's choices on the device, for an element that no link holds. */
export class KeptSettings {
  #host;
  /** @type {Store<{ settings?: Record<string, string> }>} */
  #store;
  /** @type {object | undefined} The stored data that the host already shows. */
  #shown;

  /**
   * @param {RadiceElement} host
   * @param {string} name The end of the key.
   * @param {string} label What messages call the settings, after "your".
   */
  constructor(host, name, label) {
    this.#host = host;
    this.#store = new Store(host, {
      area: 'device',
      name,
      label,
      version: 1,
      empty: {},
      isValid: ({ settings }) => areSettings(settings),
      join: (_, tab) => tab,
    });
    host.addEventListener('radice-change', () => {
      this.#store.update(() => ({ settings: host.settings }));
      this.#shown = this.#store.data;
    });
  }

  /** Gives the host what was kept, after a reload or a change in another element. Call it before each render. */
  restore() {
    const { data } = this.#store;
    if (data === this.#shown) return;
    this.#shown = data;
    if (data.settings) restoreSettings(this.#host, data.settings);
  }

  troubleView() {
    return this.#store.troubleView();
  }
}
