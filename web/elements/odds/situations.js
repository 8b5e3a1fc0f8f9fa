// The situations of one choice, as a table that can be searched and sorted.

import { html, nothing } from 'lit';
import { heldText } from '../../lib/strategy-csv.js';
import { button, textField } from '../shared/controls.js';
import { fractionText, grouped, percent, shortened, worthText } from '../shared/format.js';
import { Memo } from '../shared/memo.js';
import { SortedTable } from './sorted-table.js';

/** @import { ChoiceStrategy, Situation } from '../../lib/types.js' */
/** @import { Column } from './sorted-table.js' */

/** @typedef {{ heading: string, meaning: string, text: (mean: number) => string }} Worth */

const ROWS_AT_A_TIME = 50;
/** With more situations than this, they can be searched. */
const FEW_SITUATIONS = 8;
/** The key of the search for a play, which no name can be. */
const PLAY = '';

/**
 * Whether a value is what was typed. A pool must have all the typed entries, in any order: `1 5 5` and `551` both find 6 5 5 1.
 * @param {Situation['names'][string] | undefined} held
 * @param {string} typed
 */
export function isSought(held, typed) {
  const wanted = typed.trim().toLowerCase();
  if (held === undefined) return false;
  if (typeof held === 'number') return held === Number(wanted.replaceAll(',', ''));
  if (!Array.isArray(held) || held.some((entry) => typeof entry !== 'number'))
    return heldText(held).toLowerCase().includes(wanted);
  const left = held.map(String);
  const digits = /^\d+$/.test(wanted) && left.every((entry) => entry.length === 1);
  return (digits ? [...wanted] : wanted.split(/[\s,]+/).filter(Boolean)).every((entry) => {
    const place = left.indexOf(entry);
    return place >= 0 && left.splice(place, 1);
  });
}

/**
 * @param {ChoiceStrategy} choice
 * @param {Map<string, string>} search What is typed for each name, and for the play.
 */
function found({ situations, names }, search) {
  const terms = [...search].filter(([name, typed]) => typed.trim() !== '' && (name === PLAY || names.includes(name)));
  if (terms.length === 0) return situations;
  return situations.filter((situation) =>
    terms.every(([name, typed]) =>
      name === PLAY
        ? situation.options.slice(0, situation.ties).some(({ text }) => isSought(text, typed))
        : isSought(situation.names[name], typed),
    ),
  );
}

/**
 * How the plays of a choice are measured. Where they aim at a test, their means are chances.
 * @param {ChoiceStrategy} choice
 * @param {boolean} test The formula's result is 1 or 0.
 * @returns {Worth}
 */
export function worthOf({ situations }, test) {
  const chances = test && situations.every(({ options }) => options.every(({ mean }) => mean >= 0 && mean <= 1));
  return chances
    ? { heading: 'Chance', meaning: 'the chance of success', text: percent }
    : { heading: 'Worth', meaning: 'the mean result', text: worthText };
}

export class Situations {
  /** @type {SortedTable<Situation>} */
  #table = new SortedTable(ROWS_AT_A_TIME);
  /** @type {Map<string, string>} */
  #search = new Map();
  /** @type {Memo<ReadonlyArray<Situation>>} */
  #found = new Memo();
  /** @type {Situation | undefined} The one whose other options are all listed. */
  #unfolded;

  /**
   * @param {Situation} situation
   * @param {Worth} worth
   */
  #othersView(situation, worth) {
    const others = situation.options.slice(situation.ties);
    const all = situation === this.#unfolded;
    const toggle = () => {
      this.#unfolded = all ? undefined : situation;
    };
    const optionView = (/** @type {Situation['options'][number]} */ { text, mean }) =>
      html`<span class="option">${shortened(text, 60)}: <span class="hint">${worth.text(mean)}</span></span> `;
    return html`${others.slice(0, all ? others.length : 1).map(optionView)}
      ${others.length > 1 ? button(all ? 'Fewer' : `${grouped(others.length - 1)} more`, toggle, { kind: 'link', expanded: all }) : nothing}`;
  }

  /**
   * @param {ChoiceStrategy} choice
   * @param {Worth} worth
   * @returns {Column<Situation>[]}
   */
  #columns({ names }, worth) {
    const picks = (/** @type {Situation} */ { options, ties }) =>
      options.slice(0, ties).map(({ text }) => shortened(text, 60));
    /** @type {(name: string) => Column<Situation>} */
    const nameColumn = (name) => ({
      heading: name,
      kind: 'words held',
      cell: (situation) => (name in situation.names ? heldText(situation.names[name]) : '–'),
      key: ({ names: { [name]: held = '' } }) => (typeof held === 'number' ? held : heldText(held)),
    });
    return [
      ...names.map(nameColumn),
      {
        heading: 'Best play',
        kind: 'words play',
        key: (situation) => picks(situation)[0],
        cell: (situation) => {
          const [first, ...tied] = picks(situation);
          const more = tied.length > 2 ? `${grouped(tied.length)} others` : tied.join(', ');
          return html`<b>${first}</b>${tied.length > 0 ? html` <span class="hint">tied with ${more}</span>` : nothing}`;
        },
      },
      {
        heading: worth.heading,
        key: ({ options }) => options[0].mean,
        cell: ({ options: [best] }) =>
          html`<span title="Exactly ${shortened(fractionText(best.exactMean), 200)}">${worth.text(best.mean)}</span>`,
      },
      { heading: 'Next best', kind: 'words others', cell: (situation) => this.#othersView(situation, worth) },
    ];
  }

  /**
   * @param {ChoiceStrategy} choice
   * @param {Worth} worth
   */
  view(choice, worth) {
    const { situations, names, complete } = choice;
    const rows = this.#found.get([choice, this.#search], () => found(choice, this.#search));
    const fieldView = (/** @type {string} */ name) => {
      const seek = (/** @type {string} */ typed) => {
        this.#search = new Map(this.#search).set(name, typed);
      };
      const held = situations[situations.length >> 1].names[name];
      const placeholder = Array.isArray(held) ? `Such as ${heldText(held)}` : 'Any';
      return textField(`Find ${name === PLAY ? 'a play' : name}`, this.#search.get(name) ?? '', seek, { placeholder });
    };
    const searchable = situations.length > FEW_SITUATIONS || this.#search.size > 0;
    const none = complete ? 'Best play reaches no such situation.' : 'No such situation is listed.';
    return html`${searchable ? html`<div class="fields search" role="search" aria-label="Find a situation">${[...names, PLAY].map(fieldView)}</div>` : nothing}
      ${rows.length > 0 ? this.#table.view('Strategy', rows, this.#columns(choice, worth)) : html`<p class="hint" role="status">${none}</p>`}
      ${complete ? nothing : html`<p class="hint">There are more situations than the ${grouped(situations.length)} that are listed.</p>`}`;
  }
}
