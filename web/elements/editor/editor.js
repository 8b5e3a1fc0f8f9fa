// The field in which a formula or a program is written. It starts as a plain text area, and becomes CodeMirror once that
// has been fetched. Where it can't be, the text area stays, and lacks only the colours, marks and completions.

import { css, html, nothing, supportsAdoptingStyleSheets } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { inputOf, whenEnter } from '../shared/controls.js';
import { Memo } from '../shared/memo.js';
import { languageOf } from './language.js';
import { loadCodeMirror } from './load.js';

/** @import { Problem } from '../shared/problem.js' */
/** @import { RichEditor, Settings } from './codemirror.js' */
/** @import { Language, Notation } from './language.js' */

/**
 * @typedef {object} EditorOptions
 * @property {string} label
 * @property {string} value
 * @property {(text: string) => unknown} onInput
 * @property {Notation} notation
 * @property {Problem} [problem] Its place is marked. The caller shows its message.
 * @property {string} [placeholder]
 * @property {() => unknown} [onEnter] With this, it is Shift+Enter that makes a new line.
 * @property {string} [describedBy]
 * @property {boolean} [eager] Fetches CodeMirror now, and not when the field is first pointed at or focused.
 */

export const editorStyles = css`
  .editor {
    --_font: var(--radice-font, system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif);
    display: grid; grid-template-columns: minmax(0, 1fr); border: 1px solid var(--_edge); border-radius: var(--_radius);
    font-family: var(--_mono); font-variant-ligatures: none; line-height: 1.5;
  }
  .editor.invalid { border-color: var(--_error); }
  .editor:focus-within { outline: 2px solid var(--_accent); outline-offset: -1px; }
  .editor.invalid:focus-within { outline-color: var(--_error); }
  .editor textarea.formula {
    min-height: 46px; max-height: var(--_editor-height, 24em); border: 0; outline: none; background: none;
    font: inherit; resize: none; tab-size: 2;
  }
  .token-dice { color: var(--_accent); font-weight: 600; }
  .token-modifier { color: var(--_accent); }
  .token-number { color: var(--_series-3); }
  .token-keyword, .token-function, .token-command { color: var(--_series-4); }
  .token-keyword { font-weight: 600; }
  .token-word, .token-variable, .token-query, .token-field { color: var(--_series-5); }
  .token-comment, .token-label, .token-text { color: var(--_muted); }
  .token-comment { font-style: italic; }
`;

/** Nothing typed here is offered to a spell-checker or a translator. */
const PRIVATE = { 'data-gramm': 'false', writingsuggestions: 'false' };

/** @type {typeof RichEditor | undefined} Once it has been fetched, new fields start as CodeMirror. */
let Rich;
/** @type {WeakMap<Element, FormulaEditor>} */
const editors = new WeakMap();

class FormulaEditor extends AsyncDirective {
  /** @type {EditorOptions | undefined} */
  #options;
  /** @type {Element | undefined} */
  #box;
  /** @type {RichEditor | undefined} */
  #rich;
  #asked = false;
  #composing = false;
  /** @type {Memo<Language>} */
  #language = new Memo();

  get #plain() {
    return this.#box?.querySelector('textarea');
  }

  /**
   * @param {EditorOptions} options
   * @returns {Settings}
   */
  #settings({ label, value, onInput, notation, problem, placeholder = '', onEnter, describedBy }) {
    const { start, end = start, message = '' } = problem ?? {};
    return {
      value,
      language: this.#language.get([JSON.stringify(notation)], () => languageOf(notation)),
      attributes: {
        ...PRIVATE,
        class: 'formula',
        part: 'input',
        tabindex: '0',
        'aria-label': label,
        'aria-invalid': String(Boolean(problem)),
        ...(describedBy && { 'aria-describedby': describedBy }),
        ...(onEnter && { enterkeyhint: 'go' }),
      },
      placeholder,
      fault: start === undefined || end === undefined ? undefined : { start, end, message },
      onInput,
      onEnter,
    };
  }

  /** Without `adoptedStyleSheets`, as in Safari before 16.4, a page's policy would block CodeMirror's styles. */
  #fetch = async () => {
    if (this.#asked || !supportsAdoptingStyleSheets) return;
    this.#asked = true;
    Rich ??= await loadCodeMirror().then(
      ({ RichEditor }) => RichEditor,
      () => undefined,
    );
    // The field is in the page only once the render that called for it is over.
    await undefined;
    this.#upgrade();
  };

  /** Swaps the text area for CodeMirror, with its cursor and its focus. It waits while a keyboard is composing a word. */
  #upgrade() {
    const [plain, options] = [this.#plain, this.#options];
    const root = plain?.getRootNode();
    if (!Rich || !plain || !options || !(root instanceof ShadowRoot) || !this.isConnected || this.#composing) return;
    const { value, selectionStart, selectionEnd } = plain;
    const focused = root.activeElement === plain;
    this.#rich = new Rich(root, this.#settings({ ...options, value }));
    this.setValue(this.#template(options));
    if (!focused) return;
    this.select(selectionStart, selectionEnd);
  }

  /** @param {CompositionEvent} event */
  #compose = ({ type }) => {
    this.#composing = type === 'compositionstart';
    // The last `input` of the word may still be on its way.
    if (!this.#composing) setTimeout(() => this.#upgrade());
  };

  /** @param {Element} [box] */
  #keep = (box) => {
    if (!box) return;
    this.#box = box;
    editors.set(box, this);
  };

  /** @param {EditorOptions} options */
  #plainView({ label, value, onInput, problem, placeholder, onEnter, describedBy }) {
    return html`<textarea class="formula" part="input" rows=${value.split('\n').length} .value=${live(value)}
      placeholder=${placeholder ?? nothing} aria-label=${label} aria-invalid=${Boolean(problem)}
      aria-describedby=${describedBy ?? nothing} enterkeyhint=${onEnter ? 'go' : nothing}
      autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" writingsuggestions="false" data-gramm="false"
      @input=${(/** @type {Event} */ event) => onInput(inputOf(event).value)} @keydown=${onEnter && whenEnter(onEnter)}
      @compositionstart=${this.#compose} @compositionend=${this.#compose}></textarea>`;
  }

  /** @param {EditorOptions} options */
  #template(options) {
    return html`<div class=${options.problem ? 'editor invalid' : 'editor'} translate="no" ${ref(this.#keep)}
      @pointerenter=${this.#fetch} @focusin=${this.#fetch}>${this.#rich?.dom ?? this.#plainView(options)}</div>`;
  }

  /** @param {EditorOptions} options */
  render(options) {
    this.#options = options;
    this.#rich?.update(this.#settings(options));
    if (options.eager || Rich) this.#fetch();
    return this.#template(options);
  }

  disconnected() {
    this.#rich?.destroy();
    this.#rich = undefined;
    this.#asked = false;
  }

  reconnected() {
    if (this.#options) this.setValue(this.render(this.#options));
  }

  focus() {
    (this.#rich ?? this.#plain)?.focus();
  }

  /** @param {string} text It takes the place of what is selected. */
  insert(text) {
    this.focus();
    if (this.#rich) this.#rich.insert(text);
    // Unlike setting the value, this keeps the browser's own undo.
    else document.execCommand('insertText', false, text);
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  select(start, end) {
    this.focus();
    if (this.#rich) this.#rich.select(start, end);
    else this.#plain?.setSelectionRange(start, end);
  }
}

export const formulaEditor = directive(FormulaEditor);

/**
 * The first editor inside an element.
 * @param {Element | null | undefined} element
 * @returns {Pick<FormulaEditor, 'focus' | 'insert' | 'select'> | undefined}
 */
export function editorIn(element) {
  const box = element?.querySelector('.editor');
  return box ? editors.get(box) : undefined;
}
