/**
 * The least and the greatest, leaving out NaN.
 * @param {Iterable<number>} values
 */
export function extentOf(values: Iterable<number>): {
    low: number;
    high: number;
};
export function tenths(value: number): number;
/** Where everything in a chart goes, in pixels. Its size depends on the width, not on the number of outcomes. */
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
    /** The values at the bottom and at the top of the scale. */
    floor: number;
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
     * One series as a line through its points.
     * @param {number} index
     */
    line(index: number): string;
    /**
     * The margins of one series, as a path of upright strokes. They keep a few pixels apart.
     * @param {number} index
     */
    whiskers(index: number): string;
    /**
     * The series whose height at a place is nearest to `y`, or -1 if none has a height there.
     * @param {number} place
     * @param {number} y
     */
    nearestSeries(place: number, y: number): number;
    /**
     * The same points alone. A path of no length is drawn as a dot if its ends are round.
     * @param {number} index
     */
    dots(index: number): string;
    /** Every series as a path of boxes, each standing on those of the series before it. */
    bands(): string[];
    /**
     * A smooth curve across the plot, as a path.
     * @param {(outcome: number) => number} heightAt
     */
    curve(heightAt: (outcome: number) => number): string;
    #private;
}
export type PlotData = {
    /**
     * Ascending, and not empty.
     */
    outcomes: number[];
    /**
     * A height at each outcome. In a line, NaN leaves a gap.
     */
    series: (number[] | Float64Array)[];
    unit: "percent" | "count" | "number";
    /**
     * Bars unless told. Bands are stacked, the first at the bottom.
     */
    shape?: "lines" | "bars" | "bands" | undefined;
    /**
     * The number of each series' colour. By default it is the series' own place.
     */
    colors?: number[] | undefined;
    /**
     * A line runs on across NaN, to its next height.
     */
    bridged?: boolean | undefined;
    /**
     * For a series that is estimated, where
     * the truth may lie.
     */
    margins?: (((place: number) => [low: number, high: number]) | undefined)[] | undefined;
    /**
     * The scale goes at least this high.
     */
    reach?: number | undefined;
    /**
     * Names each outcome on the axis.
     */
    name?: ((outcome: number) => string) | undefined;
};
