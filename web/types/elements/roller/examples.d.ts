/** @type {[game: string, examples: [name: string, formula: string][]][]} */
export const EXAMPLES: [game: string, examples: [name: string, formula: string][]][];
export function examplesView(onRoll: (formula: string) => void): import("lit-html").TemplateResult<1>[];
