import { html } from 'lit';
import { resultCell, sweptCells, sweptNames } from '../../lib/results.js';
import { chanceAt, estimateOf, hasStatistics, MODES } from '../chart/chances.js';
import { button } from '../shared/controls.js';
import { downloadCsv } from '../shared/files.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Matrix } from './matrix.js' */
/** @import { Series, Shown } from './series.js' */
/** @import { Picture } from './sweep-panels.js' */
/** @typedef {string | number | bigint} Cell */

const FIRST_COLUMNS = ['formula', 'outcome', 'exactly', 'at_least', 'at_most', 'weight', 'denominator'];

/**
 * A row for each result, and one for what is unresolved.
 * @param {Odds} odds
 * @param {(result: Result | undefined) => Cell[]} more The cells that follow the first seven.
 */
function* oddsRows(odds, more) {
  const { formula, numeric, probabilities, chancesAtLeast, chancesAtMost, weights, unresolved } = odds;
  const denominator = String(odds.denominator);
  const repeated = denominator.length > 15 ? '' : denominator;
  for (const [index, result] of odds.results.entries()) {
    const chances = [probabilities[index], ...(numeric ? [chancesAtLeast[index], chancesAtMost[index]] : ['', ''])];
    yield [
      formula,
      resultCell(result),
      ...chances,
      weights[index],
      index === 0 ? denominator : repeated,
      ...more(result),
    ];
  }
  if (unresolved > 0n) {
    yield [formula, 'unresolved', odds.unresolvedChance, '', '', unresolved, repeated, ...more(undefined)];
  }
}

/** @param {ReadonlyArray<Series>} series */
function* plainRows(series) {
  yield FIRST_COLUMNS;
  for (const { all } of series) yield* oddsRows(all[0], () => []);
}

/** @param {Result | undefined} result */
function kindText(result) {
  if (result === undefined) return 'unresolved';
  if (Array.isArray(result)) return 'tuple';
  return typeof result === 'number' ? 'number' : 'word';
}

/** @param {Odds} odds */
const partNames = (odds) => odds.parts.map((part, place) => part.name ?? String(place + 1));

/** @param {ReadonlyArray<Series>} series */
function* fullRows(series) {
  const sweeps = sweptNames(series.flatMap(({ all }) => all));
  const parts = [...new Set(series.flatMap(({ all }) => partNames(all[0])))];
  const extra = [...sweeps.map((name) => `sweep_${name}`), ...parts.map((name) => `part_${name}`)];
  yield [...FIRST_COLUMNS, 'kind', 'name', 'given_chance', ...extra];
  for (const { title, all, program } of series) {
    const places = parts.map((name) => partNames(all[0]).indexOf(name));
    for (const odds of all) {
      const same = [program ? odds.comment : title, odds.givenChance ?? '', ...sweptCells(odds, sweeps)];
      yield* oddsRows(odds, (result) => [
        kindText(result),
        ...same,
        ...places.map((place) => (Array.isArray(result) ? (result[place] ?? '') : '')),
      ]);
    }
  }
}

/**
 * Estimates have no weights, so they have a file of their own, with any exact odds that they are shown beside.
 * @param {ReadonlyArray<Series>} series
 */
function* estimateRows(series) {
  const sweeps = sweptNames(series.flatMap(({ all }) => all));
  const chances = ['exactly', 'at_least', 'at_most'].flatMap((name) => [name, `${name}_margin`]);
  yield ['formula', 'name', 'basis', 'rolls', 'outcome', ...chances, ...sweeps.map((name) => `sweep_${name}`)];
  for (const { title, all } of series) {
    for (const odds of all) {
      const estimate = estimateOf(odds);
      const first = [odds.formula, title, estimate ? 'estimate' : 'exact', estimate?.rolls ?? ''];
      const last = sweptCells(odds, sweeps);
      const ordered = [odds.chancesAtLeast, estimate?.marginsAtLeast, odds.chancesAtMost, estimate?.marginsAtMost];
      const lists = [
        odds.probabilities,
        estimate?.margins,
        ...ordered.map((list) => (odds.numeric ? list : undefined)),
      ];
      for (const [place, result] of odds.results.entries()) {
        yield [...first, resultCell(result), ...lists.map((list) => list?.[place] ?? ''), ...last];
      }
      if (odds.unresolved > 0n) yield [...first, 'unresolved', odds.unresolvedChance, '', '', '', '', '', ...last];
    }
  }
}

/**
 * Saves every chance. Version 1 has no place for words, tuples, sweeps, a `given` or the names of a program's outputs
 * and a message's rolls, so those take version 2.
 * @param {ReadonlyArray<Series>} series
 */
export function exportOdds(series) {
  if (series.some(({ estimated }) => estimated)) return downloadCsv('estimate', estimateRows(series));
  const plain = series.every(
    ({ all: [odds], program, message }) =>
      odds.numeric && !odds.values && odds.givenChance === null && !program && !message,
  );
  return plain ? downloadCsv('odds', plainRows(series)) : downloadCsv('odds', fullRows(series), 2);
}

/** @param {Shown} output */
const outputName = ({ title, formula, estimated }) => `${title || formula}${estimated ? ' (estimate)' : ''}`;

/**
 * @param {Matrix} matrix
 * @param {boolean} transposed
 */
function* tableRows({ outputs, results, mode, chance }, transposed) {
  // An estimate is followed by its margins, and an output that leaves rolls unresolved by what those may add.
  const lines = outputs.flatMap((output) => {
    const line = (/** @type {string} */ suffix, /** @type {'value' | 'margin' | 'unresolved'} */ field) => ({
      heading: outputName(output) + suffix,
      cell: (/** @type {Result} */ result) => chance(output, result)[field] ?? '',
    });
    if (output.estimated) return [line('', 'value'), line(': margin', 'margin')];
    return output.odds.unresolved > 0n ? [line('', 'value'), line(': unresolved', 'unresolved')] : [line('', 'value')];
  });
  if (transposed) {
    yield [MODES[mode], ...results.map(resultCell)];
    for (const { heading, cell } of lines) yield [heading, ...results.map(cell)];
  } else {
    yield [MODES[mode], ...lines.map(({ heading }) => heading)];
    for (const result of results) yield [resultCell(result), ...lines.map(({ cell }) => cell(result))];
  }
}

/**
 * The button that saves outputs against outcomes, as a spreadsheet would chart them.
 * @param {() => Matrix} matrix
 * @param {boolean} transposed
 */
export const tableExportView = (matrix, transposed) =>
  html`<div class="row">${button('Export this table as CSV', () => downloadCsv('table', tableRows(matrix(), transposed)))}</div>`;

/**
 * @param {ReadonlyArray<Shown>} outputs
 * @param {number | undefined} target
 */
function* summaryRows(outputs, target) {
  const figures = ['mean', 'mean_margin', 'deviation', 'min', 'median', 'max'];
  yield ['name', 'formula', 'basis', 'rolls', 'unresolved', ...figures, 'target', 'at_least', 'at_least_margin'];
  for (const { title, formula, odds } of outputs) {
    const { outcomes } = odds;
    const estimate = estimateOf(odds);
    const sound = hasStatistics(odds);
    const chance = sound && target !== undefined ? chanceAt(odds, 'at-least', target) : undefined;
    const ends = [outcomes[0], odds.median, outcomes[outcomes.length - 1]];
    const statistics = sound
      ? [odds.mean, estimate?.meanMargin ?? '', odds.standardDeviation, ...ends]
      : figures.map(() => '');
    const basis = [estimate ? 'estimate' : 'exact', estimate?.rolls ?? '', odds.unresolvedChance];
    yield [title, formula, ...basis, ...statistics, target ?? '', chance?.value ?? '', chance?.margin ?? ''];
  }
}

/**
 * @param {ReadonlyArray<Shown>} outputs
 * @param {number | undefined} target
 */
export const exportSummary = (outputs, target) => downloadCsv('summary', summaryRows(outputs, target));

/** @param {ReadonlyArray<Picture>} pictures */
function* sweepRows(pictures) {
  const [{ axes }] = pictures;
  const columns = pictures.flatMap(({ traces, banded }) =>
    traces.flatMap(({ label, line, measure }) => {
      const heading = `${line.title || line.formula}: ${banded ? label.title : measure.title}`;
      if (!line.estimated) return [{ heading, line, value: measure.value }];
      return [
        { heading: `${heading} (estimate)`, line, value: measure.value },
        { heading: `${heading} (margin)`, line, value: measure.margin },
      ];
    }),
  );
  yield [...axes.map(({ name }) => name), ...columns.map(({ heading }) => heading)];
  const points = axes[0].values.flatMap((first) => axes[1]?.values.map((second) => [first, second]) ?? [[first]]);
  for (const values of points) {
    const cells = columns.map(({ line, value }) => {
      const odds = line.at(values);
      const cell = odds ? value(odds) : Number.NaN;
      return Number.isNaN(cell) ? '' : cell;
    });
    yield [...values, ...cells];
  }
}

/**
 * Saves what the charts of one sweep show: a row for each of its values.
 * @param {ReadonlyArray<Picture>} pictures
 */
export const exportSweep = (pictures) => downloadCsv('sweep', sweepRows(pictures));
