/** @import { LitElement } from 'lit' */
/**
 * The first match of a selector, once the host has rendered.
 * @param {LitElement} host
 * @param {string} selector
 */
export function rendered(host: LitElement, selector: string): Promise<HTMLElement | null>;
/**
 * Use it when the control that has the focus is about to go away. The text of a field is selected too.
 * @param {LitElement} host
 * @param {string} selector
 */
export function focusAfterRender(host: LitElement, selector: string): Promise<void>;
/**
 * @param {LitElement} host
 * @param {string} selector
 */
export function scrollAfterRender(host: LitElement, selector: string): Promise<void>;
import type { LitElement } from 'lit';
