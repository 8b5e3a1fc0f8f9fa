// A source is what the rolls come from: one die, a handful of dice read in order, or a shuffled deck of cards.

import { radice } from '../../lib/api.js';
import { faceText } from './format.js';

/** @import { DieFacts, Face } from '../../lib/types.js' */

/**
 * A source, with the words and the cards that the page shows for it.
 * @typedef {object} ShownSource
 * @property {string} name Such as `d6`, `d4,d6,d8` or `cards`.
 * @property {'die' | 'handful' | 'cards'} kind
 * @property {DieFacts[]} dice Empty for cards.
 * @property {string[]} cards The text of each card, such as `Q♣`, in the order of their faces. Empty for dice.
 * @property {string} title What a sentence calls it, after "your".
 * @property {'roll' | 'card'} unit
 */

export const DECK_ADVICE =
  'Shuffle all 52 cards thoroughly, with at least a dozen riffles, and deal from the top. Shuffle all 52 again for each job and each fresh deck, and never because of the cards that came up.';

/**
 * @param {DieFacts} die
 * @returns {ShownSource}
 */
export const dieSource = (die) => ({
  name: die.name,
  kind: 'die',
  dice: [die],
  cards: [],
  title: die.name,
  unit: 'roll',
});

/**
 * @param {string} text
 * @returns {ShownSource}
 */
export function readSource(text) {
  const { name, kind, dice, cards } = radice.source(text);
  if (kind === 'die') return dieSource(dice[0]);
  const [title, unit] =
    kind === 'cards' ? /** @type {const} */ (['deck', 'card']) : /** @type {const} */ (['handful', 'roll']);
  return { name, kind, dice, cards: cards.map((card) => card.text), title, unit };
}

/**
 * The die that gives a roll. A deck has none.
 * @param {ShownSource} source
 * @param {number} place Of the roll, from 0.
 * @returns {DieFacts | undefined}
 */
export const dieAt = ({ dice }, place) => dice[place % dice.length];

/**
 * A roll as it is printed on its die or card.
 * @param {ShownSource} source
 * @param {Face} face
 * @param {number} place Of the roll, from 0.
 */
export function rollText(source, face, place) {
  const die = dieAt(source, place);
  return die ? faceText(die, face) : source.cards[Number(face) - 1];
}
