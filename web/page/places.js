// How far each view, and each entry of the tab's history, was scrolled. The browser can't restore that itself: it tries
// before the engine has started and the view has its height.
import { Store } from '../elements/shared/store.js';
import { newId } from '../elements/shared/stored-data.js';
import { PAGE } from './kept-links.js';

/** Browsers keep about 50 entries of history for a tab. */
const MOST_PLACES = 60;
/** Once the user does any of these, the page is theirs to scroll. */
const USER_ACTIONS = ['wheel', 'pointerdown', 'keydown', 'click', 'input'];

/** @type {Store<{ places: [name: string, pixels: number][] }>} Each name is a view or an entry. The latest come last. */
const store = new Store(PAGE, {
  area: 'tab',
  name: 'places',
  label: 'places',
  version: 1,
  empty: { places: /** @type {[string, number][]} */ ([]) },
  isValid: ({ places }) => places.every((/** @type {unknown[]} */ [, pixels]) => Number.isFinite(pixels)),
});

/** @type {{ view: string, entry: string } | undefined} What is on the screen. */
let shown;
/** @type {number | undefined} The place to hold while the view is still being laid out. */
let wanted;
/** Where the page was last put, and its height then. A later scroll at the same height is the user's. */
let held = { pixels: 0, height: 0 };

function savePlace() {
  if (!shown) return;
  const names = [shown.view, shown.entry];
  const pixels = wanted ?? Math.round(window.scrollY);
  store.update(({ places }) => {
    const others = places.filter(([name]) => !names.includes(name));
    // The top needs no record.
    const latest = pixels > 0 ? names.map((name) => /** @type {[string, number]} */ ([name, pixels])) : [];
    return { places: [...others, ...latest].slice(-MOST_PLACES) };
  });
}

/** @param {string} name */
const placeOf = (name) => store.data.places.find(([each]) => each === name)?.[1] ?? 0;

/** The state of a history entry that has been shown. It tells Back and Forward from a link. */
const newState = () => ({ visited: true, entry: newId() });

/**
 * Notes that the browser has moved to another entry of its history. Call it before the page changes.
 * @param {string} view
 * @param {boolean} [resume] A new entry starts where the view was last left.
 * @returns {{ revisit: boolean, place?: number }} There is no place if the entry is the one that is already shown.
 */
export function enterEntry(view, resume = false) {
  const revisit = history.state?.visited === true;
  if (shown?.view === view && shown.entry === history.state?.entry) return { revisit };
  savePlace();
  if (!history.state?.entry) history.replaceState(newState(), '');
  shown = { view, entry: history.state.entry };
  return { revisit, place: revisit ? placeOf(shown.entry) : resume ? placeOf(view) : 0 };
}

/**
 * Adds an entry to the history, for the view that is shown.
 * @param {string} [address] By default it stays the same.
 */
export function addEntry(address) {
  savePlace();
  history.pushState(newState(), '', address);
  if (shown) shown.entry = history.state.entry;
}

/**
 * Scrolls to a place, and again whenever the page changes its height, until the user takes over.
 * @param {number | undefined} place
 */
export function scrollToPlace(place) {
  if (place === undefined) return;
  wanted = place > 0 ? place : undefined;
  window.scrollTo(0, place);
  held = { pixels: window.scrollY, height: document.body.offsetHeight };
}

/**
 * Goes to a part of the view. The address names the view, so it can't name the part too. A second entry of the same
 * address lets Back return.
 * @param {Element | null | undefined} heading
 */
export function jumpTo(heading) {
  if (!(heading instanceof HTMLElement)) return;
  addEntry();
  heading.scrollIntoView();
  heading.focus({ preventScroll: true });
}

export function watchPlaces() {
  history.scrollRestoration = 'manual';
  new ResizeObserver(() => scrollToPlace(wanted)).observe(document.body);
  const letGo = () => {
    wanted = undefined;
  };
  for (const type of USER_ACTIONS) window.addEventListener(type, letGo, { capture: true, passive: true });
  // Dragging the scroll bar sends none of those.
  window.addEventListener('scroll', () => {
    if (wanted && window.scrollY !== held.pixels && document.body.offsetHeight === held.height) letGo();
  });
  // A phone may discard a hidden tab without telling it.
  for (const type of ['pagehide', 'visibilitychange']) window.addEventListener(type, savePlace);
}
