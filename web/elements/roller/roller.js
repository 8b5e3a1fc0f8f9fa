import { css, html, nothing } from 'lit';
import { chartStyles } from '../chart/drawing.js';
import { button, toggle } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { afterOpening, Later } from '../shared/later.js';
import { problemView } from '../shared/messages.js';
import { builderStyles } from './builder-view.js';
import { CharacterEditor, editorStyles } from './character-editor.js';
import { Characters, characterName } from './characters.js';
import { diceStyles } from './dice-view.js';
import { examplesView } from './examples.js';
import { Flow } from './flow.js';
import { focusAfterRender } from './focus.js';
import { FormulaBox, formulaBoxStyles, SUGGESTION } from './formula-box.js';
import { formulaFieldStyles } from './formula-field.js';
import { handStyles } from './hand.js';
import { History, historyStyles } from './history.js';
import { ownedView } from './owned-dice.js';
import { questionStyles } from './questions.js';
import { oddsStyles, RollOdds } from './roll-odds.js';
import { rollStyles } from './roll-view.js';
import { Scope } from './scope.js';
import { Sheet, sheetStyles } from './sheet.js';
import { Stage, stageStyles } from './stage.js';

/** @import { Roll } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Dialect, Variables } from '../shared/variables.js' */
/** @import { SavedRoll } from './characters.js' */
/** @import { Example } from './examples.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './stage.js' */

/** @typedef {{ rolls: Roll[] }} Result The detail of radice-result. */

/** Rolls dice notation, digitally or with the dice that someone owns. With `storage`, it is a character sheet too. */
export class RadiceRoller extends RadiceElement {
  static properties = {
    formula: TEXT,
    variables: {},
    dialect: TEXT,
    hand: FLAG,
    dice: TEXT,
    percentile: TEXT,
    storage: {},
  };

  static styles = [
    RadiceElement.styles,
    [chartStyles, diceStyles, rollStyles, stageStyles, sheetStyles, editorStyles, questionStyles],
    [formulaFieldStyles, formulaBoxStyles, builderStyles, handStyles, oddsStyles, historyStyles],
    css`
      .panel [hidden] { display: none; }
      .columns.top { margin-bottom: 12px; row-gap: 8px; }
      .wide .columns.top { margin-bottom: 22px; }
      .wanted { scroll-margin: 8px; }
      .wide .lower { grid-template-rows: auto 1fr; }
      .wide .side { grid-area: 1 / 2 / span 2; }
    `,
  ];

  /** @type {Engine | undefined} */
  #radice;
  /** @type {Dialect | undefined} The character's dialect at the last render. */
  #usualDialect;
  #characters = new Characters(this);
  #scope = new Scope(this, this.#characters);
  #stage = new Stage(this);
  #flow = new Flow(this, (rolled) => this.#show(rolled));
  #history = new History(this);
  #odds = new RollOdds(this);
  #later = new Later(this, afterOpening);
  #examples = new Disclosure(this, true);
  #box = new FormulaBox(this, {
    onChange: (changes) => this.choose(this.#scope.attributesFor(changes)),
    onRoll: () => this.#rollField(),
    answerTo: (question) => this.#flow.questions.answerTo(question),
  });
  #editor = new CharacterEditor(this, this.#characters, {
    requestFor: (roll) => this.#scope.forSaved(roll),
    onOpen: (roll) => this.#open(roll),
    onDone: () => this.#stage.scrollIntoView().then(() => focusAfterRender(this, '.who .edit')),
  });
  #sheet = new Sheet(this.#characters, {
    onRoll: (roll) => this.#rollSaved(roll),
    onSave: () => this.#editor.addRoll(this.#fieldRequest),
    onEdit: () => this.#editor.show(),
  });

  constructor() {
    super();
    this.formula = '';
    /** @type {string | object | null} The values of the formula's variables, as an object or its JSON. */
    this.variables = '';
    /** The notation of the formula: `radice`, `roll20`, `foundry` or `avrae`. */
    this.dialect = '';
    /** Ask for throws of real dice, rather than rolling digitally. */
    this.hand = false;
    /** The real dice at hand. */
    this.dice = 'd6';
    /** How a real d10 rolls a d100: as `digits`, or in the `fewest` throws. */
    this.percentile = '';
    /** @type {string | null} Keeps history and characters in the page's storage, under this name. */
    this.storage = null;
  }

  /** Other settings would lose throws that have been entered. */
  get holdsWork() {
    return this.#flow.throws.holdsWork;
  }

  /**
   * Does what the Roll button does, which may be to ask for values or for throws first.
   * @param {string} [formula] It is put in the field.
   * @returns {Promise<Roll[] | undefined>} Nothing if the formula is refused, or the user cancels.
   */
  async roll(formula) {
    if (formula !== undefined) this.formula = formula;
    await this.updateComplete;
    this.#editor.open = false;
    return this.#rollField();
  }

  get #fieldRequest() {
    return this.#scope.forField(this.#box.nameOf(this.formula));
  }

  /** Who can keep the values that a roll asks for. */
  get #keeper() {
    const { current } = this.#characters;
    const keep = (/** @type {Variables} */ variables) => this.#characters.addVariables(current.id, variables);
    return this.storage === null ? undefined : { name: characterName(current), keep };
  }

  #rollField() {
    if (!this.#radice || this.#scope.problem) return undefined;
    if (this.formula.trim() === '') this.#box.place({ formula: SUGGESTION });
    const request = this.#fieldRequest;
    this.#box.setFailure(undefined, request.formula);
    return this.#flow.begin(this.#radice, request, {
      keeper: this.#keeper,
      onRefused: (problem) => this.#box.setFailure(problem, request.formula),
    });
  }

  /**
   * Rolls what is not in the field, and so shows any fault in place of the result.
   * @param {Request} request
   * @param {(answered: Request) => Request} [adjust]
   */
  #rollOther(request, adjust) {
    if (!this.#radice) return;
    this.#flow.begin(this.#radice, request, {
      keeper: this.#keeper,
      adjust,
      onRefused: (problem) => this.#stage.refuse({ problem, name: request.name, formula: request.formula }),
    });
  }

  /** @param {SavedRoll} roll */
  #rollSaved(roll) {
    const radice = this.#radice;
    if (radice) this.#rollOther(this.#scope.forSaved(roll), (answered) => this.#sheet.spendEdge(radice, answered));
  }

  /** @param {Example} example */
  #rollExample([name, formula]) {
    this.#box.place({ formula, dialect: 'radice' }, name);
    this.#rollField();
    this.#stage.scrollIntoView();
  }

  /** @param {SavedRoll} roll */
  #open(roll) {
    this.#box.place(this.#scope.opened(roll), this.#scope.forSaved(roll).name);
    this.#odds.followField();
    focusAfterRender(this, '.primary.roll');
  }

  /** @param {Rolled} rolled */
  #show(rolled) {
    this.#stage.show(rolled);
    this.#history.add(rolled);
    this.#odds.follow(rolled);
    this.report({ rolls: rolled.rolls });
  }

  /**
   * @protected
   * @param {Engine} radice
   * @param {import('lit').PropertyValues} changed
   */
  prepare(radice, changed) {
    this.#radice = radice;
    const { dialect } = this.#characters.current;
    // Turning to a character of another dialect takes the field along.
    const turned = this.hasUpdated && !changed.has('storage') && dialect !== this.#usualDialect;
    if (turned) this.choose(this.#scope.attributesFor({ dialect }));
    this.#usualDialect = dialect;

    this.#flow.prepare(radice);
    this.#box.prepare(radice, this.#scope.contents, this.#fieldRequest, this.#flow.waiting);
    if (['formula', 'variables', 'dialect'].some((name) => changed.has(name))) this.#odds.followField();
    const typed = this.formula.trim() === '' ? [SUGGESTION] : this.#box.preview?.description?.formulas;
    if (this.#later.due) this.#odds.prepare(radice, typed, this.#flow.throws.formula);
  }

  /** A link may hold variables or a dialect that can't be read, and the field rolls nothing until they are gone. */
  #attributeProblemView() {
    const { problem, contents } = this.#scope;
    const dismiss = () => this.choose(this.#scope.attributesFor(contents));
    return problem ? html`${problemView(problem)}<div class="row">${button('Leave that out', dismiss)}</div>` : nothing;
  }

  /** The odds, the history and the examples. */
  #besideView() {
    const { waiting, questions } = this.#flow;
    return html`<div class="stack side">
        ${questions.asking ? nothing : this.#odds.view(this.#history.entries)}
        <div ?hidden=${waiting}>${this.#history.view((request) => this.#rollOther(request))}</div>
      </div>
      <div class="examples" ?hidden=${waiting}>
        ${this.#examples.view('Examples from games', () => examplesView((example) => this.#rollExample(example)))}
      </div>`;
  }

  /**
   * @protected
   * @param {Engine} radice
   */
  view(radice) {
    const hasSheet = this.storage !== null;
    const { waiting, throws } = this.#flow;
    const { entries } = this.#history;
    if (this.#editor.open && hasSheet) return this.#editor.view(radice);
    const stage = this.#stage.view(radice, entries[entries.length - 1]);
    const useMyDice = toggle('Use my dice', this.hand, (hand) => this.choose({ hand }));
    return html`<p class="unseen" role="status">${throws.prompt ?? this.#stage.announcement}</p>
      ${waiting ? nothing : this.#stage.reminderView()}
      ${hasSheet ? html`<div class="columns top" ?hidden=${waiting}>${stage}${this.#sheet.view(this.formula)}</div>` : nothing}
      <div class="columns lower">
        <div class="wanted" ?hidden=${!waiting}>${this.#flow.view(radice)}</div>
        <div class="stack" ?hidden=${waiting}>
          ${hasSheet ? nothing : stage}${throws.noticesView()}${this.#attributeProblemView()}
          ${this.#box.view(this.#characters.current.dialect, useMyDice)}
          ${this.hand ? ownedView(radice, this, (changes) => this.choose(changes)) : nothing}
        </div>
        ${this.#later.due ? this.#besideView() : nothing}
      </div>`;
  }
}
