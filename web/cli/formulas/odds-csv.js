/** @import { Odds } from '../../lib/index.js' */
import { toCsv } from '../../lib/csv.js';
import { resultCell, sweptCells, sweptNames } from '../../lib/results.js';

/**
 * A row for each result, made as it is printed, since the weights of `10000d6` come to 700 MB. Several formulas add
 * the first columns `formula` and `comment`, a sweep adds its names, and tuples add a last column for each part.
 * @param {Odds[]} all
 * @param {boolean} isProgram Outputs in a loop may share an expression and a name, so their number comes before those.
 */
export function* oddsCsv(all, isProgram) {
  const several =
    isProgram || all.some(({ formula, comment }) => formula !== all[0].formula || comment !== all[0].comment);
  const names = sweptNames(all);
  const { parts } = all.reduce((widest, one) => (one.parts.length > widest.parts.length ? one : widest));
  yield toCsv([
    [
      ...(isProgram ? ['output'] : []),
      ...(several ? ['formula', 'comment'] : []),
      ...names,
      ...['outcome', 'weight', 'denominator', 'exactly', 'at_least', 'at_most'],
      ...parts.map(({ name }, i) => (name && !several ? name : `part_${i + 1}`)),
    ],
  ]);
  for (const [place, odds] of all.entries()) {
    const first = [
      ...(isProgram ? [place + 1] : []),
      ...(several ? [odds.formula, odds.comment] : []),
      ...sweptCells(odds, names),
    ];
    const denominator = String(odds.denominator);
    for (const [i, result] of odds.results.entries()) {
      const tails = odds.numeric ? [odds.chancesAtLeast[i], odds.chancesAtMost[i]] : ['', ''];
      const last = parts.map((_, part) => (Array.isArray(result) ? (result[part] ?? '') : ''));
      yield toCsv([
        [...first, resultCell(result), odds.weights[i], denominator, odds.probabilities[i], ...tails, ...last],
      ]);
    }
  }
}
