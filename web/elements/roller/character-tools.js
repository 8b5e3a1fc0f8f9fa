import { html, nothing } from 'lit';
import { focusAfterRender } from '../shared/after-render.js';
import { inserted, without } from '../shared/arrays.js';
import { button, textField } from '../shared/controls.js';
import { download, fileButton } from '../shared/files.js';
import { counted, shortened } from '../shared/format.js';
import { problemView } from '../shared/messages.js';
import { attempt, InputError } from '../shared/problem.js';
import { Undo } from '../shared/undo.js';
import { contentOf, formatCharacters, newcomers, parseCharacters } from './character-file.js';
import { characterName, newCharacter } from './characters.js';
import { dialectField } from './formula-field.js';

/** @import { Problem } from '../shared/problem.js' */
/** @import { Character, Characters } from './characters.js' */

/** @param {Character} character */
const quoted = (character) => `“${shortened(characterName(character), 40)}”`;

/**
 * @param {string} title
 * @param {ReadonlyArray<Character>} characters
 */
function exportFile(title, characters) {
  const name = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['character']).join('-').slice(0, 60);
  download(`radice-${name}.json`, 'application/json', formatCharacters(characters));
}

/**
 * Where the browser has not promised to keep the characters, says so, with a button that exports them all.
 * @param {Characters} characters
 */
export function riskView({ all, store }) {
  if (all.every(({ rolls, variables }) => rolls.length + variables.length === 0)) return nothing;
  const exportAll = () => exportFile(all.length > 1 ? 'characters' : characterName(all[0]), all);
  return store.riskView(button('Export', exportAll, { label: 'Export a copy of your characters' }));
}

/** What is done to a character as a whole: naming, adding, deleting, exporting and importing it. */
export class CharacterTools {
  #host;
  #characters;
  #undo = new Undo();
  /** @type {Problem | undefined} Why the last import failed. */
  #problem;

  /**
   * @param {import('lit').LitElement} host
   * @param {Characters} characters
   */
  constructor(host, characters) {
    this.#host = host;
    this.#characters = characters;
  }

  #add() {
    const character = newCharacter(`Character ${this.#characters.all.length + 1}`);
    this.#characters.changeAll((all) => [...all, character]);
    this.#characters.choose(character.id);
    focusAfterRender(this.#host, '.character-editor input');
  }

  #delete() {
    const character = this.#characters.current;
    const place = this.#characters.all.indexOf(character);
    this.#characters.changeAll((all) => (all.length > 1 ? without(all, character.id) : [newCharacter('My rolls')]));
    this.#undo.push(`Deleted ${quoted(character)}.`, () => {
      this.#characters.changeAll((all) => inserted(all, place, character));
      this.#characters.choose(character.id);
    });
  }

  /** @param {string} text */
  #import(text) {
    const added = newcomers(this.#characters.all, parseCharacters(text));
    if (added.length === 0) throw new InputError('Every character in that file is already here, just as it is there.');
    this.#characters.changeAll((all) => [...all, ...added]);
    this.#characters.choose(added[0].id);
    const contents = new Map(added.map((character) => [character.id, contentOf(character)]));
    this.#undo.push(`Imported ${added.length === 1 ? quoted(added[0]) : counted(added.length, 'character')}.`, () => {
      const edited = this.#characters.all.find(
        (each) => contents.has(each.id) && contents.get(each.id) !== contentOf(each),
      );
      if (edited) throw new InputError(`You have changed ${quoted(edited)} since. Delete it, if you don’t want it.`);
      this.#characters.changeAll((all) => all.filter(({ id }) => !contents.has(id)));
    });
  }

  /** The name and the dialect of the current character. */
  fieldsView() {
    const { id, name, dialect } = this.#characters.current;
    const set = (/** @type {Partial<Character>} */ fields) => this.#characters.change(id, () => fields);
    return html`<div class="fields">
      ${textField('Character’s name', name, (text) => set({ name: text }))}
      ${dialectField('Character’s dialect', dialect, (chosen) => set({ dialect: chosen }))}
    </div>`;
  }

  view() {
    const { current, all, store } = this.#characters;
    const report = (/** @type {Problem | undefined} */ problem) => {
      this.#problem = problem;
    };
    return html`<div class="stack tight">
      <h3>Characters</h3>
      <p class="hint">
        They are kept in this browser only${store.atRisk ? ', which may delete them when it is short of room, or after a week without a visit' : ''}.
        Export them to keep a copy, or to take them to another device.
      </p>
      <div class="row">
        ${button('New character', () => this.#add())}
        ${button('Export', () => exportFile(characterName(current), [current]), { label: `Export ${quoted(current)}` })}
        ${all.length > 1 ? button('Export all', () => exportFile('characters', all)) : nothing}
        ${fileButton('Import', (text) => report(attempt(() => this.#import(text)).problem), report)}
        ${button('Delete', () => this.#delete(), { kind: 'quiet danger', label: `Delete the character ${quoted(current)}` })}
      </div>
      ${problemView(this.#problem)}${this.#undo.view()}
    </div>`;
  }
}
