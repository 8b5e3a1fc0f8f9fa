// The form controls, so that each is labelled, and carries its part, in one place.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { problemView } from './messages.js';

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * @param {unknown} text
 * @param {(event: Event) => unknown} onPress
 * @param {{ kind?: string, label?: string, disabled?: boolean, pressed?: boolean, expanded?: boolean, repeats?: boolean }} [options]
 *   A double tap acts once, unless the button `repeats`, as a stepper does.
 */
export function button(text, onPress, { kind = 'quiet', label, disabled, pressed, expanded, repeats } = {}) {
  return html`<button type="button" class=${kind} part=${kind.includes('primary') ? 'button primary' : 'button'}
    aria-label=${label ?? nothing} aria-pressed=${pressed ?? nothing} aria-expanded=${expanded ?? nothing}
    ?disabled=${disabled} ?data-repeats=${repeats} @click=${onPress}>${text}</button>`;
}

/**
 * @typedef {object} FieldOptions
 * @property {string} [placeholder]
 * @property {string} [kind]
 * @property {boolean} [numeric] Digits only: phones give such a keyboard no minus sign.
 * @property {boolean} [invalid]
 * @property {import('./problem.js').Problem} [problem] Marks the field, and is shown under it.
 * @property {(input: HTMLInputElement) => unknown} [onEnter]
 */

/**
 * @param {unknown} label
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 * @param {FieldOptions} [options]
 */
export function textField(label, value, onInput, options = {}) {
  const { placeholder, kind = '', numeric, problem, invalid = Boolean(problem), onEnter } = options;
  const field = html`<label class="field grow"><span class="caption">${label}</span>
    <input type="text" part="input" class=${kind} .value=${live(value)} placeholder=${placeholder ?? nothing}
      inputmode=${numeric ? 'numeric' : nothing} aria-invalid=${invalid ? 'true' : nothing}
      autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
      @input=${(/** @type {Event} */ event) => onInput(inputOf(event).value)} @keydown=${onEnter && whenEnter(onEnter)} />
  </label>`;
  // The wrapper is there with or without a problem, so that the field keeps the focus when one comes or goes.
  return 'problem' in options ? html`<div class="stack tight grow">${field}${problemView(problem)}</div>` : field;
}

/**
 * Nothing typed here is offered to a spell-checker, a translator or the browser's form memory.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 * @param {FieldOptions & { rows?: number, readonly?: boolean }} [options]
 */
export function textArea(label, value, onInput, { placeholder, kind = '', invalid, onEnter, rows = 5, readonly } = {}) {
  return html`<label class="field grow"><span class="caption">${label}</span>
    <textarea part="input" class=${kind} rows=${rows} .value=${live(value)} placeholder=${placeholder ?? nothing}
      ?readonly=${readonly} aria-invalid=${invalid ? 'true' : nothing} enterkeyhint=${onEnter ? 'go' : nothing}
      autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" writingsuggestions="false"
      translate="no" data-gramm="false"
      @input=${(/** @type {Event} */ event) => onInput(inputOf(event).value)} @keydown=${onEnter && whenEnter(onEnter)}></textarea>
  </label>`;
}

/** @param {(input: HTMLInputElement) => unknown} action */
export const whenEnter = (action) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  action(inputOf(event));
};

/**
 * @param {string} label
 * @param {ReadonlyArray<readonly [value: string, text: string]>} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChoose
 */
export function selectField(label, choices, value, onChoose) {
  // The render that follows `input` would undo a choice that waited for `change`; some tools send only `change`.
  const pick = (/** @type {Event} */ event) => inputOf(event).value !== value && onChoose(inputOf(event).value);
  return html`<label class="field"><span class="caption">${label}</span>
    <select part="input" @input=${pick} @change=${pick}>
      ${choices.map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/**
 * @param {string} label
 * @param {Record<string, string>} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChoose
 */
export function segments(label, choices, value, onChoose) {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${Object.entries(choices).map(([key, text]) => button(text, () => onChoose(key), { kind: '', pressed: key === value }))}
  </div>`;
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onToggle
 */
export function toggle(label, on, onToggle) {
  return html`<label class="toggle">
    <input type="checkbox" role="switch" .checked=${live(on)}
      @click=${(/** @type {Event} */ event) => onToggle(inputOf(event).checked)} />${label}
  </label>`;
}

/**
 * One-tap examples.
 * @param {ReadonlyArray<readonly [name: string, settings: Record<string, string>]>} examples
 * @param {Record<string, string>} current
 * @param {(settings: Record<string, string>) => unknown} onChoose
 */
export function presets(examples, current, onChoose) {
  return html`<div class="row" role="group" aria-label="Examples">
    ${examples.map(([name, settings]) => {
      const pressed = Object.entries(settings).every(([key, value]) => (current[key] ?? '') === value);
      return button(name, () => onChoose(settings), { pressed });
    })}
  </div>`;
}
