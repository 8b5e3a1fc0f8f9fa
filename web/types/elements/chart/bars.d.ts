/** @param {BarsOptions} options */
export function barRows({ all, chosen, most, colors }: BarsOptions): {
    rows: {
        result: Result;
        text: string;
        bars: {
            chance: Chance;
            color: number;
        }[];
    }[];
    longest: number;
    rest: string;
};
/** @param {BarsOptions} options */
export function barsView(options: BarsOptions): import("lit-html").TemplateResult<1>;
export function lengthOf({ value }: Chance, longest: number): number;
export type BarRow = {
    text: string;
    bars: {
        chance: Chance;
        color: number;
    }[];
};
export type BarsOptions = {
    all: ReadonlyArray<Odds>;
    label: string;
    /**
     * It is marked, and is among the rows however unlikely it is.
     */
    chosen?: Result | undefined;
    /**
     * Makes each row a button.
     */
    onChoose?: ((result: Result) => unknown) | undefined;
    /**
     * With more results than this, only the likeliest have a row.
     */
    most?: number | undefined;
    /**
     * The number of each formula's colour.
     */
    colors?: number[] | undefined;
    /**
     * What a screen reader calls each formula, where there are several.
     */
    names?: string[] | undefined;
};
import type { Result } from '../../lib/types.js';
import type { Chance } from './chances.js';
import type { Odds } from '../../lib/index.js';
