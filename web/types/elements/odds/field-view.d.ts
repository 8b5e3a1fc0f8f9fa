/** @param {FieldOptions} options */
export function fieldView(options: FieldOptions): import("lit-html").TemplateResult<1>;
export type FieldOptions = {
    field: Field;
    place: number;
    /**
     * It is the only field.
     */
    alone: boolean;
    /**
     * The editor is worth fetching before it is touched.
     */
    eager: boolean;
    /**
     * Its reading is shown in full.
     */
    wordy: boolean;
    rollLink: string | undefined;
    onInput: (text: string) => unknown;
    onDialect: (dialect: string) => unknown;
    /**
     * Takes the dialect that was offered.
     */
    onSuggestion: (dialect: string) => unknown;
    onFocus: () => unknown;
    onRemove: () => unknown;
    onWordy: () => unknown;
    /**
     * Makes each line a formula. It is given only where each line reads alone.
     */
    onSplit: (() => unknown) | undefined;
    /**
     * Puts the cursor at the problem's place.
     */
    onLocate: (problem: Problem) => unknown;
    onHarder: () => unknown;
    onEstimate: () => unknown;
};
import type { Field } from './study.js';
import type { Problem } from '../shared/problem.js';
