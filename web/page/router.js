// Each view is a <template>, made when first shown and then kept, so that its pool outlasts a visit elsewhere.
// The link of a view holds the settings of its first element.

import { RadiceDraw } from '../elements/index.js';
import { HOST_ATTRIBUTES, RadiceElement } from '../elements/shared/element.js';
import { formatLink, parseLink } from '../elements/shared/link.js';

/** @typedef {{ name: string, tab: HTMLAnchorElement, section?: HTMLElement, element?: RadiceElement }} View */

/** A list of people's names should not end up in the browser's history unasked. */
const NEVER_WRITTEN = ['items'];
/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_EVERY_MS = 350;

/** @type {View[]} */
const views = [...document.querySelectorAll('a')].flatMap((tab) =>
  tab.dataset.view ? { name: tab.dataset.view, tab } : [],
);
const notice = /** @type {HTMLElement} */ (document.getElementById('link-notice'));
/** @type {View | undefined} */
let current;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;
/** A change of settings that the address does not have yet. */
let pending = false;
/** The address that is shown. The browser changes it a moment before it says so. */
let address = '';

function writeAddress() {
  if (!pending || !current || location.hash !== address) return;
  pending = false;
  // A link that could not be read stays in the history.
  history[notice.hidden ? 'replaceState' : 'pushState'](null, '', current.tab.hash);
  address = location.hash;
  notice.hidden = true;
}

function writeAddressSoon() {
  if (resting || !pending) return;
  writeAddress();
  resting = setTimeout(() => {
    resting = undefined;
    writeAddressSoon();
  }, WRITE_EVERY_MS);
}

/**
 * @param {View} view
 * @param {Record<string, string>} attributes
 */
function create(view, attributes = {}) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(view.name));
  const section = document.createElement('section');
  section.append(document.importNode(template.content, true));
  view.element = [...section.children].find((child) => child instanceof RadiceElement);
  for (const [name, value] of Object.entries(attributes)) view.element?.setAttribute(name, value);
  view.element?.addEventListener('radice-change', (event) => {
    const settings = Object.entries(/** @type {CustomEvent} */ (event).detail);
    view.tab.href = formatLink(
      view.name,
      Object.fromEntries(settings.filter(([name]) => !NEVER_WRITTEN.includes(name))),
    );
    pending = true;
    writeAddressSoon();
  });
  template.after(section);
  return section;
}

/**
 * Sets only what the element itself declares, so that a link can't set a style or a handler.
 * @param {RadiceElement} element
 * @param {Record<string, string>} settings
 */
function apply(element, settings) {
  const { properties = {} } = /** @type {typeof RadiceElement} */ (element.constructor);
  for (const name of Object.keys(properties)) {
    const given = Object.hasOwn(settings, name);
    if (HOST_ATTRIBUTES.includes(name) || (!given && NEVER_WRITTEN.includes(name))) continue;
    // The user may have changed the property and not the attribute: removing one that is absent would not reset it.
    element.setAttribute(name, settings[name] ?? '');
    if (!given) element.removeAttribute(name);
  }
}

/** @param {Record<string, Record<string, string>>} attributes */
function show(attributes) {
  const { view: name, settings, unknownVersion } = parseLink(location.hash);
  pending = false;
  address = location.hash;
  const named = views.find((each) => each.name === name);
  const view = named ?? views[0];
  notice.hidden = unknownVersion === undefined && (named !== undefined || name === '');
  notice.textContent = named
    ? 'This link is from a newer Radice, so its settings were not applied. Reload while online, or get a newer offline file.'
    : 'This link names a view that Radice does not have.';

  view.section ??= create(view, attributes[view.name]);
  if (named && settings && view.element && location.hash !== view.tab.hash) {
    apply(view.element, settings);
    view.tab.href = location.hash;
  }
  if (view === current) return;
  for (const { section, tab, element } of views) {
    if (section) section.hidden = section !== view.section;
    if (tab === view.tab) tab.setAttribute('aria-current', 'page');
    else tab.removeAttribute('aria-current');
    if (element instanceof RadiceDraw) element.conceal();
  }
  document.title = `${view.tab.textContent?.trim()} · Radice`;
  if (current) {
    view.section.querySelector('h1')?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }
  current = view;
}

/** @param {Record<string, Record<string, string>>} attributes What the page gives the first element of each view. */
export function startRouter(attributes) {
  window.addEventListener('hashchange', () => show(attributes));
  // Before a link is followed, so that Back finds the view as it was left.
  window.addEventListener(
    'click',
    (event) => event.composedPath().some((each) => each instanceof HTMLAnchorElement) && writeAddress(),
  );
  show(attributes);
}
