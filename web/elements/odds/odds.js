import { html, nothing } from 'lit';
import { chartStyles } from '../chart/drawing.js';
import { editorStyles } from '../editor/editor.js';
import { button } from '../shared/controls.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { formatLink } from '../shared/link.js';
import { attempt } from '../shared/problem.js';
import { formatVariables, parseVariables } from '../shared/variables.js';
import { Answers } from './answers.js';
import { parseDepth, readChoices } from './choices.js';
import { Documents } from './documents.js';
import { DocumentsView } from './documents-view.js';
import { Form } from './form.js';
import { DEFAULT_FORMULA, splitFormulas } from './formulas.js';
import { Gallery } from './gallery.js';
import { referenceView } from './reference-view.js';
import { Splitter } from './splitter.js';
import { Study } from './study.js';
import { oddsStyles } from './styles.js';
import { usedVariables } from './variables-view.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { Field } from './study.js' */

/** @typedef {{ odds: Odds[] }} Result The detail of radice-result. */

/** From this width the panel has the class `wide`. */
const WIDE = 720;
/** Formulas of more lines than this need the room that the gallery has at first. */
const FEW_LINES = 8;
/** This many characters fill about four lines of a phone's editor. */
const LONG_ON_A_PHONE = 100;

/** The exact odds of one formula or several. */
export class RadiceOdds extends RadiceElement {
  static properties = {
    formula: TEXT,
    variables: TEXT,
    dialect: TEXT,
    mode: TEXT,
    target: TEXT,
    outcome: TEXT,
    values: TEXT,
    measure: TEXT,
    depth: TEXT,
    show: TEXT,
    filter: TEXT,
    name: TEXT,
    table: FLAG,
    transposed: FLAG,
    loops: FLAG,
    estimate: FLAG,
    normal: FLAG,
    tails: FLAG,
    site: TEXT,
    storage: {},
  };

  static styles = [RadiceElement.styles, chartStyles, editorStyles, oddsStyles];

  /** @param {Record<string, string | boolean>} choices */
  #choose = (choices) => {
    Object.assign(this, choices);
    this.#documents.save();
    this.choose({});
  };
  #documents = new Documents(this, () => this.choose({}));
  #documentsView = new DocumentsView(this, this.#documents);
  #gallery = new Gallery(this, this.#documents);
  #study = new Study(this, (odds) => this.report({ odds }));
  #form = new Form(this, this.#study, this.#choose);
  #answers = new Answers(this, this.#study);
  #splitter = new Splitter(this);
  #turn = 0;
  /** @type {string | undefined} Which drawer the user opened, or '' if they closed it. */
  #drawer;
  /** @type {string | undefined} The formulas that the user asked this device to try harder on. */
  #harder;

  constructor() {
    super();
    /** Several are separated by commas or line ends. If a line is `---`, such lines separate them, and line ends don't. */
    this.formula = DEFAULT_FORMULA;
    /** A JSON object of numbers and formulas, such as `{"str": 3}`. The property also takes the object. */
    this.variables = '';
    /** `radice`, `roll20`, `foundry`, `avrae` or `anydice`: one for all the formulas, or one for each, between spaces. */
    this.dialect = '';
    /** `exactly`, `at-least` or `at-most`. */
    this.mode = 'exactly';
    /** A number to meet. */
    this.target = '';
    /** The chosen result: a number, a word, or a tuple as a JSON array. */
    this.outcome = '';
    /** The chosen value of each sweep, such as `{"ac": 15}`. */
    this.values = '';
    /** What a sweep shows: `mean`, `median`, `deviation`, `at-least`, `at-most`, `exactly` or `bands`. */
    this.measure = '';
    /** The most explosions followed for a die, or calls for a rule. Empty to let the engine choose. */
    this.depth = '';
    /** `bars`, `summary` or `strategy`, in place of charts or tables. */
    this.show = '';
    /** Show only the outputs whose names have these words. */
    this.filter = '';
    /** The name of the document. */
    this.name = '';
    /** Show tables rather than charts. */
    this.table = false;
    /** Swap the outputs and their outcomes. */
    this.transposed = false;
    /** Show the loops of an AnyDice program as sweeps. */
    this.loops = false;
    /** Where exact odds are refused, estimate them. */
    this.estimate = false;
    /** Draw the normal curve. */
    this.normal = false;
    /** Draw even the tails that are too thin to see. */
    this.tails = false;
    /** The address of a Radice site. With it, the element offers links to the same view there, and to Roll. */
    this.site = '';
    /** @type {string | null} Keeps documents on the device, under this name. */
    this.storage = null;
  }

  /** @param {import('lit').PropertyValues} changed */
  willUpdate(changed) {
    for (const name of ['variables', 'values', 'outcome']) {
      const value = Reflect.get(this, name);
      if (typeof value === 'object' && value !== null) Reflect.set(this, name, JSON.stringify(value));
    }
    super.willUpdate(changed);
  }

  /** What the engine is asked with, and why any of it could not be read. */
  #read() {
    const depth = attempt(() => parseDepth(this.depth));
    const variables = attempt(() => parseVariables(this.variables));
    return {
      depth: depth.value,
      variables: variables.value,
      problems: { depth: depth.problem, variables: variables.problem },
    };
  }

  /** @protected */
  prepare() {
    this.#documents.prepare();
    if (this.#turn !== this.#documents.turn) for (const part of [this.#form, this.#study]) part.reset();
    if (!this.hasUpdated && ![DEFAULT_FORMULA, ''].includes(this.formula)) this.#drawer = '';
    this.#turn = this.#documents.turn;
    const { depth, variables } = this.#read();
    const limits = { depth, harder: this.#harder === this.formula };
    const { estimate, loops } = this;
    this.#study.update({ written: splitFormulas(this), variables, limits, estimate, loops });
    this.#answers.update(readChoices(this, this.#choose));
  }

  /** @param {Field} field */
  #rollLink = (field) => {
    if (!this.site) return undefined;
    const { text, notation } = field.reading;
    const settings = {
      formula: text,
      variables: formatVariables(usedVariables([field.reading])),
      dialect: notation.dialect === 'radice' ? '' : notation.dialect,
    };
    const given = Object.entries(settings).filter(([, value]) => value !== '');
    return `${this.site.split('#')[0]}${formatLink('roll', Object.fromEntries(given))}`;
  };

  /**
   * The buttons under the formulas, and the drawer that one of them has opened.
   * @param {boolean} wide
   */
  #drawersView(wide) {
    // A first visit to the site on a wide screen has the gallery open, until the formulas need its room.
    if (this.#drawer === undefined && this.formula.split('\n').length > FEW_LINES) this.#drawer = '';
    const open = this.#drawer ?? (wide && this.site ? 'Examples' : '');
    const show = (/** @type {string} */ drawer) => {
      this.#drawer = drawer;
    };
    const opened = () => show(wide ? open : '');
    const startWriting = () => {
      opened();
      // On a phone, the keyboard should come up only for a blank page.
      if (wide || this.formula === '') this.#form.focus();
    };
    /** @type {Record<string, () => unknown>} */
    const drawers = {
      ...(this.#documents.enabled && { Documents: () => this.#documentsView.drawerView(startWriting) }),
      Examples: () => this.#gallery.drawerView(wide, opened),
      Reference: () => referenceView(this.#form.dialect, (text) => this.#form.insert(text)),
    };
    const tab = (/** @type {string} */ name) =>
      button(name, () => show(name === open ? '' : name), { kind: '', expanded: name === open });
    return html`<div class="tools">${this.#form.addView(wide)}${Object.keys(drawers).map(tab)}</div>${drawers[open]?.() ?? nothing}`;
  }

  /** On a phone, long formulas push the answers out of sight. */
  #shortcutView() {
    if (this.formula.length <= LONG_ON_A_PHONE) return nothing;
    const jump = () => {
      const answers = /** @type {HTMLElement} */ (this.renderRoot.querySelector('.answers'));
      answers.focus({ preventScroll: true });
      answers.scrollIntoView();
    };
    return button('Odds ↓', jump, { kind: 'link', label: 'Go to the odds' });
  }

  /** @protected */
  view() {
    const { variables = {}, problems } = this.#read();
    const wide = this.width >= WIDE;
    const form = this.#form.view({
      variables,
      problems,
      rollLink: this.#rollLink,
      onHarder: () => {
        this.#harder = this.formula;
      },
    });
    const { enabled } = this.#documents;
    const title =
      enabled &&
      this.#documentsView.titleView(
        (name) => this.#choose({ name }),
        () => this.#form.focus(),
      );
    // Where the site's wide page has a bar at its top, the exports are there. Otherwise they follow the answers.
    const exportsOnTop = enabled && wide;
    const exports = this.#answers.exportsView();
    return html`<div class=${this.site ? 'bench roomy' : 'bench'} .style=${this.#splitter.style}>
      ${title ? html`<div class="bar">${title}${exportsOnTop ? exports : this.#shortcutView()}</div>` : nothing}
      <div class="desk">
        <div class="asking">
          <div class="writing">${this.#documentsView.noticesView()}${this.#gallery.undoView()}${form}${wide ? this.#gallery.howView() : nothing}</div>
          ${this.#drawersView(wide)}${wide ? nothing : this.#gallery.howView()}
        </div>
        ${wide ? this.#splitter.view() : nothing}
        <div class="answers" role="region" aria-label="Answers" tabindex="-1">${this.#gallery.questionView(wide)}${this.#answers.view()}${exportsOnTop ? nothing : exports}</div>
      </div>
    </div>`;
  }
}
