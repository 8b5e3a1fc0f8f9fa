/**
 * @param {string} name
 * @param {string} type
 * @param {...BlobPart} parts
 */
export function download(name: string, type: string, ...parts: BlobPart[]): void;
/**
 * The name carries the version of the columns. The byte-order mark makes Excel read UTF-8.
 * @param {string} subject
 * @param {Iterable<ReadonlyArray<string | number | bigint>>} rows
 */
export function downloadCsv(subject: string, rows: Iterable<ReadonlyArray<string | number | bigint>>, version?: number): Promise<void>;
/** @param {unknown} picture A template whose one element is an `<svg>`. */
export function svgElement(picture: unknown): Element;
/**
 * @param {string} subject
 * @param {unknown} picture As for `svgElement`. The file's version belongs in its `data-radice-version`.
 */
export function downloadSvg(subject: string, picture: unknown): void;
/**
 * A button that opens a text file. As after any other action, the element that holds it renders again.
 * @param {string} label
 * @param {(text: string, name: string) => unknown} onText
 * @param {(problem: Problem, bytes?: Uint8Array) => unknown} onProblem It gets the bytes if they could not be decoded.
 * @param {{ mostBytes?: number }} [options]
 */
export function fileButton(label: string, onText: (text: string, name: string) => unknown, onProblem: (problem: Problem, bytes?: Uint8Array) => unknown, { mostBytes }?: {
    mostBytes?: number;
}): import("lit-html").TemplateResult<1>;
import type { Problem } from './problem.js';
