/** @import { DieFacts, Face } from './types.js' */

/**
 * A face as it is printed on its die.
 * @param {Pick<DieFacts, 'name'>} die
 * @param {Face} face
 */
export function faceText({ name }, face) {
  if (name === 'coin') return Number(face) === 1 ? 'Heads' : 'Tails';
  if (name === 'dF') return ['−', '0', '+'][Number(face) + 1];
  return name === '00-90' ? String(face).padStart(2, '0') : String(face);
}

/**
 * A face for a spreadsheet, which reads −1 as a number, but not the sign that a Fate die shows for it.
 * @param {Pick<DieFacts, 'name'>} die
 * @param {Face} face
 */
export const faceCell = (die, face) => (die.name === 'coin' ? faceText(die, face) : face);
