// The buttons that answer what the reader of rolls asks about a text.
import { html, nothing } from 'lit';
import { THROWN_QUESTIONS } from '../../lib/dice.js';
import { button } from './controls.js';
import { shortened } from './format.js';

/** @import { Column, Problem } from './problem.js' */

/**
 * A text may raise one question after another, so the answers add up.
 * @typedef {object} Answers
 * @property {number | number[] | 'all'} [column]
 * @property {Record<string, boolean>} [thrown] By the kind of line that was asked about, whether its numbers are rolls.
 */

/** @type {WeakMap<Problem, Set<number>>} The ticked columns, for each question that the user answers with several. */
const ticks = new WeakMap();

const MOST_OFFERED = 24;

/**
 * A column of a table, by its name and its first cells.
 * @param {Column} column
 */
const columnText = ({ column, name, cells }) => html`${name ? shortened(name, 24) : `Column ${column}`}
  <small translate="no">${cells.map((cell) => shortened(cell, 12)).join(', ')}${cells.length > 0 ? ', …' : ''}</small>`;

/**
 * Offers the columns of a table that could be read in more than one way: one, all, or those that the user ticks.
 * @param {Problem} problem
 * @param {(column: Answers['column']) => unknown} onChoose
 */
function columnsView(problem, onChoose) {
  const { columns = [] } = problem;
  const usable = columns.filter((column) => column.usable !== false);
  if (usable.length === 0) return nothing;
  const ticked = ticks.get(problem);
  const press = (/** @type {number} */ column) =>
    ticked ? ticked.delete(column) || ticked.add(column) : onChoose(column);
  const columnButton = (/** @type {Column} */ each) =>
    button(columnText(each), () => press(each.column), { kind: 'quiet column', pressed: ticked?.has(each.column) });
  const all = usable.length === columns.length ? 'All columns are rolls' : 'All of these are rolls';
  const others = ticked
    ? button('Read the chosen columns', () => onChoose([...ticked].sort((left, right) => left - right)), {
        kind: 'primary',
        disabled: ticked.size === 0,
      })
    : [
        usable.length > 1 ? button(all, () => onChoose('all')) : nothing,
        usable.length > 2 ? button('Choose several', () => ticks.set(problem, new Set())) : nothing,
      ];
  return html`<div class="row" role="group" aria-label="Columns to choose from">${usable.slice(0, MOST_OFFERED).map(columnButton)}${others}</div>`;
}

/**
 * @param {Problem} problem
 * @param {Answers} earlier
 * @param {(answers: Answers) => unknown} onAnswer
 */
export function answersView(problem, earlier, onAnswer) {
  const kind = THROWN_QUESTIONS.find((each) => each === problem.hint);
  if (!kind) return columnsView(problem, (column) => onAnswer({ column }));
  const say = (/** @type {boolean} */ thrown) => () => onAnswer({ thrown: { ...earlier.thrown, [kind]: thrown } });
  return html`<div class="row">${button('They are rolls', say(true))}${button('They are not rolls', say(false))}</div>`;
}
