export function examplesView(onRoll: (formula: string) => void): import("lit-html").TemplateResult<1>[];
