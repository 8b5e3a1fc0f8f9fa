/**
 * @param {unknown} formula
 * @returns {Compiled} Its slot is good until the next call of this.
 */
export function compile(formula: unknown): Compiled;
/**
 * @param {Facts} facts
 * @param {RollReply} reply
 * @returns {Roll}
 */
export function unpackRoll(facts: Facts, { numbers, text: line, labels }: RollReply): Roll;
/**
 * What a text means, without rolling it. It takes repeats and lists too.
 * @param {string} formula
 * @returns {Description}
 */
export function describe(formula: string): Description;
export function packFormula(formula: unknown): string;
export function eachRoll(script: Compiled): Facts[];
export type Facts = {
    formula: string;
    reading: string;
    comment: string;
    repeats: number;
    terms: Term[];
    notes: Note[];
};
export type Compiled = {
    slot: number;
    formulas: Facts[];
    reading: string;
};
/**
 * See cpp/bindings/roll_reply.hpp.
 */
export type RollReply = {
    numbers: Float64Array;
    text: string;
    labels?: Roll["labels"];
};
import type { Roll } from './types.js';
import type { Description } from './types.js';
import type { Term } from './types.js';
import type { Note } from './types.js';
