import { css, html, nothing } from 'lit';
import { chartStyles } from '../chart/drawing.js';
import { editorStyles } from '../editor/editor.js';
import { focusAfterRender } from '../shared/after-render.js';
import { button } from '../shared/controls.js';
import { Disclosure } from '../shared/disclosure.js';
import { FLAG, RadiceElement, TEXT } from '../shared/element.js';
import { problemView } from '../shared/messages.js';
import { builderStyles } from './builder-view.js';
import { CharacterEditor, characterEditorStyles } from './character-editor.js';
import { Characters, characterName } from './characters.js';
import { coachStyles } from './coach.js';
import { diceStyles } from './dice-view.js';
import { edgeStyles } from './edge.js';
import { exampleName, examplesView } from './examples.js';
import { Flow } from './flow.js';
import { FormulaBox, formulaBoxStyles, SUGGESTION } from './formula-box.js';
import { formulaFieldStyles } from './formula-field.js';
import { History, historyStyles } from './history.js';
import { cardStyles } from './message-view.js';
import { OwnedDice } from './owned-dice.js';
import { picksStyles } from './picks-view.js';
import { questionStyles } from './questions.js';
import { oddsStyles, RollOdds } from './roll-odds.js';
import { rollStyles } from './roll-view.js';
import { Scope } from './scope.js';
import { sheetStyles, sheetView } from './sheet.js';
import { Stage, stageStyles } from './stage.js';
import { throwStyles } from './throw-view.js';

/** @import { Roll } from '../../lib/types.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { SavedRoll } from './characters.js' */
/** @import { Example } from './examples.js' */
/** @import { Request } from './request.js' */
/** @import { Rolled } from './rolled.js' */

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

  /** These settings are the person's own, so a link that does not name them leaves them alone. */
  static personal = ['hand', 'dice', 'percentile'];

  static styles = [
    RadiceElement.styles,
    [
      chartStyles,
      diceStyles,
      rollStyles,
      cardStyles,
      stageStyles,
      sheetStyles,
      edgeStyles,
      characterEditorStyles,
      questionStyles,
    ],
    [
      editorStyles,
      formulaFieldStyles,
      formulaBoxStyles,
      builderStyles,
      throwStyles,
      coachStyles,
      picksStyles,
      oddsStyles,
      historyStyles,
    ],
    css`
      .panel [hidden] { display: none; }
      .columns.top { margin-bottom: 12px; row-gap: 8px; }
      .wide .columns.top { margin-bottom: 22px; }
      .wanted { scroll-margin: 8px; }
      .wide .lower { grid-template-rows: auto 1fr; }
      .wide .side { grid-area: 1 / 2 / span 2; }
    `,
  ];

  #characters = new Characters(this);
  #scope = new Scope(this, this.#characters);
  #stage = new Stage(this);
  #owned = new OwnedDice(this, (changes) => this.choose(changes));
  #flow = new Flow(this, { onRolled: (rolled) => this.#show(rolled), onTensDie: () => this.#owned.addTensDie() });
  #history = new History(this);
  #odds = new RollOdds(this);
  #examples = new Disclosure(true);
  #box = new FormulaBox(this, this.#flow.questions, {
    onChange: (changes) => this.choose(this.#scope.attributesFor(changes)),
    onRoll: () => this.#rollField(),
    onClear: () => this.#clearField(),
    onAnswer: () => this.#odds.followField(),
  });
  #editor = new CharacterEditor(this, this.#characters, {
    requestFor: (roll) => this.#scope.forSaved(roll),
    onOpen: (roll) => this.#open(roll),
    onDone: () => this.#stage.scrollIntoView().then(() => focusAfterRender(this, '.who .edit')),
  });

  constructor() {
    super();
    this.formula = '';
    /** @type {string | object | null} The values of the formula's variables, as an object or its JSON. */
    this.variables = '';
    /** The notation of the formula: `radice`, `roll20`, `foundry`, `avrae` or `anydice`. */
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

  /** The dice that someone owns matter to a link only if it asks for throws. */
  get settings() {
    const { dice, percentile, ...others } = super.settings;
    return this.hand ? super.settings : others;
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
    return this.#scope.forField(this.#box.nameOf(this.formula) || exampleName(this.formula));
  }

  /** Who can keep the values that a roll asks for. */
  get #keeper() {
    const { current } = this.#characters;
    const keep = (/** @type {Variables} */ variables) => this.#characters.addVariables(current.id, variables);
    return this.storage === null ? undefined : { name: characterName(current), keep };
  }

  #rollField() {
    if (!this.loaded || this.#scope.problem) return undefined;
    if (this.formula.trim() === '') this.#box.place({ formula: SUGGESTION });
    const request = this.#fieldRequest;
    this.#box.setFailure(undefined, request);
    return this.#flow.begin(request, {
      keeper: this.#keeper,
      shown: this.#box.showsQueries(request.formula),
      onRefused: (problem) => this.#box.setFailure(problem, request),
    });
  }

  /** What Save would save. A macro goes by its own title. */
  get #toSave() {
    const request = this.#fieldRequest;
    return { ...request, name: request.name || (this.#box.described?.description.title ?? '') };
  }

  /** A new formula starts in the character's dialect. Where there are no characters, the page has set the dialect. */
  #clearField() {
    this.#box.place({ formula: '', ...(this.storage !== null && { dialect: this.#characters.current.dialect }) });
  }

  /**
   * Rolls what is not in the field, and so shows any fault in place of the result.
   * @param {Request} request
   */
  #rollOther(request) {
    this.#flow.begin(request, {
      keeper: this.#keeper,
      onRefused: (problem) => this.#stage.refuse({ problem, name: request.name, formula: request.formula }),
    });
  }

  /** @param {SavedRoll} roll */
  #rollSaved(roll) {
    if (roll.formula.trim() === '') this.#editor.show(roll);
    else this.#rollOther(this.#scope.forSaved(roll));
  }

  /** @param {Example} example */
  #rollExample([name, formula]) {
    this.#box.place({ formula, dialect: 'radice' }, name);
    this.#rollField();
    // The page leaves the examples, and so must the focus. A roll that waits for something takes it itself.
    if (!this.#flow.questions.asking && !this.#flow.throws.wanted) focusAfterRender(this, '.primary.roll');
    this.#stage.scrollIntoView();
  }

  /** @param {SavedRoll} roll */
  #open(roll) {
    const { formula, dialect, name } = this.#scope.forSaved(roll);
    this.#box.place({ formula, dialect, variables: {} }, name);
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

  #correct = () => {
    if (!this.#flow.throws.correctable) return;
    this.#history.retract();
    this.#stage.retract();
    this.#odds.followField();
    this.#flow.correct();
  };

  /**
   * @protected
   * @param {import('lit').PropertyValues} changed
   */
  prepare(changed) {
    if (!this.hasUpdated) this.#owned.restore();
    this.#flow.prepare();
    this.#box.prepare(this.#scope.contents, this.#fieldRequest);
    if (['formula', 'variables', 'dialect'].some((name) => changed.has(name))) this.#odds.followField();
    this.#odds.prepare(this.#box.described, this.#flow.throws.described);
  }

  /** A link may hold variables or a dialect that can't be read, and the field rolls nothing until they are gone. */
  #attributeProblemView() {
    const { problem, contents } = this.#scope;
    const dismiss = () => this.choose(this.#scope.attributesFor(contents));
    return problem ? html`${problemView(problem)}<div class="row">${button('Leave that out', dismiss)}</div>` : nothing;
  }

  #sheetView() {
    const { current } = this.#characters;
    const edges = this.#flow.edge.view(current, () => current.rolls.map((roll) => this.#scope.forSaved(roll)));
    return sheetView(this.#characters, this.#toSave.name || this.formula, edges, {
      onRoll: (roll) => this.#rollSaved(roll),
      onSave: () => this.#editor.addRoll(this.#toSave),
      onAttack: () => this.#editor.addAttack(),
      onEdit: () => this.#editor.show(),
    });
  }

  /** The odds, the history and the examples. */
  #besideView() {
    const { waiting, questions } = this.#flow;
    return html`<div class="stack side">
        ${questions.asking ? nothing : this.#odds.view(this.#history.entries)}
        <div ?hidden=${waiting}>${this.#history.view((request) => this.#rollOther(this.#scope.again(request)))}</div>
      </div>
      <div class="examples" ?hidden=${waiting}>
        ${this.#examples.view('Examples from games', () => examplesView((example) => this.#rollExample(example)))}
      </div>`;
  }

  /** @protected */
  view() {
    const hasSheet = this.storage !== null;
    const { waiting, throws } = this.#flow;
    const { entries } = this.#history;
    if (this.#editor.open && hasSheet) return this.#editor.view();
    const stage = this.#stage.view(entries[entries.length - 1], throws.correctable ? this.#correct : undefined);
    return html`<p class="unseen" role="status">${throws.prompt ?? this.#stage.announcement}</p>
      ${waiting ? nothing : this.#stage.reminderView()}
      ${hasSheet ? html`<div class="columns top" ?hidden=${waiting}>${stage}${this.#sheetView()}</div>` : nothing}
      <div class="columns lower">
        <div class="wanted" ?hidden=${!waiting}>${this.#flow.view()}</div>
        <div class="stack" ?hidden=${waiting}>
          ${hasSheet ? nothing : stage}${throws.noticesView()}${this.#attributeProblemView()}
          ${this.#box.view(this.#characters.current.dialect, this.#owned.switchView())}${this.#owned.view()}
        </div>
        ${this.#besideView()}
      </div>`;
  }
}
