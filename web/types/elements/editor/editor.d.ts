/**
 * The first editor inside an element.
 * @param {Element | null | undefined} element
 * @returns {Pick<FormulaEditor, 'focus' | 'insert' | 'select'> | undefined}
 */
export function editorIn(element: Element | null | undefined): Pick<FormulaEditor, "focus" | "insert" | "select"> | undefined;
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
export const editorStyles: import("lit").CSSResult;
export const formulaEditor: (options: EditorOptions) => import("lit-html/directive.js").DirectiveResult<typeof FormulaEditor>;
export type EditorOptions = {
    label: string;
    value: string;
    onInput: (text: string) => unknown;
    notation: Notation;
    /**
     * Its place is marked. The caller shows its message.
     */
    problem?: Problem | undefined;
    placeholder?: string | undefined;
    /**
     * With this, it is Shift+Enter that makes a new line.
     */
    onEnter?: (() => unknown) | undefined;
    describedBy?: string | undefined;
    /**
     * Fetches CodeMirror now, and not when the field is first pointed at or focused.
     */
    eager?: boolean | undefined;
};
declare class FormulaEditor extends AsyncDirective {
    /** @param {EditorOptions} options */
    render(options: EditorOptions): import("lit-html").TemplateResult<1>;
    focus(): void;
    /** @param {string} text It takes the place of what is selected. */
    insert(text: string): void;
    /**
     * @param {number} start
     * @param {number} end
     */
    select(start: number, end: number): void;
    #private;
}
import type { Notation } from './language.js';
import type { Problem } from '../shared/problem.js';
import { AsyncDirective } from 'lit/async-directive.js';
export {};
