// The coach: at each choice of a formula, it shows what each option is worth, and lets the player take any.

import { css, html, nothing } from 'lit';
import { focusAfterRender } from '../shared/after-render.js';
import { button } from '../shared/controls.js';
import { counted, shortened, worthText } from '../shared/format.js';
import { newsView } from './picks-view.js';
import { nameText, valueText } from './result-text.js';
import { shapeView } from './shapes.js';

/** @import { OfferedChoice, Result } from '../../lib/types.js' */
/** @import { Replay } from './hand-job.js' */

/** So many of the best options are listed at first. */
const FIRST_OPTIONS = 4;
const MOST_OPTIONS = 100;
const MOST_DICE = 40;

export const coachStyles = css`
  .coach { outline: none; }
  .holding { display: flex; flex-wrap: wrap; justify-content: center; gap: 2px; }
  .coach .stage { padding-inline: 4px; }
  .holding button { position: relative; padding: 0; border-width: 2px; border-color: transparent; background: none; font-size: 0.8125em; }
  .holding button[aria-pressed='true'] { border-color: var(--_accent); background: var(--_accent); }
  .holding .badge { top: 0; right: 0; }
  .heads-options { margin-top: 6px; }
  .options { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
  button.option { display: flex; flex-wrap: wrap; gap: 0 12px; align-items: center; justify-content: space-between; width: 100%; min-height: 48px; padding: 2px 14px; text-align: left; }
  .option .worth { margin-left: auto; line-height: 1.2; text-align: right; }
  .option small { display: block; font-size: 0.75em; font-weight: 400; }
`;

/**
 * The button that takes an option. It reads "Hold 3 3: 25.72, best", or "Hold 2: 25.28, 0.44 less".
 * @param {OfferedChoice} choice
 * @param {number} place
 * @param {(place: number) => void} onPick
 * @param {string} [kind]
 */
function optionButton(choice, place, onPick, kind = '') {
  const { options, ties, aim } = choice;
  const { mean } = options[place];
  const text = shortened(options[place].text, 60);
  const worth = worthText(mean, options);
  const gap = `${worthText(Math.abs(mean - options[0].mean), options)} ${aim === 'least' ? 'more' : 'less'}`;
  const verdict = place < ties ? 'best' : gap;
  const content = html`<span>${text}</span> <span class="worth">${worth} <small>${verdict}</small></span>`;
  return button(content, () => onPick(place), { kind: `option ${kind}`, label: `${text}: ${worth}, ${verdict}` });
}

/** @param {OfferedChoice} choice */
export function adviceText({ options, aim, from }) {
  const dice = from ? `The dice show ${valueText(from)}. ` : '';
  return `${dice}${aim === 'least' ? 'Least' : 'Best'}: ${options[0].text}, worth ${worthText(options[0].mean, options)} on average.`;
}

/**
 * The places in a pool of some of its entries. Of equal entries, the first are taken.
 * @param {ReadonlyArray<Result>} pool
 * @param {ReadonlyArray<Result>} entries
 */
function placesOf(pool, entries) {
  /** @type {Set<number>} */
  const places = new Set();
  for (const entry of entries) {
    places.add(pool.findIndex((each, place) => !places.has(place) && String(each) === String(entry)));
  }
  return places;
}

export class Coach {
  #host;
  /** @type {Replay | undefined} The roll that the tapped dice and the length of the list belong to. */
  #replay;
  /** @type {Set<number>} The places of the tapped dice. */
  #held = new Set();
  #listed = FIRST_OPTIONS;

  /** @param {import('lit').LitElement} host */
  constructor(host) {
    this.#host = host;
  }

  focus() {
    focusAfterRender(this.#host, '.coach');
  }

  /**
   * @param {OfferedChoice} choice
   * @param {ReadonlyArray<Result>} pool
   */
  #diceView({ options }, pool) {
    const advised = placesOf(pool, options[0].held ?? []);
    const dieView = (/** @type {Result} */ entry, /** @type {number} */ place) => {
      const text = shortened(valueText(entry), 30);
      const face =
        typeof entry === 'number'
          ? html`<span class="die">${shapeView(6, text)}</span>`
          : html`<span class="die worded">${text}</span>`;
      const flip = () => this.#held.delete(place) || this.#held.add(place);
      return button(html`${face}${advised.has(place) ? html`<span class="badge">★</span>` : nothing}`, flip, {
        kind: '',
        label: `Die ${place + 1}: ${text}${advised.has(place) ? ', best held' : ''}`,
        pressed: this.#held.has(place),
      });
    };
    return html`<div class="holding" role="group" aria-label="Dice to hold">${pool.map(dieView)}</div>
      <p class="hint">Tap the dice to hold.${advised.size > 0 ? ' ★ marks the best.' : ''}</p>`;
  }

  /**
   * The button that takes the option which holds just the tapped dice.
   * @param {OfferedChoice} choice
   * @param {ReadonlyArray<Result>} pool
   * @param {(place: number) => void} onPick
   */
  #holdView(choice, pool, onPick) {
    const tapped = JSON.stringify(pool.filter((_, place) => this.#held.has(place)));
    const place = choice.options.findIndex(({ held }) => JSON.stringify(held) === tapped);
    // Holding nothing is seldom meant, so its button does not invite a press.
    if (place >= 0) return optionButton(choice, place, onPick, this.#held.size > 0 ? 'primary' : 'quiet');
    const reason = this.#held.size === 0 ? 'No dice tapped yet' : 'The rules don’t allow holding those';
    return button(reason, () => {}, { kind: 'option quiet', disabled: true });
  }

  /**
   * @param {Replay} replay It must be at a choice.
   * @param {string} name
   * @param {(place: number) => void} onPick
   */
  view(replay, name, onPick) {
    const choice = /** @type {OfferedChoice} */ (replay.choice);
    if (replay !== this.#replay) {
      this.#replay = replay;
      this.#held = new Set();
      this.#listed = FIRST_OPTIONS;
    }
    const { options, names, from } = choice;
    const pool = from && from.length <= MOST_DICE ? from : undefined;
    const pick = (/** @type {number} */ place) => {
      onPick(place);
      this.focus();
    };
    const facts = Object.entries(names).filter(([, value]) => JSON.stringify(value) !== JSON.stringify(pool));
    const listed = options
      .slice(0, this.#listed)
      .map((_, place) => html`<li>${optionButton(choice, place, pick)}</li>`);
    const { soFar } = replay.hand;
    const unlisted = Math.min(options.length, MOST_OPTIONS) - this.#listed;
    const listAll = () => {
      this.#listed = MOST_OPTIONS;
    };
    return html`<div class="coach stack tight" tabindex="-1" role="group" aria-label="Your choice">
      <div class="stage">
        <p class="ask">${shortened(name || 'Your choice', 60)}</p>
        ${soFar ? newsView(soFar, !pool) : nothing}
        <ul class="facts plain">${facts.map(([key, value]) => html`<li>${nameText(key)}: <b>${shortened(valueText(value), 60)}</b></li>`)}</ul>
        ${pool ? this.#diceView(choice, pool) : nothing}
      </div>
      ${pool ? this.#holdView(choice, pool, pick) : nothing}
      <p class="caption heads-options">What each is worth on average, ${choice.aim === 'least' ? 'least' : 'best'} first</p>
      <ol class="options plain" aria-label="Options">${listed}</ol>
      ${unlisted > 0 ? html`<div class="row">${button(`Show ${counted(unlisted, 'more option')}`, listAll)}</div>` : nothing}
    </div>`;
  }
}
