// Formulas that the engine has read. It keeps the last few, so that rolling one again costs no parsing.
/** @import { Description, Note, Roll, Term } from './types.js' */
import { text } from './check.js';
import { call } from './engine.js';

const LONGEST_FORMULA = 50_000;
/** As many as cpp/bindings/rolling.cpp has. */
const SLOTS = 16;

/**
 * @typedef {{ formula: string, reading: string, comment: string, repeats: number, terms: Term[], notes: Note[] }} Facts
 * @typedef {{ slot: number, formulas: Facts[], reading: string }} Compiled
 * @typedef {{ numbers: Float64Array, text: string, labels?: Roll['labels'] }} RollReply See cpp/bindings/roll_reply.hpp.
 */

/** @type {Map<unknown, Compiled>} Oldest first. */
const compiled = new Map();

/** @param {unknown} formula */
export const packFormula = (formula) => text(formula, 'formula', LONGEST_FORMULA);

/**
 * @param {unknown} formula
 * @returns {Compiled} Its slot is good until the next call of this.
 */
export function compile(formula) {
  const known = compiled.get(formula);
  if (known) return known;
  const oldest = compiled.size < SLOTS ? undefined : compiled.entries().next().value;
  const slot = oldest ? oldest[1].slot : compiled.size;
  const fresh = { slot, ...call('compile', slot, packFormula(formula)) };
  if (oldest) compiled.delete(oldest[0]);
  compiled.set(formula, fresh);
  return fresh;
}

/**
 * The formula of each roll that a text asks for.
 * @param {Compiled} script
 * @returns {Facts[]}
 */
export const eachRoll = (script) => script.formulas.flatMap((facts) => Array(facts.repeats).fill(facts));

/**
 * @param {Facts} facts
 * @param {RollReply} reply
 * @returns {Roll}
 */
export function unpackRoll(facts, { numbers, text: line, labels = [] }) {
  const dice = [];
  for (let at = 3; at < numbers[0]; at += 5) {
    const flags = numbers[at + 4];
    dice.push({
      sides: numbers[at],
      face: numbers[at + 1],
      value: numbers[at + 2],
      kept: (flags & 0b1011) === 0,
      term: numbers[at + 3],
      dropped: (flags & 1) !== 0,
      rerolled: (flags & 2) !== 0,
      exploded: (flags & 4) !== 0,
      compounded: (flags & 8) !== 0,
      counted: (flags >> 4) - 1,
    });
  }
  return {
    total: numbers[2],
    dice,
    terms: facts.terms.map((term) => ({ text: term.text, kind: term.kind, start: term.start, end: term.end })),
    labels,
    formula: facts.formula,
    text: line,
    reading: facts.reading,
    comment: facts.comment,
    notes: facts.notes.map((note) => ({ ...note })),
  };
}

/**
 * What a text means, without rolling it. It takes repeats and lists too.
 * @param {string} formula
 * @returns {Description}
 */
export function describe(formula) {
  const script = compile(formula);
  const notes = new Map(script.formulas.flatMap((facts) => facts.notes).map((note) => [note.message, { ...note }]));
  return {
    formulas: eachRoll(script).map((facts) => facts.formula),
    reading: script.reading,
    comment: script.formulas
      .map((facts) => facts.comment)
      .filter(Boolean)
      .join(', '),
    notes: [...notes.values()],
  };
}
