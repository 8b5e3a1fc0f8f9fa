// A roll with choices, told in order: the dice of each throw, and the pick that followed it.

import { css, html, nothing } from 'lit';
import { counted, shortened, worthText } from '../shared/format.js';
import { diceView } from './dice-view.js';

/** @import { ChoicePick, Roll } from '../../lib/types.js' */
/** @typedef {Pick<Roll, 'dice' | 'terms' | 'choices'>} Played A roll, which may be unfinished. */
/** @typedef {{ dice: Roll['dice'], picks: ChoicePick[] }} Round Some dice, and the picks made before any more were thrown. */

const MOST_ROUNDS = 12;
const MOST_DICE = 20;
const MOST_PICKS = 6;

export const picksStyles = css`
  .rounds { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
  .rounds .thrown { font-size: 0.75em; }
  .rounds .picks { font-size: 0.8125em; line-height: 1.3; }
`;

/** @param {ChoicePick} pick */
const isForced = ({ options }) => options.length === 1;

/** @param {ChoicePick} made */
function pickText(made) {
  const { options, pick, ties } = made;
  const text = shortened(options[pick].text, 40);
  if (isForced(made)) return `${text} (the only option)`;
  return pick < ties ? text : `${text} (best: ${shortened(options[0].text, 40)})`;
}

/**
 * @param {Played} played
 * @returns {Round[]}
 */
function roundsOf({ dice, choices = [] }) {
  /** @type {Round[]} */
  const rounds = [];
  let shown = 0;
  for (const pick of choices) {
    if (rounds.length === 0 || pick.diceBefore > shown) {
      rounds.push({ dice: dice.slice(shown, pick.diceBefore), picks: [] });
    }
    rounds[rounds.length - 1].picks.push(pick);
    shown = pick.diceBefore;
  }
  return shown < dice.length ? [...rounds, { dice: dice.slice(shown), picks: [] }] : rounds;
}

/**
 * @param {ReadonlyArray<Round>} rounds
 * @param {Roll['terms']} terms
 * @param {string} label
 */
function roundsView(rounds, terms, label) {
  if (rounds.length === 0) return nothing;
  // Every round would have the same caption.
  const unnamed = terms.map((term) => ({ ...term, name: undefined }));
  const roundView = (/** @type {Round} */ { dice, picks }) => {
    const text = (picks.length > MOST_PICKS ? '… ' : '') + picks.slice(-MOST_PICKS).map(pickText).join(' · ');
    return html`<li>${diceView({ dice, terms: unnamed }, MOST_DICE, MOST_DICE)}${text ? html`<p class="picks">${text}</p>` : nothing}</li>`;
  };
  const earlier = rounds.length - MOST_ROUNDS;
  return html`${earlier > 0 ? html`<p class="hint">After ${counted(earlier, 'earlier throw')}:</p>` : nothing}
    <ol class="rounds plain" aria-label=${label}>${rounds.slice(-MOST_ROUNDS).map(roundView)}</ol>`;
}

/**
 * What has happened since the player last had a say: the dice, and any pick that had no alternative.
 * @param {Played} played A roll that is at a choice.
 * @param {boolean} withLatest False where the choice itself shows the dice of the latest throw.
 */
export function newsView(played, withLatest) {
  const rounds = roundsOf(played);
  const seen = rounds.map(({ picks }) => picks.every(isForced)).lastIndexOf(false);
  const news = rounds.slice(seen + 1).filter(({ picks }) => withLatest || picks.length > 0);
  return roundsView(news, played.terms, 'Just thrown');
}

/**
 * A finished roll's throws and picks, and what those cost against best play.
 * @param {Roll} roll
 */
export function picksView(roll) {
  const { choices = [], cost = 0, terms } = roll;
  const slip = choices.find(({ pick, ties }) => pick >= ties);
  const verdict = slip ? `Your picks cost ${worthText(cost, slip.options)} on average.` : 'Every pick was the best.';
  return html`${choices.every(isForced) ? nothing : html`<p class="hint"><b>${verdict}</b></p>`}
    ${roundsView(roundsOf(roll), terms, 'Throws and picks')}`;
}
