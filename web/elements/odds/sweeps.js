// Sorts the series that sweep into those that can share a chart, and finds their odds at the chosen values.

import { isTest } from '../../lib/results.js';
import { kindOf } from '../chart/results.js';
import { nameOf, partName } from './series.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Label, Series } from './series.js' */

/** @typedef {{ name: string, values: number[] }} Axis One sweep, with its values ascending. */
/** @typedef {Label & { all: Odds[], at: (values: number[]) => Odds | undefined }} Line A series, or a part of its tuples. */

/**
 * @typedef {object} Sweep Lines that sweep the same names, and whose results are of one kind.
 * @property {string} key
 * @property {'tests' | 'numbers' | 'words'} kind
 * @property {Axis[]} axes One or two.
 * @property {Line[]} lines
 */

/** @param {Series} series */
export const namesSwept = ({ all }) => Object.keys(all[0].values ?? {});

/** @param {ReadonlyArray<Odds>} all */
export function kindOfAll(all) {
  if (all.some((odds) => kindOf(odds) === 'tuples')) return 'tuples';
  if (!all.every((odds) => odds.numeric)) return 'words';
  return all.every(isTest) ? 'tests' : 'numbers';
}

/**
 * @param {Series} series
 * @returns {Line[]}
 */
function linesOf(series) {
  const places = new Map(series.all.map(({ values = {} }, place) => [Object.values(values).join(), place]));
  const line = (/** @type {string} */ title, /** @type {Odds[]} */ all) => ({
    ...series,
    title,
    all,
    at: (/** @type {number[]} */ values) => all[places.get(values.join()) ?? -1],
  });
  const [first] = series.all;
  if (kindOf(first) !== 'tuples') return [line(series.title, series.all)];
  return first.parts.map((_, place) =>
    line(
      `${partName(first, place)} of ${nameOf({ ...series, estimated: false }, 30)}`,
      series.all.map((odds) => odds.parts[place]),
    ),
  );
}

/**
 * @param {ReadonlyArray<Series>} all
 * @returns {Sweep[]}
 */
export function sweepsOf(all) {
  /** @type {Map<string, Sweep>} */
  const sweeps = new Map();
  for (const series of all) {
    const names = namesSwept(series);
    if (names.length === 0) continue;
    const lines = linesOf(series);
    for (const [place, line] of lines.entries()) {
      const kind = /** @type {Sweep['kind']} */ (kindOfAll(line.all));
      // The parts of one tuple have one colour, and measure different things, so each has a chart of its own.
      const key = JSON.stringify([names, kind, lines.length > 1 && place]);
      const sweep = sweeps.get(key) ?? { key, kind, axes: names.map((name) => ({ name, values: [] })), lines: [] };
      sweeps.set(key, sweep);
      sweep.lines.push(line);
      for (const axis of sweep.axes) {
        const values = new Set([...axis.values, ...series.all.map((odds) => odds.values?.[axis.name] ?? 0)]);
        axis.values = [...values].sort((first, second) => first - second);
      }
    }
  }
  return [...sweeps.values()];
}

/**
 * A value for each name that is swept: the chosen one if some sweep has it, else the middle of the first.
 * @param {ReadonlyArray<Sweep>} sweeps
 * @param {Map<string, number>} chosen
 */
export function settledValues(sweeps, chosen) {
  const axes = sweeps.flatMap((sweep) => sweep.axes);
  /** @type {Map<string, number>} */
  const settled = new Map();
  for (const { name, values } of axes) {
    const wanted = chosen.get(name) ?? Number.NaN;
    if (values.includes(wanted)) settled.set(name, wanted);
    else if (!settled.has(name)) settled.set(name, values[(values.length - 1) >> 1]);
  }
  return settled;
}

/**
 * @param {Series} series
 * @param {Map<string, number>} values
 * @returns {Odds | undefined} Nothing if its sweeps stop short of those values.
 */
export function oddsAt(series, values) {
  const names = namesSwept(series);
  return series.all.find((odds) => names.every((name) => odds.values?.[name] === values.get(name)));
}
