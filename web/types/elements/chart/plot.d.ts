/** Where everything in a histogram goes, in pixels. Its size depends on the width, not on the number of outcomes. */
export class Plot {
    /**
     * @param {PlotData} data
     * @param {number} width
     * @param {number} height
     */
    constructor(data: PlotData, width: number, height: number);
    data: PlotData;
    width: number;
    height: number;
    top: number;
    bottom: number;
    right: number;
    ceiling: number;
    yTicks: {
        y: number;
        text: string;
    }[];
    left: number;
    /** The least distance between two outcomes. */
    gap: number;
    first: number;
    last: number;
    scale: number;
    /** The width that each outcome has to itself. */
    slot: number;
    /** @param {number} outcome */
    x(outcome: number): number;
    /** @param {number} value */
    y(value: number): number;
    /** @param {number} x */
    outcomeAt(x: number): number;
    /**
     * The place of the outcome nearest to a value.
     * @param {number} value
     */
    nearest(value: number): number;
    get xTicks(): {
        x: number;
        text: string;
        anchor: string;
    }[];
    /** Whether several series have room to stand side by side. If not, they overlap. */
    get sideBySide(): boolean;
    /**
     * The bars of one series, as a path. Outcomes that share a column of pixels show the tallest of them.
     * @param {number} index
     */
    bars(index: number): string;
    /**
     * A smooth curve across the plot, as a path.
     * @param {(outcome: number) => number} heightAt
     */
    curve(heightAt: (outcome: number) => number): string;
}
export type PlotData = {
    /**
     * Ascending, and not empty.
     */
    outcomes: number[];
    /**
     * A height at each outcome.
     */
    series: (number[] | Float64Array)[];
    unit: "percent" | "count";
    /**
     * The scale goes at least this high.
     */
    reach?: number | undefined;
    /**
     * Names each outcome on the axis.
     */
    name?: ((outcome: number) => string) | undefined;
};
