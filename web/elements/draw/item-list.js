import { html, nothing } from 'lit';
import { filledCells } from '../../lib/lists/table.js';
import { readList, readTable } from '../../lib/lists.js';
import { rendered } from '../shared/after-render.js';
import { button } from '../shared/controls.js';
import { Memo } from '../shared/memo.js';
import { noteView } from '../shared/messages.js';
import { attempt, InputError } from '../shared/problem.js';
import { EntrantTable, gridView } from './entrant-table.js';
import { answersAfterEdit, listStore } from './kept-list.js';
import { ListField } from './list-field.js';
import { QuestionBox } from './question.js';

/** @import { Answers, Reading } from '../../lib/lists/entrants.js' */
/** @import { Table } from '../../lib/lists/table.js' */
/** @import { Attempt } from '../shared/problem.js' */
/** @import { StoreHost } from '../shared/store.js' */
/** @import { KeptList } from './kept-list.js' */

const DECK = ['♠', '♥', '♦', '♣'].flatMap((suit) => 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((rank) => rank + suit));

/** Who is in a shuffle or a raffle: the list, the questions that it raises, and the table of entrants. */
export class ItemList {
  #host;
  #field;
  #question = new QuestionBox();
  #entrants = new EntrantTable();
  /** @type {Memo<Attempt<Table>>} */
  #tables = new Memo();
  /** @type {Memo<Attempt<Reading>>} */
  #readings = new Memo();
  /** @type {KeptList | undefined} The last list that the page or a link gave, while the user has not changed it. */
  #given;

  /**
   * @param {import('lit').LitElement & StoreHost} host
   * @param {(text: string) => unknown} onText Told when the user changes the text.
   */
  constructor(host, onText) {
    this.#host = host;
    this.#field = new ListField(host, listStore(host), onText);
  }

  get text() {
    return this.#field.list.text;
  }

  /** @param {string} text */
  #tableOf(text) {
    return this.#tables.get([text], () => attempt(() => readTable(text)));
  }

  get #reading() {
    const { list } = this.#field;
    return this.#readings.get([list], () => {
      const { value: table, problem } = this.#tableOf(list.text);
      return problem ? { problem } : attempt(() => readList(table, list.answers ?? {}, Boolean(list.saved)));
    });
  }

  /**
   * Takes the text of the attribute `items`. There each line is an item, even if it has commas.
   * @param {string} text
   */
  give(text) {
    if (text === this.text) return;
    if (this.#field.list !== this.#given) this.#field.offerUndo(text);
    const { rows = [], delimiter } = this.#tableOf(text).value ?? {};
    const hasCommas = delimiter && rows.length > 1 && rows.some((row) => filledCells(row).length > 1);
    this.#given = hasCommas ? { text, answers: { columns: 'all' } } : { text };
    this.#field.keep(this.#given);
  }

  /** Who is in the draw. It throws while a question is open. */
  entrants() {
    if (this.#field.isEmpty) throw new InputError('List two items or more.');
    const { value, problem } = this.#reading;
    if (problem) throw new InputError(problem.message);
    const { question, items, tickets } = value;
    if (!question) return { items, tickets };
    if (question.choices.length === 0) throw new InputError(question.message);
    this.#focusNext();
    throw new InputError('Answer the question about the list first.');
  }

  /** Moves on to the next question, or to the entrants. A button that kept the focus would stand for another answer. */
  async #focusNext() {
    const next = await rendered(this.#host, '.question, .summary');
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: 'start' });
  }

  /** @param {Answers} answers */
  #revise = (answers) => this.#field.keep({ ...this.#field.list, answers });

  /** @param {Answers} answers */
  #answer = (answers) => {
    this.#revise(answers);
    this.#focusNext();
  };

  /** @type {(text: string, pasted: boolean) => KeptList} */
  #edited = (text, pasted) => {
    const { list } = this.#field;
    const [before, after] = [list.text, text].map((each) => this.#tableOf(each).value);
    const saved = pasted || (list.saved && !this.#field.isEmpty);
    return { text, saved, answers: before && after && answersAfterEdit(list, before, after) };
  };

  #readingView() {
    const { value: reading, problem } = this.#reading;
    const { answers = {} } = this.#field.list;
    const isAnswered = [answers.header, answers.columns, answers.skip?.[0], answers.keep?.[0]].some(
      (each) => each !== undefined,
    );
    const afresh = isAnswered
      ? html`<div class="row">${button('Change my answers', () => this.#answer({}))}</div>`
      : nothing;
    if (problem) return html`${noteView(problem.message)}${afresh}`;
    const { question, entries } = reading;
    return html`${question ? this.#question.view(question, reading.columns, answers, this.#answer) : nothing}
      ${entries ? this.#entrants.view(reading, entries, answers, this.#revise) : gridView(reading)}${afresh}`;
  }

  view() {
    const field = this.#field.view({
      label: 'Items, one on each line',
      placeholder: 'For a raffle, type or paste the names, or open a form’s export.',
      edited: this.#edited,
      opened: (text) => {
        this.#focusNext();
        return { text, saved: true };
      },
      whenEmpty: button('Use 52 cards', () => this.#field.enter({ text: DECK.join('\n') })),
    });
    return html`${field}${this.#field.isEmpty ? nothing : this.#readingView()}`;
  }
}
