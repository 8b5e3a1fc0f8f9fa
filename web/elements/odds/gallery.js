import { html, nothing } from 'lit';
import { rendered, scrollAfterRender } from '../shared/after-render.js';
import { button, textField } from '../shared/controls.js';
import { Undo } from '../shared/undo.js';
import { COOKBOOK } from './cookbook.js';
import { PLAY } from './cookbook-play.js';
import { DEFAULT_FORMULA, joinFormulas, splitFormulas } from './formulas.js';

/** @import { Recipe } from './cookbook.js' */
/** @import { Documents } from './documents.js' */
/** @import { RadiceOdds } from './odds.js' */

/** @param {Recipe} recipe */
const formulaOf = ({ formulas }) => joinFormulas(formulas.map((text) => ({ text, dialect: 'radice' }))).formula;

const RECIPES = new Map(COOKBOOK.map((recipe) => [formulaOf(recipe), recipe]));

/** The questions from games: their list, and the words of the one that is open. */
export class Gallery {
  #host;
  #documents;
  #undo = new Undo();
  #search = '';

  /**
   * @param {RadiceOdds} host
   * @param {Documents} documents
   */
  constructor(host, documents) {
    this.#host = host;
    this.#documents = documents;
  }

  /** The question whose formulas are in the fields, for as long as they are unchanged. */
  get #recipe() {
    return RECIPES.get(this.#host.formula);
  }

  /** Formulas that no document holds, as in someone else's page or from a link, can be had back. */
  #offerUndo() {
    const host = this.#host;
    if (this.#documents.open || this.#recipe || [DEFAULT_FORMULA, ''].includes(host.formula.trim())) return;
    const [before, written] = [host.settings, splitFormulas(host)];
    this.#undo.push('The example replaced your formulas.', () => {
      // What was typed over the example is the user's work too.
      const edited =
        this.#recipe || this.#documents.open ? [] : splitFormulas(host).filter(({ text }) => text.trim() !== '');
      this.#documents.showUnsaved({ ...before, ...joinFormulas([...written, ...edited]) });
    });
  }

  /**
   * @param {Recipe} recipe
   * @param {boolean} wide
   */
  async #open(recipe, wide) {
    this.#offerUndo();
    this.#documents.showUnsaved({
      ...(PLAY.includes(recipe) && { show: 'strategy' }),
      ...recipe.choices,
      ...(this.#documents.enabled && { name: recipe.game }),
      formula: formulaOf(recipe),
    });
    const question = await rendered(this.#host, '.question');
    // The gallery has closed, and taken the focus with it.
    if (!wide && !question?.matches(':focus-within')) question?.focus({ preventScroll: true });
    question?.scrollIntoView({ block: wide ? 'nearest' : 'start' });
    // The gallery may have shrunk to make room for the formulas.
    if (wide) scrollAfterRender(this.#host, '.gallery [aria-current=true]');
  }

  /**
   * @param {boolean} wide
   * @param {() => unknown} onOpened
   */
  drawerView(wide, onOpened) {
    const open = (/** @type {Recipe} */ recipe) => {
      onOpened();
      this.#open(recipe, wide);
    };
    const recipeView = (/** @type {Recipe} */ recipe) =>
      html`<li><button type="button" class="item" part="button" aria-current=${recipe === this.#recipe} @click=${() => open(recipe)}>
        <span class="caption">${recipe.game}</span> <span>${recipe.question}</span></button></li>`;
    const words = this.#search.toLowerCase().split(' ');
    const found = COOKBOOK.filter(({ game, question }) =>
      words.every((word) => `${game} ${question}`.toLowerCase().includes(word)),
    );
    const seek = (/** @type {string} */ typed) => {
      this.#search = typed;
    };
    return html`<div class="drawer gallery">
      <div class="head">${textField(html`<span class="unseen">Find an example</span>`, this.#search, seek, { placeholder: 'Find a game or a question' })}</div>
      <ul class="plain" aria-label="Questions from games">${found.map(recipeView)}</ul>
      ${found.length === 0 ? html`<p class="hint" role="status">No example has those words.</p>` : nothing}
    </div>`;
  }

  undoView() {
    return this.#undo.view();
  }

  /** @param {boolean} wide */
  questionView(wide) {
    const recipe = this.#recipe;
    if (!recipe) return nothing;
    const place = COOKBOOK.indexOf(recipe) + COOKBOOK.length;
    const step = (/** @type {number} */ by) => () => this.#open(COOKBOOK[(place + by) % COOKBOOK.length], wide);
    return html`<div class="question" tabindex="-1">
      <div class="line"><p class="caption grow">${recipe.game}</p>
        ${button('‹', step(-1), { label: 'Previous example', repeats: true })}${button('›', step(1), { label: 'Next example', repeats: true })}</div>
      <p><b>${recipe.question}</b></p><p class="hint">${recipe.answer}</p>
    </div>`;
  }

  /** How the question's formula works. */
  howView() {
    const pieces = this.#recipe?.how
      .split('`')
      .map((piece, place) => (place % 2 ? html`<code>${piece}</code>` : piece));
    return pieces ? html`<p class="note" part="note">${pieces}</p>` : nothing;
  }
}
