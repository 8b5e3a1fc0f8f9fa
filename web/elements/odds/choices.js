// Reads the attributes that say how deep the odds go, and how they are shown.

import { resultKey } from '../../lib/results.js';
import { MODES } from '../chart/chances.js';
import { grouped } from '../shared/format.js';
import { parseChoice, parseCount, parseDecimal } from '../shared/parse.js';
import { attempt, InputError } from '../shared/problem.js';
import { parseJson } from '../shared/stored-data.js';
import { MEASURES } from './measures.js';

/** @import { Mode } from '../chart/chances.js' */
/** @import { Result } from '../../lib/types.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { MeasureName } from './measures.js' */

/**
 * @typedef {object} Choices
 * @property {Mode} mode
 * @property {number | undefined} target
 * @property {string} targetText As it was typed.
 * @property {Problem | undefined} targetProblem
 * @property {Result | undefined} outcome
 * @property {Map<string, number>} values The chosen value of each sweep.
 * @property {MeasureName | undefined} measure
 * @property {keyof typeof SHOWS} show
 * @property {string} filter
 * @property {boolean} table Whether `show` is the table.
 * @property {boolean} transposed
 * @property {boolean} loops
 * @property {boolean} normal
 * @property {boolean} tails
 * @property {Problem[]} problems With attributes that the user can't type in, but a link or a page can set.
 * @property {(choices: Record<string, string | boolean>) => void} choose
 */

export const SHOWS = { chart: 'Chart', bars: 'Bars', table: 'Table', summary: 'Summary', strategy: 'Strategy' };

const GREATEST_DEPTH = 100_000;

/** @param {string} text */
export function parseDepth(text) {
  const depth = parseCount(text, 'The depth');
  if (depth === undefined || (depth >= 0 && depth <= GREATEST_DEPTH)) return depth;
  throw new InputError(`The depth must be from 0 to ${grouped(GREATEST_DEPTH)}. Leave it empty to have it chosen.`);
}

/**
 * A number, a word or a tuple as JSON. A word needs its quotes only if it would read as one of the others.
 * @param {string} text
 * @returns {Result | undefined}
 */
function parseOutcome(text) {
  const value = parseJson(text);
  return typeof value === 'number' || typeof value === 'string' || Array.isArray(value) ? value : text || undefined;
}

/** @param {Result} result */
export const formatOutcome = (result) =>
  typeof result === 'string' && parseOutcome(result) === result ? result : resultKey(result);

/**
 * @param {string} text
 * @returns {Map<string, number>}
 */
function parseValues(text) {
  const value = parseJson(text || '{}');
  if (typeof value !== 'object' || value === null || !Object.values(value).every(Number.isFinite)) {
    throw new InputError('The values must be a JSON object of numbers, such as {"ac": 15}.');
  }
  return new Map(Object.entries(value));
}

/**
 * @param {Record<'mode' | 'target' | 'outcome' | 'values' | 'measure' | 'show' | 'filter', string> & Pick<Choices, 'table' | 'transposed' | 'loops' | 'normal' | 'tails'>} given
 * @param {Choices['choose']} choose
 * @returns {Choices}
 */
export function readChoices(given, choose) {
  const mode = attempt(() => parseChoice(given.mode, /** @type {Mode[]} */ (Object.keys(MODES)), 'The mode'));
  const target = attempt(() => parseDecimal(given.target, 'The target'));
  const values = attempt(() => parseValues(given.values));
  const measure = attempt(() => (given.measure ? parseChoice(given.measure, MEASURES, 'The measure') : undefined));
  const names = /** @type {Choices['show'][]} */ (Object.keys(SHOWS));
  const show = attempt(() => parseChoice(given.show || (given.table ? 'table' : 'chart'), names, 'The view'));
  return {
    mode: mode.value ?? 'exactly',
    target: target.value,
    targetText: given.target,
    targetProblem: target.problem,
    outcome: parseOutcome(given.outcome),
    values: values.value ?? new Map(),
    measure: measure.value,
    show: show.value ?? 'chart',
    filter: given.filter,
    table: show.value === 'table',
    transposed: given.transposed,
    loops: given.loops,
    normal: given.normal,
    tails: given.tails,
    problems: [mode, values, measure, show].flatMap(({ problem }) => problem ?? []),
    choose,
  };
}
