// Reaching a part of an element that the next render will make.

/** @import { LitElement } from 'lit' */

/**
 * The first match of a selector, once the host has rendered.
 * @param {LitElement} host
 * @param {string} selector
 */
export async function rendered(host, selector) {
  host.requestUpdate();
  await host.updateComplete;
  return /** @type {HTMLElement | null} */ (host.renderRoot.querySelector(selector));
}

/**
 * Use it when the control that has the focus is about to go away. The text of a field is selected too.
 * @param {LitElement} host
 * @param {string} selector
 */
export async function focusAfterRender(host, selector) {
  const target = await rendered(host, selector);
  target?.focus();
  if (target instanceof HTMLInputElement) target.select();
}

/**
 * @param {LitElement} host
 * @param {string} selector
 */
export async function scrollAfterRender(host, selector) {
  (await rendered(host, selector))?.scrollIntoView({ block: 'nearest' });
}
