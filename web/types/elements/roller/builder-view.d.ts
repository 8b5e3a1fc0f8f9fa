/**
 * @param {string} formula
 * @param {(formula: string) => void} onChange
 */
export function trayView(formula: string, onChange: (formula: string) => void): import("lit-html").TemplateResult<1>;
/**
 * @param {string} formula
 * @param {(formula: string) => void} onChange
 */
export function adjustView(formula: string, onChange: (formula: string) => void): import("lit-html").TemplateResult<1>;
export const builderStyles: import("lit").CSSResult;
