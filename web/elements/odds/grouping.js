// Sorts a field's odds into series: one for each formula of a list, each roll of a message, and each output of a program.

import { sweptNames } from '../../lib/results.js';
import { estimateOf } from '../chart/chances.js';
import { gathered } from '../shared/arrays.js';
import { PROGRAMS } from './formulas.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Reading } from './field.js' */
/** @import { Series } from './series.js' */
/** @typedef {Omit<Series, 'color'>} Group */

/**
 * @typedef {object} Folding Which of a program's loops become sweeps.
 * @property {boolean} loops All that can.
 * @property {Map<string, string>} swept Those over the names that a formula sweeps, so that the two share a chart.
 */

/**
 * The names that some odds sweep, by their lower case. AnyDice's `N` is then a formula's `n`.
 * @param {ReadonlyArray<Odds>} all
 */
export const sweptByLowerCase = (all) => new Map(sweptNames(all).map((name) => [name.toLowerCase(), name]));

/**
 * Whether the outputs of one statement can be a sweep: it is in one loop or two, and each has its own values and some outcomes.
 * @param {ReadonlyArray<Odds>} outputs
 */
export function canSweep(outputs) {
  const names = Object.keys(outputs[0].loop?.values ?? {});
  const distinct = new Set(outputs.map(({ loop }) => JSON.stringify(loop?.values)));
  const whole = outputs.every(({ results }) => results.length > 0);
  return names.length >= 1 && names.length <= 2 && outputs.length > 1 && distinct.size === outputs.length && whole;
}

/** @param {ReadonlyArray<Odds>} all */
export const byStatement = (all) => gathered(all, ({ loop }, place) => (loop ? `at ${loop.output}` : place));

/** @type {WeakMap<Odds, Odds>} An output as one point of a sweep. It is kept, so that a chart of it is not drawn again. */
const points = new WeakMap();

/**
 * @param {Odds} output
 * @param {Folding['swept']} swept
 */
function pointOf(output, swept) {
  const named = Object.entries(output.loop?.values ?? {}).map(([name, value]) => [
    swept.get(name.toLowerCase()) ?? name,
    value,
  ]);
  const values = Object.fromEntries(named);
  const known = points.get(output);
  if (known && JSON.stringify(known.values) === JSON.stringify(values)) return known;
  /** @type {Odds} */
  const point = Object.assign(Object.create(output), { values });
  points.set(output, point);
  return point;
}

/**
 * @param {ReadonlyArray<Odds>} all
 * @param {Folding} folding
 * @returns {Group[]}
 */
function outputsOf(all, { loops, swept }) {
  const wanted = (/** @type {Odds} */ { loop }) =>
    loops || Object.keys(loop?.values ?? {}).every((name) => swept.has(name.toLowerCase()));
  const folded = byStatement(all).filter((outputs) => canSweep(outputs) && wanted(outputs[0]));
  const firsts = new Map(folded.map((outputs) => [outputs[0], outputs]));
  const inSweeps = new Set(folded.flat());
  return all.flatMap((odds) => {
    const source = firsts.get(odds);
    const common = { formula: odds.formula, program: true };
    if (source) return [{ ...common, title: '', source, all: source.map((output) => pointOf(output, swept)) }];
    return inSweeps.has(odds) ? [] : [{ ...common, title: odds.comment, all: [odds] }];
  });
}

/**
 * @param {Reading} reading
 * @param {ReadonlyArray<Odds>} all
 * @returns {Group[]}
 */
function rollsOf({ description, notation }, all) {
  const { rolls = [], message, title = '', comment = '' } = description ?? {};
  if (message) {
    return all.flatMap((odds, place) =>
      rolls[place].dice ? [{ formula: rolls[place].written, title: odds.comment, all: [odds], message: true }] : [],
    );
  }
  const formulas = gathered(all, (odds) => JSON.stringify([odds.formula, odds.comment]));
  return formulas.map((repeats) => {
    // A repeat such as `6#4d6` gives the same odds six times, and one is enough.
    const [first] = repeats;
    const written =
      notation.dialect === 'radice' ? undefined : rolls.find(({ formula }) => formula === first.formula)?.written;
    return {
      formula: written ?? first.formula,
      title: new Set(description?.formulas).size === 1 && formulas.length === 1 ? title || comment : first.comment,
      all: gathered(repeats, ({ values }) => JSON.stringify(values)).map(([odds]) => odds),
    };
  });
}

/**
 * @param {Reading} reading
 * @param {ReadonlyArray<Odds>} all
 * @param {number} color That of the first.
 * @param {Folding} folding
 * @returns {Series[]}
 */
export function seriesOf(reading, all, color, folding) {
  const groups = reading.notation.dialect === PROGRAMS ? outputsOf(all, folding) : rollsOf(reading, all);
  return groups.map((group, place) => ({
    ...group,
    color: color + place,
    estimated: Boolean(estimateOf(group.all[0])),
  }));
}
