// How the settings in a link reach an element.
import { settingsOf } from '../elements/shared/element.js';
import { meansOff } from '../elements/shared/link.js';

/** @import { RadiceElement } from '../elements/shared/element.js' */

/** A list of people's names should not end up in the browser's history unasked. */
export const NEVER_WRITTEN = ['items'];
/** In these, `20` and `d20` are the same die. */
const NAME_DICE = ['from', 'to', 'die'];

/**
 * The settings that stay as they are where a link does not name them. An element lists in `personal` those that belong
 * to its user and not to a link, such as the dice that they own.
 * @param {RadiceElement} element
 * @returns {string[]}
 */
const keptUnlessNamed = (element) => [...NEVER_WRITTEN, ...(Reflect.get(element.constructor, 'personal') ?? [])];

/**
 * Sets only what the element itself declares, so that a link can't set a style or a handler.
 * @param {RadiceElement} element
 * @param {Record<string, string>} settings
 */
export function apply(element, settings) {
  for (const [name, { type }] of settingsOf(element)) {
    const given = name in settings && !(type === Boolean && meansOff(settings[name]));
    if (!(name in settings) && keptUnlessNamed(element).includes(name)) continue;
    // The user may have changed the property and not the attribute: removing one that is absent would not reset it.
    element.setAttribute(name, given ? settings[name] : '');
    if (!given) element.removeAttribute(name);
  }
}

/**
 * Whether a link means other settings than the element has. The text of two links can't tell, as either may leave out
 * a default. So the link is tried on a new element, which is never shown.
 * @param {RadiceElement} element
 * @param {Record<string, string>} settings
 */
export function wouldChange(element, settings) {
  const trial = /** @type {RadiceElement} */ (document.createElement(element.localName));
  apply(trial, settings);
  const [own, linked] = [element.settings, trial.settings];
  const meaning = (/** @type {string} */ name, /** @type {string | undefined} */ value) =>
    NAME_DICE.includes(name) ? value?.replace(/^d(?=\d+$)/i, '') : value;
  return Object.keys({ ...own, ...linked })
    .filter((name) => name in settings || !keptUnlessNamed(element).includes(name))
    .some((name) => meaning(name, own[name]) !== meaning(name, linked[name]));
}
