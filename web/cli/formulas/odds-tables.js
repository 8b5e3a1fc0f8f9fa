// Odds as tables for a terminal: of one formula, of a sweep, and of several formulas side by side.
/** @import { Odds } from '../../lib/index.js' */

import { allResults, isTest, resultCell, sweptCells, sweptNames, valuesText } from '../../lib/results.js';
import { barTable, percent, short } from '../output.js';

/** @typedef {'exactly' | 'atLeast' | 'atMost'} Kind */

/** A sweep has a column for each result only up to this many. */
const MOST_COLUMNS = 12;
/** An output of an AnyDice program can be empty. */
const NO_OUTCOMES = 'No outcomes';
const SIGNS = { exactly: '', atLeast: '≥', atMost: '≤' };

/**
 * A double rounds the rarest chances to 0 and the likeliest to 1, so the weights decide what is impossible or certain.
 * A result that no resolved roll gives may still come of an unresolved one, so it gets a bound.
 * @param {Odds} odds
 * @param {Kind} kind
 * @param {any} result
 */
function chanceText(odds, kind, result) {
  if (odds.certain(kind, result)) return percent(1);
  const chance = odds[kind](result);
  if (chance > 0) return percent(Math.min(chance, 1 - Number.EPSILON));
  if (odds.unresolved > 0n) return `<${((Math.floor(odds.unresolvedChance * 10_000) + 1) / 100).toFixed(2)}%`;
  return percent(odds.possible(kind, result) ? Number.MIN_VALUE : 0);
}

/** @param {{ comment: string, formula: string }} odds */
export const titleOf = (odds) => odds.comment || odds.formula;

/**
 * What the tables leave out, if anything. For several odds it is the most that any one leaves out.
 * @param {Odds[]} all
 */
function* unresolvedLine(all) {
  const worst = all.reduce((a, b) => (b.unresolvedChance > a.unresolvedChance || a.depth === null ? b : a));
  if (worst.depth === null) return;
  const share = `${all.length > 1 ? 'up to ' : ''}${worst.unresolvedChance.toPrecision(3)}`;
  yield `Left unresolved, past a depth of ${worst.depth}: ${share} of all rolls`;
}

/**
 * A mean or the like. Odds with no outcomes, or with words, have none.
 * @param {number} figure
 */
const figureText = (figure) => (Number.isFinite(figure) ? short(figure) : '-');

/**
 * @param {Odds} odds
 * @param {string} title Of the first column.
 */
function* chancesTable(odds, title) {
  if (odds.results.length === 0) {
    yield NO_OUTCOMES;
    return;
  }
  /** @type {Kind[]} */
  const kinds = odds.numeric ? ['exactly', 'atLeast', 'atMost'] : ['exactly'];
  const rows = odds.results.map((result) => [
    String(resultCell(result)),
    ...kinds.map((kind) => chanceText(odds, kind, result)),
  ]);
  yield* barTable([title, ...['Exactly', 'At least', 'At most'].slice(0, kinds.length)], rows, odds.probabilities);
  if (odds.numeric)
    yield `Mean ${short(odds.mean)}, standard deviation ${short(odds.standardDeviation)}, median ${short(odds.median)}`;
}

/**
 * The table of some odds or an estimate. A tuple's is followed by one for each part alone.
 * @template {{ numeric: boolean, name?: string | null, parts: One[] }} One
 * @param {One} odds
 * @param {(odds: One, title: string) => Iterable<string>} table
 */
export function* withParts(odds, table) {
  yield* table(odds, odds.numeric ? 'Total' : 'Result');
  for (const [i, part] of odds.parts.entries()) {
    yield '';
    yield* table(part, part.name ?? `Part ${i + 1}`);
  }
}

/**
 * Such as `n=3 t=6`, for a heading.
 * @param {import('../../lib/results.js').Swept} odds
 */
export const pointTitle = ({ values }) => valuesText(values).replaceAll(' = ', '=').replaceAll(',', '');

/** @param {Odds} odds */
function* oneFormula(odds) {
  yield odds.reading;
  yield* withParts(odds, chancesTable);
  if (odds.givenChance !== null)
    yield `An attempt passes the test after “given” with the chance ${short(odds.givenChance)}`;
}

/**
 * A row for each result, and a column for each of the odds.
 * @param {Odds[]} all
 * @param {string[]} titles
 * @param {Kind} kind
 */
function sideBySide(all, titles, kind) {
  const rows = allResults(all).map((result) => [
    SIGNS[kind] + resultCell(result),
    ...all.map((odds) => chanceText(odds, kind, result)),
  ]);
  if (!all.every((odds) => odds.numeric)) return barTable(['Result', ...titles], rows);
  const summary = [
    ['Mean', ...all.map((odds) => figureText(odds.mean))],
    ['Deviation', ...all.map((odds) => figureText(odds.standardDeviation))],
    ['Median', ...all.map((odds) => figureText(odds.median))],
  ];
  return barTable(['Total', ...titles], [...rows, ...summary]);
}

/**
 * A row for each swept value. Its columns are the chance of a yes, or of each result, or else a summary.
 * @param {Odds[]} sweep
 * @param {Kind} kind
 */
function sweepTable(sweep, kind) {
  const names = sweptNames(sweep);
  /** @param {(odds: Odds) => string[]} cellsOf */
  const rows = (cellsOf) => sweep.map((odds) => [...sweptCells(odds, names).map(String), ...cellsOf(odds)]);
  if (kind === 'exactly' && sweep.every(isTest)) {
    const chances = sweep.map((odds) => odds.exactly(1));
    return barTable(
      [...names, 'Chance'],
      rows((odds) => [chanceText(odds, 'exactly', 1)]),
      chances,
    );
  }
  const results = allResults(sweep);
  const numeric = sweep.every((odds) => odds.numeric);
  if (results.length <= MOST_COLUMNS) {
    return barTable(
      [...names, ...results.map((result) => SIGNS[kind] + resultCell(result)), ...(numeric ? ['Mean'] : [])],
      rows((odds) => [
        ...results.map((result) => chanceText(odds, kind, result)),
        ...(numeric ? [short(odds.mean)] : []),
      ]),
    );
  }
  if (numeric && kind === 'exactly') {
    return barTable(
      [...names, 'Mean', 'Deviation', 'Median'],
      rows((odds) => [odds.mean, odds.standardDeviation, odds.median].map(short)),
      sweep.map((odds) => Math.max(odds.mean, 0)),
    );
  }
  return sideBySide(sweep, sweep.map(pointTitle), kind);
}

/**
 * Formulas that sweep the same values: a row for each value, with each formula's chance of a yes, or else its mean.
 * @param {Odds[][]} sweeps
 */
function sweepsSideBySide(sweeps) {
  const names = sweptNames(sweeps[0]);
  const yesOrNo = sweeps.map((sweep) => sweep.every(isTest));
  return barTable(
    [...names, ...sweeps.map(([first], i) => titleOf(first) + (yesOrNo[i] ? '' : ' (mean)'))],
    sweeps[0].map((odds, row) => [
      ...sweptCells(odds, names).map(String),
      ...sweeps.map((sweep, i) => (yesOrNo[i] ? chanceText(sweep[row], 'exactly', 1) : short(sweep[row].mean))),
    ]),
  );
}

/**
 * Gathers the odds of each sweep. Any other odds stand alone.
 * @template {{ formula: string, comment: string, values?: Record<string, number> }} One
 * @param {One[]} all
 */
export function byFormula(all) {
  /** @type {One[][]} */
  const groups = [];
  for (const [i, odds] of all.entries()) {
    const sameSweep = odds.values && odds.formula === all[i - 1]?.formula && odds.comment === all[i - 1].comment;
    if (sameSweep) groups[groups.length - 1].push(odds);
    else groups.push([odds]);
  }
  return groups;
}

/**
 * @param {Odds[]} all
 * @param {Kind} kind The chance to show where there is room for only one.
 */
export function* oddsTables(all, kind) {
  const groups = byFormula(all);
  const sweptAlike = new Set(groups.map((group) => JSON.stringify(group.map((odds) => odds.values)))).size === 1;
  if (groups.length > 1 && sweptAlike && !all[0].values) {
    yield* sideBySide(all, all.map(titleOf), kind);
  } else if (groups.length > 1 && sweptAlike && kind === 'exactly' && all.every((odds) => odds.numeric)) {
    yield* sweepsSideBySide(groups);
  } else {
    for (const [i, group] of groups.entries()) {
      if (groups.length > 1) yield* [...(i > 0 ? [''] : []), titleOf(group[0])];
      yield* group[0].values ? [group[0].reading, ...sweepTable(group, kind)] : oneFormula(group[0]);
    }
  }
  yield* unresolvedLine(all);
}

/**
 * The outputs of an AnyDice program, each under its name, as the site shows them.
 * @param {Odds[]} outputs
 */
export function* outputTables(outputs) {
  for (const [i, odds] of outputs.entries()) {
    if (i > 0) yield '';
    yield titleOf(odds);
    yield* chancesTable(odds, 'Total');
  }
}

/**
 * A row for each of the odds, with its mean and its spread. Where dice explode, the highest is that of resolved rolls.
 * @param {Odds[]} all
 */
export function* summaryTable(all) {
  const names = sweptNames(all);
  yield* barTable(
    ['', ...names, 'Mean', 'Deviation', 'Lowest', 'Median', 'Highest'],
    all.map((odds) => {
      const { mean, standardDeviation, median, outcomes } = odds;
      const figures = [mean, standardDeviation, outcomes[0], median, outcomes[outcomes.length - 1]];
      return [titleOf(odds), ...sweptCells(odds, names).map(String), ...figures.map(figureText)];
    }),
    all.map((odds) => Math.max(odds.mean || 0, 0)),
  );
  yield* unresolvedLine(all);
}
