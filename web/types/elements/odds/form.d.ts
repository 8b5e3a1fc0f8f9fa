/** Where the question is asked: the formulas, their variables and the depth. */
export class Form {
    /**
     * @param {RadiceOdds} host
     * @param {Study} study
     * @param {(choices: Record<string, string | boolean>) => void} choose
     */
    constructor(host: RadiceOdds, study: Study, choose: (choices: Record<string, string | boolean>) => void);
    /** Forgets what belonged to the formulas that another document has replaced. */
    reset(): void;
    focus(place?: number): Promise<void>;
    /** The dialect of the field that had the cursor last. */
    get dialect(): import("../../lib/types.js").Dialect;
    /** @param {string} text It goes in at the cursor. */
    insert(text: string): void;
    /** @param {FormOptions} options */
    view(options: FormOptions): import("lit-html").TemplateResult<1>;
    /** @param {boolean} wide */
    addView(wide: boolean): import("lit-html").TemplateResult<1>;
    #private;
}
export type FormOptions = {
    variables: Variables;
    problems: Record<"depth" | "variables", Problem | undefined>;
    rollLink: (field: Field) => string | undefined;
    onHarder: () => unknown;
};
import type { RadiceOdds } from './odds.js';
import type { Study } from './study.js';
import type { Variables } from '../shared/variables.js';
import type { Problem } from '../shared/problem.js';
import type { Field } from './study.js';
