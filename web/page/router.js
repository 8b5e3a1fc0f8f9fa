// Each view is a <template>, made when first shown and then kept, so that its pool outlasts a visit elsewhere.
// The link of a view holds the settings of its first element.
//
// Settings can spend or wipe rolls, so an address is not always obeyed. Back and Forward into another view leave
// alone what the user has chosen there since, and a link asks before it changes an element that holds work.

import { RadiceElement } from '../elements/shared/element.js';
import { formatLink, parseLink } from '../elements/shared/link.js';
import { isLoaded, loadView } from './code.js';
import { keepLink, keptLink, moveLinksToDevice, STORAGE_NAME } from './kept-links.js';
import { addEntry, enterEntry, jumpTo, scrollToPlace, watchPlaces } from './places.js';
import { apply, NEVER_WRITTEN, wouldChange } from './settings.js';

/** @typedef {RadiceElement & { holdsWork?: boolean, conceal?: () => void, follow?: (settings: Record<string, string>) => void }} ViewElement */

/**
 * @typedef {object} View
 * @property {string} name
 * @property {HTMLAnchorElement} tab Its link always has the view's present settings.
 * @property {HTMLElement} [section]
 * @property {ViewElement} [element] The first.
 * @property {ViewElement[]} [others] Those below it, which may follow its settings.
 * @property {boolean} [linked] Its settings came from a link, and the user has changed none since.
 */

/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_EVERY_MS = 350;
/** No `location.hash` is this. */
const NO_ADDRESS = '?';
/** What the site gives every element that has such an attribute. */
const SITE_ATTRIBUTES = { storage: STORAGE_NAME, site: location.href.split('#')[0] };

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
  // A link that was not applied stays in the history.
  if (notice.hidden) history.replaceState(history.state, '', current.tab.hash);
  else addEntry(current.tab.hash);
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
 * The link that the site itself writes for these settings.
 * @param {View} view
 * @param {Record<string, string>} settings
 */
function writtenLink(view, settings) {
  const written = Object.entries(settings).filter(([name]) => !NEVER_WRITTEN.includes(name));
  return formatLink(view.name, Object.fromEntries(written));
}

/**
 * @param {View} view
 * @param {Record<string, string>} settings
 */
function remember(view, settings) {
  const link = writtenLink(view, settings);
  view.tab.href = link;
  keepLink(view.name, link);
  tellOthers(view);
}

/** @param {View} view */
function tellOthers({ element, others = [] }) {
  if (element) for (const other of others) other.follow?.(element.settings);
}

/**
 * Makes a view, with the settings that it last had.
 * @param {View} view
 * @param {Record<string, string>} attributes
 */
function create(view, attributes = {}) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(view.name));
  const section = document.createElement('section');
  section.append(document.importNode(template.content, true));
  const elements = [...section.children].filter((child) => child instanceof RadiceElement);
  for (const [name, value] of Object.entries(SITE_ATTRIBUTES)) {
    for (const element of elements) if (name in element) element.setAttribute(name, value);
  }
  const [element, ...others] = elements;
  Object.assign(view, { element, others });
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  const { settings } = parseLink(view.tab.hash);
  if (settings) apply(element, settings);
  tellOthers(view);
  for (const link of section.querySelectorAll('[data-jump]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      writeAddress();
      jumpTo(section.querySelector(`#${link.getAttribute('data-jump')}`));
    });
  }
  element.addEventListener('radice-change', (event) => {
    remember(view, /** @type {CustomEvent} */ (event).detail);
    view.linked = false;
    pending = true;
    writeAddressSoon();
  });
  template.after(section);
  return section;
}

/**
 * @param {string} message
 * @param {Record<string, () => void>} [answers] By the text of their buttons.
 */
function notify(message, answers = {}) {
  const buttons = Object.entries(answers).flatMap(([textContent, answer]) => {
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent });
    button.addEventListener('click', () => {
      notice.hidden = true;
      answer();
      current?.section?.querySelector('h1')?.focus();
    });
    return [' ', button];
  });
  notice.replaceChildren(message, ...buttons);
  notice.hidden = false;
}

/** Puts the present view's own settings in the address, in place of any that were not applied. */
function keepSettings() {
  pending = true;
  writeAddress();
}

/**
 * Applies the settings of a link, or asks first if they could spend or wipe the user's rolls.
 * @param {View} view
 * @param {ViewElement} element
 * @param {Record<string, string>} settings
 */
async function follow(view, element, settings) {
  const link = address;
  const use = () => {
    apply(element, settings);
    remember(view, settings);
    view.linked = true;
  };
  // What the device has kept is known only after the first render.
  if ('holdsWork' in element && !element.hasUpdated) await element.updateComplete;
  if (link !== address) return;
  if (!element.holdsWork) return use();
  if (!wouldChange(element, settings)) return keepSettings();
  notify('This link has other settings, which could spend or clear the rolls that you have entered here.', {
    'Keep my settings': keepSettings,
    'Use the link’s settings': use,
  });
  scrollToPlace(0);
}

/** @param {View} view */
function reveal(view) {
  for (const { section, tab, element } of views) {
    if (section) section.hidden = section !== view.section;
    if (tab === view.tab) tab.setAttribute('aria-current', 'page');
    else tab.removeAttribute('aria-current');
    element?.conceal?.();
  }
  document.body.dataset.view = view.name;
  document.title = `${view.tab.textContent?.trim()} · Radice`;
  if (current) view.section?.querySelector('h1')?.focus({ preventScroll: true });
  current = view;
}

/** @param {Record<string, Record<string, string>>} attributes */
function show(attributes) {
  if (current && location.hash === address) {
    // The entries of one view's parts share an address.
    scrollToPlace(enterEntry(current.name).place);
    return;
  }
  const { view: name, settings, unknownVersion, damaged } = parseLink(location.hash);
  const named = views.find((each) => each.name === name);
  const view = named ?? views[0];
  if (!isLoaded(view.name)) {
    // Until the view has come, no address is the one that is shown. By then the user may have gone on to another.
    address = NO_ADDRESS;
    const { hash } = location;
    const explain = () =>
      notify('This view could not be loaded. Reload while online.', { Reload: () => location.reload() });
    loadView(view.name).then(
      () => show(attributes),
      () => location.hash === hash && explain(),
    );
    return;
  }
  // A view's own tab returns to where the view was left. Any other link opens it at the top.
  const { revisit, place } = enterEntry(view.name, location.hash === view.tab.hash);
  pending = false;
  address = location.hash;
  notice.hidden = true;

  const returning = revisit && view !== current;
  view.section ??= create(view, attributes[view.name]);
  if (view !== current) reveal(view);
  scrollToPlace(place);

  if (!named && name !== '') notify('This link names a view that Radice does not have.');
  else if (damaged) notify('This link is damaged or was cut short, so it was not opened. Ask for it again, whole.');
  else if (unknownVersion !== undefined) {
    notify(
      'This link is from a newer Radice, so its settings were not applied. Reload while online, or get a newer offline file.',
    );
  } else reconcile(view, named && settings, returning);
}

/**
 * Decides between the settings in the address and those that the view has.
 * @param {View} view
 * @param {Record<string, string> | undefined} settings Those in the address.
 * @param {boolean} returning By Back, Forward or a reload, and not from another entry of the same view.
 */
function reconcile(view, settings, returning) {
  const { name, element, tab } = view;
  const own = parseLink(tab.hash).settings;
  if (!element || formatLink(name, settings) === formatLink(name, own)) return;
  if (!settings || Object.keys(settings).length === 0) keepSettings();
  else if (!returning || !own) follow(view, element, settings);
  // The same link as before, which also has a list that is never written. A reload must bring that back.
  else if (writtenLink(view, settings) === formatLink(name, own) && !element.hasUpdated) apply(element, settings);
  else if (view.linked && !element.holdsWork) follow(view, element, settings);
  else keepSettings();
}

/** @param {Record<string, Record<string, string>>} attributes What the page gives the first element of each view. */
export function startRouter(attributes) {
  moveLinksToDevice();
  for (const { name, tab } of views) tab.href = keptLink(name) ?? formatLink(name);
  watchPlaces();
  for (const type of ['popstate', 'hashchange']) window.addEventListener(type, () => show(attributes));
  for (const view of views) view.tab.addEventListener('click', () => view === current && scrollToPlace(0));
  // Before a link is followed, so that Back finds the view as it was left.
  window.addEventListener(
    'click',
    (event) => event.composedPath().some((each) => each instanceof HTMLAnchorElement) && writeAddress(),
  );
  show(attributes);
}
