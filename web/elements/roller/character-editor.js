import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { focusAfterRender } from '../shared/after-render.js';
import { inserted, without } from '../shared/arrays.js';
import { button, textField } from '../shared/controls.js';
import { shortened } from '../shared/format.js';
import { noteView } from '../shared/messages.js';
import { InputError } from '../shared/problem.js';
import { newId } from '../shared/stored-data.js';
import { Undo } from '../shared/undo.js';
import { attackView, NEW_ATTACK, savedAttack } from './attack-form.js';
import { CharacterTools } from './character-tools.js';
import { rollName, variableName } from './characters.js';
import { dialectField, FormulaField, preview, readingView, suggestedDialect, suggestionView } from './formula-field.js';
import { formulaLine, rollLine } from './sheet.js';

/** @import { Dialect } from '../../lib/types.js' */
/** @import { Characters, SavedRoll, Variable } from './characters.js' */
/** @import { Request } from './request.js' */
/** @typedef {{ rolls: SavedRoll, variables: Variable }} Rows The two lists of a character. */

/**
 * @typedef {object} EditorHooks
 * @property {(roll: SavedRoll) => Request} requestFor
 * @property {(roll: SavedRoll) => void} onOpen Puts a roll in the formula field, without rolling it.
 * @property {() => void} onDone
 */

export const characterEditorStyles = css`
  .character-editor h2, .character-editor h3 { margin: 0; font-size: 1em; }
  .character-editor h2 { font-size: 1.25em; }
  .character-editor .line { flex-wrap: wrap; gap: 6px; }
  .character-editor .line > .field { flex-basis: 4em; }
  .character-editor .fields { align-items: end; }
  .saved .line > button.quiet { padding-inline: 7px; }
  .character-editor .line > button.beside { padding-inline: 10px; }
  .saved > li { padding-block: 6px; border-bottom: 1px solid var(--_border); }
  .saved .line { align-items: center; }
  .saved .line > button.title { flex: 1 1 5em; min-width: 0; padding: 2px 4px; border-color: transparent; background: none; line-height: 1.25; text-align: left; overflow-wrap: anywhere; }
  .saved .unfolded { margin-top: 6px; padding: 12px; border-radius: var(--_radius); background: var(--_tint); }
  .variables li + li .caption { position: absolute; clip-path: inset(50%); }
`;

/** Edits the current character. Every change is stored as it is made, so there is nothing to save or to lose. */
export class CharacterEditor {
  open = false;
  #host;
  #characters;
  #hooks;
  #tools;
  #field;
  /** @type {string | undefined} The id of the roll whose fields are shown. */
  #unfolded;
  #undo = { rolls: new Undo(), variables: new Undo() };

  /**
   * @param {import('lit').LitElement} host
   * @param {Characters} characters
   * @param {EditorHooks} hooks
   */
  constructor(host, characters, hooks) {
    this.#host = host;
    this.#characters = characters;
    this.#hooks = hooks;
    this.#tools = new CharacterTools(host, characters);
    this.#field = new FormulaField(host, '.unfolded');
  }

  /** @param {SavedRoll} [roll] One whose fields are to be shown. */
  show(roll) {
    this.open = true;
    this.#unfolded = roll?.id;
    focusAfterRender(this.#host, roll ? '.unfolded input' : '.character-editor h2');
  }

  /**
   * Saves a roll, and shows its fields.
   * @param {{ name: string, formula: string, dialect: Dialect }} roll
   */
  addRoll({ name, formula, dialect }) {
    this.#characters.change(this.#characters.current.id, (character) =>
      // A character that was given no dialect takes that of its first roll.
      character.rolls.length === 0 && character.dialect === 'radice' ? { dialect } : {},
    );
    this.#add({ name, formula, dialect: dialect === this.#characters.current.dialect ? undefined : dialect });
  }

  /** Its formula is in Radice's notation, whatever dialect the character has or is given later. */
  addAttack() {
    this.#add({ name: '', formula: '', dialect: 'radice', attack: NEW_ATTACK });
  }

  /** @param {Omit<SavedRoll, 'id'>} roll */
  #add(roll) {
    const id = newId();
    this.#change('rolls', (rolls) => [...rolls, { id, ...roll }]);
    this.show({ id, ...roll });
  }

  /** Rows that were added and never filled in are dropped. */
  #close() {
    this.#change('rolls', (rolls) => rolls.filter((roll) => (roll.name + rollLine(roll)).trim() !== ''));
    this.#change('variables', (variables) => variables.filter(({ name, value }) => (name + value).trim() !== ''));
    this.open = false;
  }

  #done = () => {
    this.#close();
    this.#hooks.onDone();
  };

  /**
   * @template {keyof Rows} List
   * @param {List} list
   * @param {(rows: Rows[List][]) => Rows[List][]} change
   */
  #change(list, change, id = this.#characters.current.id) {
    this.#characters.change(id, (character) => ({ [list]: change(/** @type {Rows[List][]} */ (character[list])) }));
  }

  /**
   * @template {keyof Rows} List
   * @param {List} list
   * @param {string} id
   * @param {Partial<Rows[List]>} fields
   */
  #set(list, id, fields) {
    this.#change(list, (rows) => rows.map((row) => (row.id === id ? { ...row, ...fields } : row)));
  }

  /**
   * @template {keyof Rows} List
   * @param {List} list
   * @param {Rows[List]} row
   * @param {number} place
   * @param {string} name
   */
  #delete(list, row, place, name) {
    const owner = this.#characters.current.id;
    this.#change(list, (rows) => without(rows, row.id));
    this.#undo[list].push(`Deleted “${name}”.`, () => {
      if (!this.#characters.all.some(({ id }) => id === owner)) {
        throw new InputError('Its character has been deleted too. Undo that first.');
      }
      this.#change(list, (rows) => inserted(rows, place, row), owner);
      this.#characters.choose(owner);
    });
    focusAfterRender(this.#host, `.${list}-undo button`);
  }

  /**
   * @param {SavedRoll} roll
   * @param {number} place Where it is to go.
   * @param {'up' | 'down'} way
   */
  #move(roll, place, way) {
    if (place < 0 || place >= this.#characters.current.rolls.length) return;
    this.#change('rolls', (rolls) => inserted(without(rolls, roll.id), place, roll));
    focusAfterRender(this.#host, `.saved > li:nth-child(${place + 1}) .${way}`);
  }

  /**
   * @param {SavedRoll} roll
   * @param {(fields: Partial<SavedRoll>) => void} set
   * @returns {{ fields: unknown, complete: boolean }}
   */
  #formulaFields(roll, set) {
    const request = this.#hooks.requestFor(roll);
    const blank = roll.formula.trim() === '';
    const previewed = blank ? undefined : preview(request, (question) => question.default ?? '');
    const complete = Boolean(previewed?.value);
    const setDialect = (/** @type {Dialect} */ dialect) =>
      set({ dialect: dialect === this.#characters.current.dialect ? undefined : dialect });
    const accept = (/** @type {Dialect} */ dialect) => {
      setDialect(dialect);
      focusAfterRender(this.#host, '.unfolded .primary');
    };
    const field = this.#field.view(request, {
      placeholder: '1d20+@str',
      problem: previewed?.problem,
      onInput: (formula) => set({ formula }),
      onEnter: () => complete && this.#done(),
    });
    const asAttack = () => set({ dialect: 'radice', attack: NEW_ATTACK });
    const fields = html`<div class="stack tight">
        ${field}${previewed ? readingView(previewed, roll.formula) : nothing}${suggestionView(suggestedDialect(request), accept)}
        ${blank ? html`<div class="row">${button('Set it up as an attack', asAttack)}</div>` : nothing}
      </div>
      ${dialectField('Dialect of this roll', request.dialect, setDialect)}`;
    return { fields, complete };
  }

  /**
   * @param {SavedRoll} roll
   * @param {number} place
   * @param {string} name
   */
  #rollFields(roll, place, name) {
    const set = (/** @type {Partial<SavedRoll>} */ fields) => this.#set('rolls', roll.id, fields);
    const request = this.#hooks.requestFor(roll);
    const { fields, complete } = roll.attack
      ? attackView(request, roll.attack, {
          onChange: (attack) => set(savedAttack(request, attack)),
          onFormula: () => set({ attack: undefined }),
          onDone: this.#done,
        })
      : this.#formulaFields(roll, set);
    const onEnter = () =>
      complete ? this.#done() : focusAfterRender(this.#host, '.unfolded .formula, .unfolded .attack input');
    return html`<div class="unfolded stack">
      ${textField('Name of the roll', roll.name, (text) => set({ name: text }), { placeholder: 'Longsword', onEnter })}
      ${fields}
      <div class="row">
        ${button('Done', this.#done, { kind: 'primary grow', label: `Done with ${name}` })}
        ${button('Delete', () => this.#delete('rolls', roll, place, name), { kind: 'beside danger', label: `Delete ${name}` })}
      </div>
    </div>`;
  }

  /**
   * @param {SavedRoll} roll
   * @param {number} place
   */
  #rollView(roll, place) {
    const name = shortened(rollName(roll), 60);
    const unfolded = this.#unfolded === roll.id;
    const fold = () => {
      this.#unfolded = unfolded ? undefined : roll.id;
    };
    const open = () => {
      this.#close();
      this.#hooks.onOpen(roll);
    };
    return html`<li>
      <div class="line">
        <button type="button" class="title" part="button" aria-label="Edit ${name}" aria-expanded=${unfolded} @click=${fold}>
          ${name}&nbsp;<span aria-hidden="true">✎</span>${formulaLine(rollLine(roll))}
        </button>
        ${button('Open', open, { kind: 'quiet', label: `Open ${name} without rolling` })}
        ${button('↑', () => this.#move(roll, place - 1, 'up'), { kind: 'quiet up', label: `Move ${name} up` })}
        ${button('↓', () => this.#move(roll, place + 1, 'down'), { kind: 'quiet down', label: `Move ${name} down` })}
      </div>
      ${unfolded ? this.#rollFields(roll, place, name) : nothing}
    </li>`;
  }

  /**
   * @param {Variable} variable
   * @param {number} place
   * @param {boolean} repeated An earlier variable has the same name.
   */
  #variableView(variable, place, repeated) {
    const set = (/** @type {Partial<Variable>} */ fields) => this.#set('variables', variable.id, fields);
    const name = `@${shortened(variableName(variable), 60)}`;
    return html`<li class="stack tight" aria-label="Variable ${place + 1}">
      <div class="line">
        ${textField('Variable', variable.name, (text) => set({ name: text }), { placeholder: 'str', invalid: repeated })}
        ${textField('Value', variable.value, (value) => set({ value }), { placeholder: '3', onEnter: this.#addVariable })}
        ${button('×', () => this.#delete('variables', variable, place, name), { kind: 'beside', label: `Delete ${name}` })}
      </div>
      ${repeated ? noteView(`${name} is already set above, so this one is not used. Rename it or delete it.`) : nothing}
    </li>`;
  }

  #addVariable = () => {
    this.#change('variables', (variables) => [...variables, { id: newId(), name: '', value: '' }]);
    focusAfterRender(this.#host, '.variables li:last-child input');
  };

  #variablesView() {
    const { variables } = this.#characters.current;
    const names = variables.map((variable) => (variable.value.trim() === '' ? '' : variableName(variable)));
    const rowView = (/** @type {Variable} */ variable, /** @type {number} */ place) =>
      this.#variableView(variable, place, names[place] !== '' && names.indexOf(names[place]) < place);
    return html`<div class="stack tight">
      <h3>Variables</h3>
      <p class="hint">A roll such as <code>1d20+@str</code> takes its value from here. A value is a number or a formula.</p>
      <ul class="variables plain stack tight">${repeat(variables, ({ id }) => id, rowView)}</ul>
      <div class="row">${button('Add a variable', this.#addVariable)}</div>
      <div class="variables-undo">${this.#undo.variables.view()}</div>
    </div>`;
  }

  view() {
    const { rolls, dialect } = this.#characters.current;
    const rollView = (/** @type {SavedRoll} */ roll, /** @type {number} */ place) => this.#rollView(roll, place);
    return html`<div class="character-editor stack">
      <div class="row spread">
        <h2 tabindex="-1">Edit character</h2>${button('Done', this.#done, { kind: 'primary' })}
      </div>
      ${this.#characters.store.troubleView()}
      <div class="columns">
        <div class="stack">
          ${this.#tools.fieldsView()}
          <div class="stack tight">
            <h3>Rolls</h3>
            <ul class="saved plain">${repeat(rolls, ({ id }) => id, rollView)}</ul>
            <div class="row">${button('Add a roll', () => this.addRoll({ name: '', formula: '', dialect }))}${button('Add an attack', () => this.addAttack())}</div>
            <div class="rolls-undo">${this.#undo.rolls.view()}</div>
          </div>
        </div>
        <div class="stack">${this.#variablesView()}${this.#tools.view()}</div>
      </div>
    </div>`;
  }
}
