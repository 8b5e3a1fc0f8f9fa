// Estimates for a terminal and as CSV. Neither can be taken for exact odds: each chance stands with its margin.
/** @import { Estimate } from '../../lib/types/estimate.js' */
import { toCsv } from '../../lib/csv.js';
import { counted } from '../../lib/lists/text.js';
import { isTest, resultCell, sweptCells, sweptNames } from '../../lib/results.js';
import { barTable, short } from '../output.js';
import { byFormula, pointTitle, titleOf, withParts } from './odds-tables.js';

/**
 * Such as `16.67% ±0.24`. The margin is rounded up, so it is never 0.
 * @param {number} chance
 * @param {number} margin
 */
const chanceText = (chance, margin) =>
  `${(100 * chance).toFixed(2)}% ±${(Math.ceil(10_000 * margin) / 100).toFixed(2)}`;

/**
 * The mean, to the place of the second digit of its margin.
 * @param {Estimate} estimate
 */
function meanText({ mean, meanMargin }) {
  if (meanMargin === null) return `about ${short(Number(mean))}`;
  const places = Math.min(Math.max(1 - Math.floor(Math.log10(meanMargin)), 0), 20);
  return `${Number(mean).toFixed(places)} ±${meanMargin.toFixed(places)}`;
}

/** @param {number | null} figure */
const roughly = (figure) => short(Number(Number(figure).toPrecision(3)));

/**
 * @param {Estimate} estimate
 * @param {string} title Of the first column.
 */
function* chancesTable(estimate, title) {
  const { numeric, chances, margins, chancesAtLeast, marginsAtLeast, chancesAtMost, marginsAtMost } = estimate;
  const rows = estimate.results.map((result, i) => [
    String(resultCell(result)),
    chanceText(chances[i], margins[i]),
    ...(numeric
      ? [chanceText(chancesAtLeast[i], marginsAtLeast[i]), chanceText(chancesAtMost[i], marginsAtMost[i])]
      : []),
  ]);
  yield* barTable([title, 'Estimated', ...(numeric ? ['At least', 'At most'] : [])], rows, chances);
  if (numeric) {
    const spread = `standard deviation about ${roughly(estimate.standardDeviation)}`;
    yield `Mean ${meanText(estimate)}, ${spread}, median about ${short(Number(estimate.median))}`;
  }
}

/**
 * A row for each swept value, with the chance of a yes or the mean. Words and tuples get a table for each value.
 * @param {Estimate[]} sweep
 */
function* sweepTables(sweep) {
  const names = sweptNames(sweep);
  if (!sweep.every((estimate) => estimate.numeric)) {
    for (const estimate of sweep) yield* ['', pointTitle(estimate), ...withParts(estimate, chancesTable)];
    return;
  }
  const yesOrNo = sweep.every(isTest);
  /** @param {Estimate} estimate */
  const yesText = ({ results, chances, margins, unseenMargin }) =>
    chanceText(chances[results.indexOf(1)] ?? 0, margins[results.indexOf(1)] ?? unseenMargin);
  yield* barTable(
    [...names, yesOrNo ? 'Estimated chance' : 'Estimated mean'],
    sweep.map((estimate) => [...sweptCells(estimate, names).map(String), (yesOrNo ? yesText : meanText)(estimate)]),
    sweep.map(({ mean }) => Math.max(Number(mean), 0)),
  );
}

/** @param {Estimate[]} all */
export function* estimateTables(all) {
  const groups = byFormula(all);
  for (const [i, group] of groups.entries()) {
    if (groups.length > 1) yield* [...(i > 0 ? [''] : []), titleOf(group[0])];
    yield group[0].reading;
    yield* group[0].values ? sweepTables(group) : withParts(group[0], chancesTable);
  }
  const fewest = all.reduce((a, b) => (b.rolls < a.rolls ? b : a));
  const rolls = `${all.some(({ rolls }) => rolls > fewest.rolls) ? 'at least ' : ''}${counted(fewest.rolls, 'roll')}`;
  yield `Not exact: estimated from ${rolls}${all.length > 1 ? ' each' : ''}. Each margin holds about 95 times in 100.`;
  yield `A result that never came may still have a chance of up to ${(100 * fewest.unseenMargin).toPrecision(2)}%.`;
}

/**
 * A row for each result that came. Several formulas add the first columns `formula` and `comment`, and a sweep its names.
 * @param {Estimate[]} all
 */
export function* estimatesCsv(all) {
  const several = byFormula(all).length > 1;
  const names = sweptNames(all);
  const figures = ['exactly', 'at_least', 'at_most'].flatMap((kind) => [`estimated_${kind}`, `margin_${kind}`]);
  yield toCsv([[...(several ? ['formula', 'comment'] : []), ...names, 'outcome', 'count', 'rolls', ...figures]]);
  for (const one of all) {
    const first = [...(several ? [one.formula, one.comment] : []), ...sweptCells(one, names)];
    const tails = [one.chancesAtLeast, one.marginsAtLeast, one.chancesAtMost, one.marginsAtMost];
    for (const [i, result] of one.results.entries()) {
      const chances = [one.chances[i], one.margins[i], ...tails.map((list) => (one.numeric ? list[i] : ''))];
      yield toCsv([[...first, resultCell(result), one.counts[i], one.rolls, ...chances]]);
    }
  }
}
