/**
 * @param {unknown} text
 * @param {(event: Event) => unknown} onPress
 * @param {{ kind?: string, label?: string, disabled?: boolean, pressed?: boolean, expanded?: boolean, repeats?: boolean }} [options]
 *   A double tap acts once, unless the button `repeats`, as a stepper does.
 */
export function button(text: unknown, onPress: (event: Event) => unknown, { kind, label, disabled, pressed, expanded, repeats }?: {
    kind?: string;
    label?: string;
    disabled?: boolean;
    pressed?: boolean;
    expanded?: boolean;
    repeats?: boolean;
}): import("lit-html").TemplateResult<1>;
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
export function textField(label: unknown, value: string, onInput: (value: string) => unknown, options?: FieldOptions): import("lit-html").TemplateResult<1>;
/**
 * Nothing typed here is offered to a spell-checker, a translator or the browser's form memory.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 * @param {FieldOptions & { rows?: number, readonly?: boolean }} [options]
 */
export function textArea(label: string, value: string, onInput: (value: string) => unknown, { placeholder, kind, invalid, onEnter, rows, readonly }?: FieldOptions & {
    rows?: number;
    readonly?: boolean;
}): import("lit-html").TemplateResult<1>;
/**
 * @param {string} label
 * @param {ReadonlyArray<readonly [value: string, text: string]>} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChoose
 */
export function selectField(label: string, choices: ReadonlyArray<readonly [value: string, text: string]>, value: string, onChoose: (value: string) => unknown): import("lit-html").TemplateResult<1>;
/**
 * @param {string} label
 * @param {Record<string, string>} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChoose
 */
export function segments(label: string, choices: Record<string, string>, value: string, onChoose: (value: string) => unknown): import("lit-html").TemplateResult<1>;
/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onToggle
 */
export function toggle(label: string, on: boolean, onToggle: (on: boolean) => unknown): import("lit-html").TemplateResult<1>;
/**
 * One-tap examples.
 * @param {ReadonlyArray<readonly [name: string, settings: Record<string, string>]>} examples
 * @param {Record<string, string>} current
 * @param {(settings: Record<string, string>) => unknown} onChoose
 */
export function presets(examples: ReadonlyArray<readonly [name: string, settings: Record<string, string>]>, current: Record<string, string>, onChoose: (settings: Record<string, string>) => unknown): import("lit-html").TemplateResult<1>;
export function inputOf(event: Event): HTMLInputElement;
export function whenEnter(action: (input: HTMLInputElement) => unknown): (/** @type {KeyboardEvent} */ event: KeyboardEvent) => void;
export type FieldOptions = {
    placeholder?: string | undefined;
    kind?: string | undefined;
    /**
     * Digits only: phones give such a keyboard no minus sign.
     */
    numeric?: boolean | undefined;
    invalid?: boolean | undefined;
    /**
     * Marks the field, and is shown under it.
     */
    problem?: import("./problem.js").Problem | undefined;
    onEnter?: ((input: HTMLInputElement) => unknown) | undefined;
};
