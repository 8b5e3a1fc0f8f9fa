/** @import { Mode } from '../chart/chances.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { ChartOptions } from './chart.js' */
/** @import { Line } from './study.js' */
/** The exact odds of one formula or several. */
export class RadiceOdds extends RadiceElement {
    static properties: {
        formula: {
            useDefault: boolean;
        };
        mode: {
            useDefault: boolean;
        };
        target: {
            useDefault: boolean;
        };
        depth: {
            useDefault: boolean;
        };
        table: {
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
    };
    static styles: import("lit").CSSResultGroup[];
    /** Several are separated by commas or line ends. */
    formula: string;
    /** `exactly`, `at-least` or `at-most`. */
    mode: string;
    /** A number to meet. */
    target: string;
    /** The most explosions followed for a die. Empty to let the engine choose. */
    depth: string;
    /** Show the table rather than the chart. */
    table: boolean;
    /** Draw the normal curve. */
    normal: boolean;
    /** Draw even the tails that are too thin to see. */
    tails: boolean;
    /** The address of a Radice site. With it, the element offers a link that restores the view there. */
    site: string;
    /**
     * @protected
     * @param {Engine} radice
     */
    protected prepare(radice: Engine): void;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
import { RadiceElement } from '../shared/element.js';
import type { Engine } from '../shared/element.js';
