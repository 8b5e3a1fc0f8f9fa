import { lowerBound } from './chances.js';

/**
 * @typedef {object} PlotData
 * @property {number[]} outcomes Ascending, and not empty.
 * @property {(number[] | Float64Array)[]} series A height at each outcome. In a line, NaN leaves a gap.
 * @property {'percent' | 'count' | 'number'} unit
 * @property {'bars' | 'lines' | 'bands'} [shape] Bars unless told. Bands are stacked, the first at the bottom.
 * @property {number[]} [colors] The number of each series' colour. By default it is the series' own place.
 * @property {boolean} [bridged] A line runs on across NaN, to its next height.
 * @property {(((place: number) => [low: number, high: number]) | undefined)[]} [margins] For a series that is estimated, where
 *   the truth may lie.
 * @property {number} [reach] The scale goes at least this high.
 * @property {(outcome: number) => string} [name] Names each outcome on the axis.
 */

const MARGIN = { top: 12, right: 10, bottom: 24 };
const THINNEST = 2;

/**
 * The least of 1, 2, 5, 10, 20, … that is `step` or more.
 * @param {number} step
 */
function roundStep(step) {
  const power = 10 ** Math.floor(Math.log10(step));
  return ([1, 2, 5].find((factor) => factor * power >= step) ?? 10) * power;
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} step
 */
function multiples(low, high, step) {
  const first = Math.ceil(low / step);
  const length = Math.max(0, Math.floor(high / step) - first + 1);
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(15)));
}

/**
 * The least and the greatest, leaving out NaN.
 * @param {Iterable<number>} values
 */
export function extentOf(values) {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return { low, high };
}

/** @param {number} value */
export const tenths = (value) => Math.round(value * 10) / 10;

/** Where everything in a chart goes, in pixels. Its size depends on the width, not on the number of outcomes. */
export class Plot {
  /**
   * @param {PlotData} data
   * @param {number} width
   * @param {number} height
   */
  constructor(data, width, height) {
    const { outcomes, series, unit, reach = 0 } = data;
    this.data = data;
    this.width = width;
    this.height = height;
    this.top = MARGIN.top;
    this.bottom = height - MARGIN.bottom;
    this.right = width - MARGIN.right;

    const extents = series.map(extentOf);
    let lowest = Math.min(...extents.map(({ low }) => low));
    let tallest = Math.max(...extents.map(({ high }) => high));
    // Bars and chances stand on zero. Lines of other numbers, such as means, are spread over the whole height.
    const spread = data.shape === 'lines' && unit === 'number' && tallest - lowest > 1e-6 * Math.abs(tallest);
    if (!spread) [lowest, tallest] = [Math.min(lowest, 0), Math.max(tallest, reach)];
    const step = roundStep(Math.max((tallest - lowest || 1) / 5, unit === 'count' ? 1 : 1e-12));
    /** The values at the bottom and at the top of the scale. */
    this.floor = Math.floor(lowest / step) * step;
    this.ceiling = Math.max(Math.ceil(tallest / step - 1e-9) * step, this.floor + step);
    this.yTicks = multiples(this.floor - step / 2, this.ceiling + step / 2, step).map((value) => ({
      y: this.y(value),
      text: unit === 'percent' ? `${Number((value * 100).toPrecision(6))}%` : String(value),
    }));
    this.left = 10 + 7 * Math.max(...this.yTicks.map(({ text }) => text.length));

    let gap = Infinity;
    for (let index = 1; index < outcomes.length; index += 1) gap = Math.min(gap, outcomes[index] - outcomes[index - 1]);
    /** The least distance between two outcomes. */
    this.gap = gap === Infinity ? 1 : gap;
    this.first = outcomes[0];
    this.last = outcomes[outcomes.length - 1];
    this.scale = (this.right - this.left) / (this.last - this.first + this.gap);
    /** The width that each outcome has to itself. */
    this.slot = Math.max(THINNEST, this.gap * this.scale);
  }

  /** @param {number} outcome */
  x(outcome) {
    return tenths(this.left + (outcome - this.first + this.gap / 2) * this.scale);
  }

  /** @param {number} value */
  y(value) {
    const share = (Math.min(value, this.ceiling) - this.floor) / (this.ceiling - this.floor);
    return tenths(this.bottom - share * (this.bottom - this.top));
  }

  /** @param {number} x */
  outcomeAt(x) {
    return (x - this.left) / this.scale + this.first - this.gap / 2;
  }

  /**
   * The place of the outcome nearest to a value.
   * @param {number} value
   */
  nearest(value) {
    const { outcomes } = this.data;
    const above = Math.min(lowerBound(outcomes, value), outcomes.length - 1);
    return above > 0 && value - outcomes[above - 1] < outcomes[above] - value ? above - 1 : above;
  }

  get xTicks() {
    const { outcomes, name = (/** @type {number} */ outcome) => String(Number(outcome.toPrecision(15))) } = this.data;
    const whole = Number.isInteger(this.gap) && Number.isInteger(this.first);
    // Of numbers, those at the ends are the longest. Of names, any may be.
    const longest = this.data.name && outcomes.length <= 2000 ? outcomes : [this.first, this.last];
    const room = 8 + 7 * Math.max(...longest.map((outcome) => name(Math.round(outcome)).length), whole ? 1 : 4);
    const each = (whole || outcomes.length === 1) && this.slot >= room;
    const values = each
      ? outcomes
      : multiples(this.first, this.last, roundStep(Math.max((room + 14) / this.scale, whole ? 1 : 0)));
    const ticks = values
      .map((value) => ({ x: this.x(value), text: name(value), anchor: 'middle' }))
      .filter(({ x, text }) => x + 3.4 * text.length <= this.width && x >= 3.4 * text.length);
    if (ticks.length > 1 || outcomes.length === 1) return ticks;
    return [
      { x: this.left, text: name(this.first), anchor: 'start' },
      { x: this.right, text: name(this.last), anchor: 'end' },
    ];
  }

  /** Whether several series have room to stand side by side. If not, they overlap. */
  get sideBySide() {
    return this.slot >= 3 * this.data.series.length || this.data.series.length === 1;
  }

  /** The width that the bars of one outcome share. */
  get #span() {
    return this.slot < 5 || !this.sideBySide ? this.slot : Math.min(this.slot * 0.84, 72);
  }

  /**
   * The bars of one series, as a path. Outcomes that share a column of pixels show the tallest of them.
   * @param {number} index
   */
  bars(index) {
    const { outcomes, series } = this.data;
    const lanes = this.sideBySide ? series.length : 1;
    const span = this.#span;
    const offset = (this.sideBySide ? (index * span) / lanes : 0) - span / 2;
    const dense = this.slot === THINNEST;
    const heights = series[index];
    let path = '';
    let edge = -Infinity;
    for (let place = 0; place < outcomes.length; ) {
      const x = dense ? Math.round(this.x(outcomes[place]) / THINNEST) * THINNEST : this.x(outcomes[place]);
      const end = Math.max(place + 1, dense ? lowerBound(outcomes, this.outcomeAt(x + THINNEST / 2)) : 0);
      let height = 0;
      for (; place < end; place += 1) height = Math.max(height, heights[place]);
      if (height === 0) continue;
      const top = Math.min(this.y(height), this.bottom - 1);
      // Bars that touch share one outline, which is what shows where series overlap.
      if (x + offset - edge > 0.25) path += `${path && `V${this.bottom}`}M${tenths(x + offset)} ${this.bottom}`;
      edge = tenths(x + offset + span / lanes);
      path += `V${top}H${edge}`;
    }
    return path && `${path}V${this.bottom}`;
  }

  /**
   * One series as a line through its points.
   * @param {number} index
   */
  line(index) {
    const { outcomes, series, bridged } = this.data;
    const heights = series[index];
    let path = '';
    /** @type {number | undefined} Where the line has got to, unless it is broken off. */
    let reached;
    for (let place = 0; place < outcomes.length; place += 1) {
      if (Number.isNaN(heights[place])) {
        if (!bridged) reached = undefined;
        continue;
      }
      const x = this.x(outcomes[place]);
      // Points that share half a pixel would only make the path long.
      if (reached !== undefined && x - reached < 0.5) continue;
      path += reached === undefined ? `M${x} ${this.y(heights[place])}h0` : `L${x} ${this.y(heights[place])}`;
      reached = x;
    }
    return path;
  }

  /**
   * The margins of one series, as a path of upright strokes. They keep a few pixels apart.
   * @param {number} index
   */
  whiskers(index) {
    const { outcomes, series, shape = 'bars', margins } = this.data;
    const offset = shape === 'bars' && this.sideBySide ? ((index + 0.5) / series.length - 0.5) * this.#span : 0;
    let [path, reached] = ['', -Infinity];
    for (let place = 0; place < outcomes.length; place += 1) {
      const x = tenths(this.x(outcomes[place]) + offset);
      if (x - reached < 4 || !series[index][place]) continue;
      const [low, high] = margins?.[index]?.(place) ?? [];
      if (low !== undefined && high !== undefined) path += `M${x} ${this.y(low)}V${this.y(high)}`;
      reached = x;
    }
    return path;
  }

  /**
   * The series whose height at a place is nearest to `y`, or -1 if none has a height there.
   * @param {number} place
   * @param {number} y
   */
  nearestSeries(place, y) {
    const distances = this.data.series.map((heights) => Math.abs(this.y(heights[place]) - y));
    return distances.indexOf(Math.min(...distances.filter((distance) => !Number.isNaN(distance))));
  }

  /**
   * The same points alone. A path of no length is drawn as a dot if its ends are round.
   * @param {number} index
   */
  dots(index) {
    return this.line(index).replace(/L([^LM]+)/g, 'M$1h0');
  }

  /** Every series as a path of boxes, each standing on those of the series before it. */
  bands() {
    const { outcomes, series } = this.data;
    const span = this.slot < 8 ? this.slot : Math.min(this.slot * 0.9, 96);
    const stacked = outcomes.map(() => 0);
    return series.map((heights) => {
      const boxes = outcomes.map((outcome, place) => {
        if (!heights[place]) return '';
        const base = this.y(stacked[place]);
        stacked[place] += heights[place];
        return `M${tenths(this.x(outcome) - span / 2)} ${base}V${this.y(stacked[place])}h${tenths(span)}V${base}Z`;
      });
      return boxes.join('');
    });
  }

  /**
   * A smooth curve across the plot, as a path.
   * @param {(outcome: number) => number} heightAt
   */
  curve(heightAt) {
    const points = [];
    for (let x = this.left; x <= this.right; x += 2) points.push(`${x} ${this.y(heightAt(this.outcomeAt(x)))}`);
    return `M${points.join('L')}`;
  }
}
