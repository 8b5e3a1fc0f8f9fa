/**
 * @param {string} text
 * @returns {ShownSource}
 */
export function readSource(text: string): ShownSource;
/**
 * A roll as it is printed on its die or card.
 * @param {ShownSource} source
 * @param {Face} face
 * @param {number} place Of the roll, from 0.
 */
export function rollText(source: ShownSource, face: Face, place: number): string;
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
export const DECK_ADVICE: "Shuffle all 52 cards thoroughly, with at least a dozen riffles, and deal from the top. Shuffle all 52 again for each job and each fresh deck, and never because of the cards that came up.";
export function dieSource(die: DieFacts): ShownSource;
export function dieAt({ dice }: ShownSource, place: number): DieFacts | undefined;
/**
 * A source, with the words and the cards that the page shows for it.
 */
export type ShownSource = {
    /**
     * Such as `d6`, `d4,d6,d8` or `cards`.
     */
    name: string;
    kind: "die" | "handful" | "cards";
    /**
     * Empty for cards.
     */
    dice: DieFacts[];
    /**
     * The text of each card, such as `Q♣`, in the order of their faces. Empty for dice.
     */
    cards: string[];
    /**
     * What a sentence calls it, after "your".
     */
    title: string;
    unit: "roll" | "card";
};
import type { Face } from '../../lib/types.js';
import type { DieFacts } from '../../lib/types.js';
