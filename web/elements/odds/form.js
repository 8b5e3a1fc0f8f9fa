import { html, nothing } from 'lit';
import { button, selectField, textField } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { problemView } from '../shared/messages.js';
import { Undo } from '../shared/undo.js';
import { DIALECTS, formatVariables } from '../shared/variables.js';
import { COOKBOOK } from './cookbook.js';
import { galleryView, referenceView } from './drawer.js';
import { editorView } from './editor.js';
import { distinct, readField } from './field.js';
import { DEFAULT_FORMULA, joinFormulas, splitFormulas } from './formulas.js';
import { MOST_FORMULAS } from './study.js';
import { variablesView } from './variables-view.js';

/** @import { Engine } from '../shared/element.js' */
/** @import { Problem } from '../shared/problem.js' */
/** @import { Recipe } from './cookbook.js' */
/** @import { Notation } from './field.js' */
/** @import { RadiceOdds } from './odds.js' */
/** @import { Field, Study } from './study.js' */

/**
 * @typedef {object} FormOptions
 * @property {Engine} radice
 * @property {Notation} notation
 * @property {Record<'depth' | 'dialect' | 'variables', Problem | undefined>} problems
 * @property {boolean} deep The depth matters to what is shown, or to why nothing is.
 * @property {boolean} wide The form stands beside the odds, and not above them.
 * @property {(field: Field) => string | undefined} rollLink
 * @property {() => unknown} onHarder
 */

/** Every choice as a question from the gallery leaves it, unless it sets its own. */
const FRESH = {
  mode: 'exactly',
  target: '',
  outcome: '',
  values: '',
  measure: '',
  depth: '',
  dialect: '',
  variables: '',
};
const RECIPES = new Map(COOKBOOK.map((recipe) => [joinFormulas(recipe.formulas), recipe]));
const DRAWERS = { examples: 'Examples', reference: 'Reference', options: 'Options' };
/** A page or a link may give any number of lines. Past this many, the rest are kept but have no field. */
const MOST_FIELDS = 24;

/** Where the question is asked: the formulas, their variables and options, the gallery and the reference. */
export class Form {
  #host;
  #study;
  #choose;
  #undo;
  /** @type {string | undefined} Which drawer the user opened, or '' if they closed it. */
  #drawer;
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
    this.#undo = new Undo(host);
  }

  get #texts() {
    return splitFormulas(this.#host.formula);
  }

  get #recipe() {
    return RECIPES.get(this.#host.formula);
  }

  /** @param {number} place */
  #input(place) {
    return /** @type {HTMLTextAreaElement | null} */ (this.#host.renderRoot.querySelector(`#formula-${place}`));
  }

  /**
   * Puts any number of texts in place of some fields.
   * @param {number} place
   * @param {number} count
   * @param {string[]} texts
   */
  #splice(place, count, texts) {
    const all = this.#texts;
    all.splice(place, count, ...texts);
    this.#choose({ formula: joinFormulas(all) });
  }

  /** @param {number} place */
  async #focus(place) {
    await this.#host.updateComplete;
    this.#input(place)?.focus();
  }

  #add() {
    const place = this.#texts.length;
    this.#splice(place, 0, ['']);
    this.#focus(place);
  }

  /** @param {number} place */
  #remove(place) {
    const text = this.#texts[place];
    this.#splice(place, 1, []);
    if (text.trim() !== '') {
      this.#undo.push(`Removed ${shortened(text.trim(), 30)}.`, () => this.#splice(place, 0, [text]));
    }
    this.#focus(Math.max(0, place - 1));
  }

  /** @param {string} text */
  #insert(text) {
    const place = Math.min(this.#active, this.#texts.length - 1);
    const input = this.#input(place);
    if (!input) return;
    input.focus();
    // Unlike setting the value, this keeps the browser's own undo.
    if (document.execCommand('insertText', false, text)) return;
    input.setRangeText(text, input.selectionStart, input.selectionEnd, 'end');
    this.#splice(place, 1, [input.value]);
  }

  /**
   * @param {Recipe} recipe
   * @param {boolean} wide
   */
  async #open(recipe, wide) {
    const host = this.#host;
    if (!this.#recipe && ![DEFAULT_FORMULA, ''].includes(host.formula.trim())) {
      const before = Object.fromEntries(
        ['formula', ...Object.keys(FRESH)].map((name) => [name, Reflect.get(host, name)]),
      );
      this.#undo.push('The example replaced your formulas.', () => {
        // What was typed over the example is the user's work too.
        const edited = this.#recipe ? [] : this.#texts.filter((text) => text.trim() !== '');
        this.#choose({ ...before, formula: joinFormulas([...splitFormulas(before.formula), ...edited]) });
      });
    }
    this.#deep = false;
    this.#choose({ ...FRESH, ...recipe.choices, formula: joinFormulas(recipe.formulas) });
    if (!wide) this.#drawer = '';
    await host.updateComplete;
    const question = /** @type {HTMLElement | null} */ (host.renderRoot.querySelector('.question'));
    // The gallery has closed, and taken the focus with it.
    if (!wide && !question?.matches(':focus-within')) question?.focus({ preventScroll: true });
    question?.scrollIntoView({ block: wide ? 'nearest' : 'start' });
    const item = /** @type {HTMLElement | null} */ (host.renderRoot.querySelector('.gallery [aria-current=true]'));
    if (item && !item.matches(':hover, :focus')) item.offsetParent?.scrollTo(0, item.offsetTop);
  }

  /**
   * @param {Field} field
   * @param {number} place
   * @param {FormOptions} options
   */
  #fieldView(field, place, { radice, notation, rollLink, onHarder }) {
    const lines = field.reading.text.split('\n').filter((line) => line.trim() !== '');
    const several = field.reading.problem && lines.length > 1 && lines.length <= MOST_FORMULAS;
    const splits = several && lines.every((line) => readField(radice, line, notation).description);
    return editorView({
      field,
      place,
      alone: this.#study.fields.length === 1,
      wordy: this.#wordy.has(place),
      rollLink: rollLink(field),
      onInput: (text) => this.#splice(place, 1, [text]),
      onFocus: () => {
        this.#active = place;
      },
      onRemove: () => this.#remove(place),
      onWordy: () => this.#wordy.delete(place) || this.#wordy.add(place),
      onSplit: splits ? () => this.#splice(place, 1, lines) : undefined,
      onMend: ({ hint = '' }) => (hint === 'budget' ? onHarder() : this.#choose({ dialect: hint })),
    });
  }

  /**
   * The notation and the depth. Each is in view whenever it is set or matters, and both while their drawer is open.
   * @param {FormOptions} options
   * @param {boolean} open
   */
  #optionsView({ notation, problems, deep }, open) {
    const { depth, dialect } = this.#host;
    this.#deep ||= deep || depth !== '';
    const [showDialect, showDepth] = [open || notation.dialect !== 'radice' || problems.dialect, open || this.#deep];
    if (!showDialect && !showDepth) return nothing;
    const menu = problems.dialect
      ? [/** @type {const} */ ([dialect, 'Choose one']), ...Object.entries(DIALECTS)]
      : Object.entries(DIALECTS);
    const pick = (/** @type {string} */ name) => {
      this.#drawer = 'options';
      this.#choose({ dialect: name === 'radice' ? '' : name });
    };
    const depthField = textField('Depth', depth, (typed) => this.#choose({ depth: typed }), {
      numeric: true,
      placeholder: 'Automatic',
      problem: problems.depth,
    });
    return html`<div class="stack tight">
      <div class="fields">
        ${showDialect ? selectField('Notation', menu, dialect || 'radice', pick) : nothing}${showDepth ? depthField : nothing}
      </div>
      ${problemView(problems.dialect)}
      ${showDepth ? html`<p class="hint">The depth is how many times a die may explode, or a rule call itself, before the roll is left unresolved.</p>` : nothing}
    </div>`;
  }

  /** @param {FormOptions} options */
  #variablesView({ notation, problems }) {
    if (problems.variables) {
      return html`${problemView(problems.variables)}
        <div class="row">${button('Drop those variables', () => this.#choose({ variables: '' }))}</div>`;
    }
    const uses = distinct(this.#study.fields.flatMap(({ reading }) => reading.uses));
    return variablesView(uses, notation.variables, (variables) =>
      this.#choose({ variables: formatVariables(variables) }),
    );
  }

  /** @param {FormOptions} options */
  view(options) {
    const { fields, crowded } = this.#study;
    const { wide, notation } = options;
    // On the site a wide page has room for the gallery. In someone else's page it waits to be asked for.
    const drawer = this.#drawer ?? (wide && this.#host.site ? 'examples' : '');
    const recipe = this.#recipe;
    const tab = (/** @type {[string, string]} */ [name, title]) =>
      html`<button type="button" part="button" aria-expanded=${name === drawer} @click=${() => {
        this.#drawer = name === drawer ? '' : name;
      }}>${title}</button>`;
    return html`${fields.slice(0, MOST_FIELDS).map((field, place) => this.#fieldView(field, place, options))}
      ${crowded ? problemView({ message: `Only the first ${MOST_FORMULAS} formulas are shown. Remove some.` }) : nothing}
      ${this.#variablesView(options)}
      <div class="tools">
        ${button('+', () => this.#add(), { label: 'Add a formula to compare', disabled: fields.length >= MOST_FORMULAS })}
        ${Object.entries(DRAWERS).map(tab)}
      </div>
      ${this.#optionsView(options, drawer === 'options')}
      ${drawer === 'examples' ? galleryView(recipe, (chosen) => this.#open(chosen, wide)) : nothing}
      ${drawer === 'reference' ? referenceView(notation.dialect !== 'radice', (text) => this.#insert(text)) : nothing}
      ${this.#undo.view()}${this.#howView()}`;
  }

  /**
   * The gallery's question, for as long as its formulas are unchanged.
   * @param {boolean} wide
   */
  questionView(wide) {
    const recipe = this.#recipe;
    if (!recipe) return nothing;
    const place = COOKBOOK.indexOf(recipe) + COOKBOOK.length;
    const step = (/** @type {number} */ by) => () => this.#open(COOKBOOK[(place + by) % COOKBOOK.length], wide);
    return html`<div class="question" tabindex="-1">
      <div class="line"><p class="caption grow">${recipe.game}</p>
        ${button('‹', step(-1), { label: 'Previous example' })}${button('›', step(1), { label: 'Next example' })}</div>
      <p><b>${recipe.question}</b></p><p class="hint">${recipe.answer}</p>
    </div>`;
  }

  /** How the gallery's formula works. */
  #howView() {
    const pieces = this.#recipe?.how
      .split('`')
      .map((piece, place) => (place % 2 ? html`<code>${piece}</code>` : piece));
    return pieces ? html`<p class="note" part="note">${pieces}</p>` : nothing;
  }
}
