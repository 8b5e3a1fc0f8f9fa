/** @import { DieFacts, Face } from './types.js' */
/**
 * A face as it is printed on its die.
 * @param {Pick<DieFacts, 'name'>} die
 * @param {Face} face
 */
export function faceText({ name }: Pick<DieFacts, "name">, face: Face): string;
export function faceCell(die: Pick<DieFacts, "name">, face: Face): string | Face;
import type { DieFacts } from './types.js';
import type { Face } from './types.js';
