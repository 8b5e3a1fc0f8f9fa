/** The exact odds of one formula or several. */
export class RadiceOdds extends RadiceElement {
    static properties: {
        formula: {
            useDefault: boolean;
        };
        variables: {
            useDefault: boolean;
        };
        dialect: {
            useDefault: boolean;
        };
        mode: {
            useDefault: boolean;
        };
        target: {
            useDefault: boolean;
        };
        outcome: {
            useDefault: boolean;
        };
        values: {
            useDefault: boolean;
        };
        measure: {
            useDefault: boolean;
        };
        depth: {
            useDefault: boolean;
        };
        show: {
            useDefault: boolean;
        };
        filter: {
            useDefault: boolean;
        };
        name: {
            useDefault: boolean;
        };
        table: {
            type: BooleanConstructor;
        };
        transposed: {
            type: BooleanConstructor;
        };
        loops: {
            type: BooleanConstructor;
        };
        estimate: {
            type: BooleanConstructor;
        };
        normal: {
            type: BooleanConstructor;
        };
        tails: {
            type: BooleanConstructor;
        };
        site: {
            useDefault: boolean;
        };
        storage: {};
    };
    static styles: import("lit").CSSResultGroup[];
    /** Several are separated by commas or line ends. If a line is `---`, such lines separate them, and line ends don't. */
    formula: string;
    /** A JSON object of numbers and formulas, such as `{"str": 3}`. The property also takes the object. */
    variables: string;
    /** `radice`, `roll20`, `foundry`, `avrae` or `anydice`: one for all the formulas, or one for each, between spaces. */
    dialect: string;
    /** `exactly`, `at-least` or `at-most`. */
    mode: string;
    /** A number to meet. */
    target: string;
    /** The chosen result: a number, a word, or a tuple as a JSON array. */
    outcome: string;
    /** The chosen value of each sweep, such as `{"ac": 15}`. */
    values: string;
    /** What a sweep shows: `mean`, `median`, `deviation`, `at-least`, `at-most`, `exactly` or `bands`. */
    measure: string;
    /** The most explosions followed for a die, or calls for a rule. Empty to let the engine choose. */
    depth: string;
    /** `bars`, `summary` or `strategy`, in place of charts or tables. */
    show: string;
    /** Show only the outputs whose names have these words. */
    filter: string;
    /** The name of the document. */
    name: string;
    /** Show tables rather than charts. */
    table: boolean;
    /** Swap the outputs and their outcomes. */
    transposed: boolean;
    /** Show the loops of an AnyDice program as sweeps. */
    loops: boolean;
    /** Where exact odds are refused, estimate them. */
    estimate: boolean;
    /** Draw the normal curve. */
    normal: boolean;
    /** Draw even the tails that are too thin to see. */
    tails: boolean;
    /** The address of a Radice site. With it, the element offers links to the same view there, and to Roll. */
    site: string;
    /** @type {string | null} Keeps documents on the device, under this name. */
    storage: string | null;
    /** @protected */
    protected prepare(): void;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * The detail of radice-result.
 */
export type Result = {
    odds: Odds[];
};
import { RadiceElement } from '../shared/element.js';
import type { Odds } from '../../lib/index.js';
