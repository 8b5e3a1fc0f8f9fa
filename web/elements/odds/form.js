import { html, nothing } from 'lit';
import { NEGLIGIBLE } from '../chart/chances.js';
import { editorIn } from '../editor/editor.js';
import { button, textField } from '../shared/controls.js';
import { counted, shortened } from '../shared/format.js';
import { problemView } from '../shared/messages.js';
import { Undo } from '../shared/undo.js';
import { formatVariables } from '../shared/variables.js';
import { leastResolved } from './caveats.js';
import { readField } from './field.js';
import { fieldView } from './field-view.js';
import { joinFormulas, PROGRAMS, splitFormulas } from './formulas.js';
import { variablesView } from './variables-view.js';

/** @import { Problem } from '../shared/problem.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { Written } from './formulas.js' */
/** @import { RadiceOdds } from './odds.js' */
/** @import { Field, Study } from './study.js' */

/**
 * @typedef {object} FormOptions
 * @property {Variables} variables
 * @property {Record<'depth' | 'variables', Problem | undefined>} problems
 * @property {(field: Field) => string | undefined} rollLink
 * @property {() => unknown} onHarder
 */

/** A page or a link may give any number of lines. Past this many, the rest have their odds but no field. */
const MOST_FIELDS = 40;

/**
 * A problem has only one hint. Where that is to spend the whole budget, only its message tells if a lower depth would do.
 * @param {Problem} problem
 */
const advisesDepth = ({ hint, message }) =>
  hint === 'depth' || (hint === 'budget' && message.includes('or a lower depth'));

/** Where the question is asked: the formulas, their variables and the depth. */
export class Form {
  #host;
  #study;
  #choose;
  #undo = new Undo();
  /** The field that had the cursor last. */
  #active = 0;
  /** @type {Set<number>} The fields whose reading is shown in full. */
  #wordy = new Set();
  /** The depth field has been needed. It then stays, so that it never goes from under the cursor. */
  #deep = false;

  /**
   * @param {RadiceOdds} host
   * @param {Study} study
   * @param {(choices: Record<string, string | boolean>) => void} choose
   */
  constructor(host, study, choose) {
    this.#host = host;
    this.#study = study;
    this.#choose = choose;
  }

  /** Forgets what belonged to the formulas that another document has replaced. */
  reset() {
    this.#undo.clear();
    this.#wordy.clear();
    this.#deep = false;
    this.#active = 0;
  }

  get #written() {
    return splitFormulas(this.#host);
  }

  /** @param {number} place */
  #node(place) {
    return this.#host.renderRoot.querySelectorAll('.entry-field').item(place);
  }

  /** @param {number} place */
  #editor(place) {
    return editorIn(this.#node(place));
  }

  /**
   * Puts any number of formulas in place of some fields.
   * @param {number} place
   * @param {number} count
   * @param {Written[]} written
   */
  #splice(place, count, written) {
    const all = this.#written;
    all.splice(place, count, ...written);
    this.#choose(joinFormulas(all));
  }

  /**
   * @param {number} place
   * @param {Partial<Written>} change
   */
  #change(place, change) {
    this.#splice(place, 1, [{ ...this.#written[place], ...change }]);
  }

  async focus(place = 0) {
    await this.#host.updateComplete;
    this.#editor(place)?.focus();
  }

  #add() {
    const all = this.#written;
    // A program has all its outputs in one field, so what is added beside it is a formula.
    const { dialect } = all[all.length - 1];
    this.#splice(all.length, 0, [{ text: '', dialect: dialect === PROGRAMS ? 'radice' : dialect }]);
    this.focus(all.length);
  }

  /** @param {number} place */
  #remove(place) {
    const removed = this.#written[place];
    this.#splice(place, 1, []);
    if (removed.text.trim() !== '') {
      this.#undo.push(`Removed ${shortened(removed.text.trim(), 30)}.`, () => this.#splice(place, 0, [removed]));
    }
    this.focus(Math.max(0, place - 1));
  }

  get #activePlace() {
    return Math.min(this.#active, this.#study.fields.length - 1);
  }

  /** The dialect of the field that had the cursor last. */
  get dialect() {
    return this.#study.fields[this.#activePlace].reading.notation.dialect;
  }

  /** @param {string} text It goes in at the cursor. */
  insert(text) {
    this.#editor(this.#activePlace)?.insert(text);
  }

  /**
   * @param {Field} field
   * @param {number} place
   * @param {FormOptions} options
   */
  #fieldView(field, place, { rollLink, onHarder }) {
    const { text, notation, problem, suggestion } = field.reading;
    const lines = problem && !suggestion ? text.split('\n').filter((line) => line.trim() !== '') : [];
    const splits =
      lines.length > 1 && lines.length <= MOST_FIELDS && lines.every((line) => readField(line, notation).description);
    return fieldView({
      field,
      place,
      alone: this.#study.fields.length === 1,
      eager: this.#host.site !== '',
      wordy: this.#wordy.has(place),
      rollLink: rollLink(field),
      onInput: (typed) => this.#change(place, { text: typed }),
      onDialect: (dialect) => this.#change(place, { dialect }),
      onSuggestion: (dialect) => {
        this.#change(place, { dialect });
        // The offer goes, and the menu says what came of it. In the editor, the focus would raise a phone's keyboard.
        this.#node(place)?.querySelector('select')?.focus();
      },
      onFocus: () => {
        this.#active = place;
      },
      onRemove: () => this.#remove(place),
      onWordy: () => this.#wordy.delete(place) || this.#wordy.add(place),
      onSplit: splits
        ? () =>
            this.#splice(
              place,
              1,
              lines.map((line) => ({ text: line, dialect: notation.dialect })),
            )
        : undefined,
      onLocate: ({ start = 0, end = start }) => this.#editor(place)?.select(start, end),
      onHarder,
      onEstimate: () => {
        field.work?.estimate();
        this.#choose({ estimate: true });
      },
    });
  }

  /**
   * The depth is in view whenever it is set or matters, and can be asked for wherever rolls are unresolved.
   * @param {FormOptions} options
   */
  #depthView({ problems }) {
    const { depth } = this.#host;
    const { fields, series } = this.#study;
    const failures = fields.flatMap(({ work }) => work?.answer?.failures ?? []);
    const worst = series.map(leastResolved);
    this.#deep ||= depth !== '' || failures.some(({ problem }) => advisesDepth(problem));
    this.#deep ||= worst.some(({ unresolvedChance }) => unresolvedChance >= NEGLIGIBLE);
    if (!this.#deep) {
      const reveal = () => {
        this.#deep = true;
      };
      return worst.some((odds) => odds.unresolved > 0n && odds.depth !== null)
        ? html`<div class="row">${button('Set the depth', reveal, { kind: 'link hint' })}</div>`
        : nothing;
    }
    const field = textField('Depth', depth, (typed) => this.#choose({ depth: typed }), {
      numeric: true,
      placeholder: 'Automatic',
      problem: problems.depth,
    });
    return html`<div class="depth">${field}
      <p class="hint">How many times a die may explode, or a rule call itself, before the roll is left unresolved.</p></div>`;
  }

  /** @param {FormOptions} options */
  #variablesView({ variables, problems }) {
    if (problems.variables) {
      return html`${problemView(problems.variables)}
        <div class="row">${button('Drop those variables', () => this.#choose({ variables: '' }))}</div>`;
    }
    const uses = this.#study.fields.flatMap(({ reading }) => reading.uses);
    return variablesView(uses, variables, (changed) => this.#choose({ variables: formatVariables(changed) }));
  }

  /** @param {FormOptions} options */
  view(options) {
    const { fields } = this.#study;
    const hidden = fields.length - MOST_FIELDS;
    return html`${fields.slice(0, MOST_FIELDS).map((field, place) => this.#fieldView(field, place, options))}
      ${hidden > 0 ? problemView({ message: `There is no field for ${counted(hidden, 'more formula')}. Remove some, or separate formulas by commas.` }) : nothing}
      ${this.#variablesView(options)}${this.#depthView(options)}${this.#undo.view()}`;
  }

  /** @param {boolean} wide */
  addView(wide) {
    const disabled = this.#study.fields.length >= MOST_FIELDS;
    return button(wide ? '+ Add a formula' : '+', () => this.#add(), {
      kind: 'add',
      label: 'Add a formula to compare',
      disabled,
    });
  }
}
