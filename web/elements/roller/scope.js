import { radice } from '../../lib/api.js';
import { Memo } from '../shared/memo.js';
import { parseChoice } from '../shared/parse.js';
import { attempt } from '../shared/problem.js';
import { formatVariables, parseVariables } from '../shared/variables.js';
import { characterName, rollName, variablesOf } from './characters.js';

/** @import { Attempt } from '../shared/problem.js' */
/** @import { Variables } from '../shared/variables.js' */
/** @import { Characters, SavedRoll } from './characters.js' */
/** @import { Contents } from './formula-box.js' */
/** @import { Request } from './request.js' */
/** @typedef {{ formula: string, dialect: string, variables: string | object | null, storage: string | null }} Attributes */

/**
 * Decides which dialect and which variables a formula is read with. The element's attributes belong to the formula
 * field, so that a link means the same whoever opens it; for a variable that they lack, the field falls back on the
 * character. A saved roll follows its character alone.
 */
export class Scope {
  #attributes;
  #characters;
  /** @type {Memo<Attempt<Variables>>} */
  #given = new Memo();

  /**
   * @param {Attributes} attributes
   * @param {Characters} characters
   */
  constructor(attributes, characters) {
    this.#attributes = attributes;
    this.#characters = characters;
  }

  get #variables() {
    const { variables } = this.#attributes;
    return this.#given.get([variables], () => attempt(() => parseVariables(variables)));
  }

  /** An empty field takes the character's dialect. */
  get #dialect() {
    const { formula, dialect } = this.#attributes;
    const usual = formula.trim() === '' ? this.#characters.current.dialect : 'radice';
    const known = radice.dialects().map(({ id }) => id);
    return attempt(() => parseChoice(dialect || usual, known, 'The dialect'));
  }

  /** What is wrong with the attributes, if anything. */
  get problem() {
    return this.#variables.problem ?? this.#dialect.problem;
  }

  /** @returns {Contents} */
  get contents() {
    const { formula } = this.#attributes;
    return { formula, dialect: this.#dialect.value ?? 'radice', variables: this.#variables.value ?? {} };
  }

  /** Who rolls. A roll shows its character's name only where there are several to tell apart. */
  get #roller() {
    const { all, current } = this.#characters;
    return { owner: current.id, character: all.length > 1 ? characterName(current) : '' };
  }

  /**
   * @param {string} name
   * @returns {Request}
   */
  forField(name) {
    const { formula, dialect, variables: given } = this.contents;
    const variables = { ...variablesOf(this.#characters.current), ...given };
    return { formula, dialect, variables, given, name, ...this.#roller };
  }

  /**
   * @param {SavedRoll} roll
   * @returns {Request}
   */
  forSaved(roll) {
    const { current } = this.#characters;
    return {
      formula: roll.formula,
      dialect: roll.dialect ?? current.dialect,
      variables: variablesOf(current),
      name: rollName(roll),
      ...this.#roller,
    };
  }

  /**
   * An earlier request, with the values that its variables have now. One that no longer has a value keeps its old one,
   * and queries keep their answers.
   * @param {Request} request
   * @returns {Request}
   */
  again(request) {
    const { formula, variables } = this.contents;
    const owner = this.#characters.all.find(({ id }) => id === request.owner);
    // The field's variables came with the formula that it holds. Where there are no characters, they are the page's sheet.
    const followsField = request.given && (request.formula === formula || this.#attributes.storage === null);
    const given = followsField ? variables : request.given;
    return { ...request, given, variables: { ...request.variables, ...(owner && variablesOf(owner)), ...given } };
  }

  /**
   * The attributes that make the field hold something else.
   * @param {Partial<Contents>} changes
   * @returns {Record<string, string>}
   */
  attributesFor(changes) {
    const { formula, dialect } = { ...this.contents, ...changes };
    const empty = formula.trim() === '';
    // A formula with no dialect is in Radice's notation, and an empty field with none is in the character's.
    const unsaid = dialect === (empty ? this.#characters.current.dialect : 'radice');
    const variables = changes.variables && { variables: formatVariables(changes.variables) };
    return { formula, dialect: unsaid ? '' : dialect, ...variables };
  }
}
