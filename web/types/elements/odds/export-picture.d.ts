/**
 * Saves the figures one under another.
 * @param {'svg' | 'png'} kind
 * @param {ReadonlyArray<string>} formulas
 * @param {ReadonlyArray<Figure>} figures
 * @param {ReadonlyArray<string>} remarks What the figures can't be read without, such as the values of variables.
 */
export function exportPicture(kind: "svg" | "png", formulas: ReadonlyArray<string>, figures: ReadonlyArray<Figure>, remarks: ReadonlyArray<string>): Promise<void>;
import type { Figure } from './figures.js';
