import { html, LitElement, supportsAdoptingStyleSheets } from 'lit';
import { load, RadiceError } from '../../lib/index.js';
import { controlStyles } from './control-styles.js';
import { layoutStyles } from './layout-styles.js';
import { problemView } from './messages.js';
import { insertStyles } from './old-styles.js';
import { Ruler } from './ruler.js';
import { guardTaps } from './tap-guard.js';
import { theme } from './theme.js';

/** An attribute that holds text, and goes back to its default when removed. */
export const TEXT = { useDefault: true };
export const FLAG = { type: Boolean };

/** What the elements share: the engine, the look, and the two events. */
export class RadiceElement extends LitElement {
  /** @type {import('lit').CSSResultGroup} */
  static styles = [theme, layoutStyles, controlStyles];

  /**
   * The engine has started. `prepare` and `view` are called only then.
   * @protected
   */
  loaded = false;
  /** @type {RadiceError | undefined} */
  #failure;
  #ruler = new Ruler(this);

  createRenderRoot() {
    const root = supportsAdoptingStyleSheets
      ? super.createRenderRoot()
      : this.attachShadow(this.#class.shadowRootOptions);
    root.append(this.#ruler.element);
    guardTaps(root);
    // State is private and changes in event handlers, so every action is followed by a render.
    for (const type of ['click', 'input', 'change', 'keydown']) {
      root.addEventListener(type, () => this.requestUpdate());
    }
    return root;
  }

  connectedCallback() {
    super.connectedCallback();
    if (supportsAdoptingStyleSheets) return;
    const styles = /** @type {import('lit').CSSResult[]} */ (this.#class.elementStyles);
    insertStyles(/** @type {ShadowRoot} */ (this.renderRoot), styles);
  }

  get #class() {
    return /** @type {typeof LitElement} */ (this.constructor);
  }

  /**
   * The room inside the panel, in pixels. Only a change of the classes `medium` and `wide` causes a render.
   * @protected
   */
  get width() {
    return this.#ruler.width;
  }

  async scheduleUpdate() {
    if (!this.loaded && !this.#failure) {
      try {
        await load();
        this.loaded = true;
      } catch (error) {
        if (!(error instanceof RadiceError)) throw error;
        this.#failure = error;
      }
    }
    super.scheduleUpdate();
  }

  /** @param {import('lit').PropertyValues} changed */
  willUpdate(changed) {
    // Scripts and frameworks set numbers and null too.
    for (const name of changed.keys()) {
      const value = Reflect.get(this, name);
      const isText = this.#class.getPropertyOptions(name).useDefault;
      if (isText && typeof value !== 'string') Reflect.set(this, name, String(value ?? ''));
    }
    if (this.loaded) this.prepare(changed);
  }

  render() {
    return html`<div class="panel ${this.#ruler.classes}" part="panel" lang="en">
      ${this.loaded ? this.view() : problemView(this.#failure)}
    </div>`;
  }

  /**
   * Brings derived state up to date before a render.
   * @protected
   * @param {import('lit').PropertyValues} _changed
   */
  prepare(_changed) {}

  /**
   * @protected
   * @returns {unknown}
   */
  view() {
    return undefined;
  }

  /**
   * The attributes that would restore the user's choices. Never rolls or results.
   * @returns {Record<string, string>}
   */
  get settings() {
    const entries = settingsOf(this).flatMap(([name]) => {
      const value = Reflect.get(this, name);
      if (!value) return [];
      if (typeof value === 'object') return [[name, JSON.stringify(value)]];
      return [[name, value === true ? '' : String(value)]];
    });
    return Object.fromEntries(entries);
  }

  /**
   * Applies a choice of the user's, and reports it.
   * @protected
   * @param {Record<string, string | boolean>} choices
   */
  choose(choices) {
    Object.assign(this, choices);
    this.#fire('radice-change', this.settings);
  }

  /**
   * @protected
   * @param {unknown} detail
   */
  report(detail) {
    this.#fire('radice-result', detail);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** These are the page's to set: a user never changes them, and a link never carries them. */
const HOST_ATTRIBUTES = ['storage', 'site', 'offline'];

/**
 * The properties that are the user's to set, each with its declaration.
 * @param {RadiceElement} element
 */
export function settingsOf(element) {
  const { properties = {} } = /** @type {typeof RadiceElement} */ (element.constructor);
  return Object.entries(properties).filter(([name]) => !HOST_ATTRIBUTES.includes(name));
}

/**
 * Gives an element what its `settings` once were. A setting that they lack was empty, or off.
 * @param {RadiceElement} element
 * @param {Record<string, string>} settings
 */
export function restoreSettings(element, settings) {
  for (const [name, { type }] of settingsOf(element)) {
    Reflect.set(element, name, type === Boolean ? name in settings : (settings[name] ?? ''));
  }
}
