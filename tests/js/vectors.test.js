// Inputs with answers that were computed apart from Radice. tests/cpp/vectors_test.cpp runs the tables natively.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { codes, gcd, near, radice, refusal, secrets } from './support/radice.js';

const read = (name) => readFileSync(new URL(`../vectors/${name}`, import.meta.url), 'utf8');
const unescaped = (cell) => cell.replace(/\\u(.{4})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

function rowsOf(name) {
  const rows = read(name).split('\n').slice(1, -1);
  assert.ok(rows.length > 50);
  return rows.map((row) => row.split('\t').map(unescaped));
}

test('the conversion vectors', () => {
  for (const [from, to, method, rolls, want] of rowsOf('convert.tsv')) {
    const convert = () => radice.convert({ from, to, method, rolls }).results.join(' ');
    if (/^[a-z]/.test(want)) refusal(want, convert, rolls);
    else assert.equal(convert(), want);
  }
});

test('the notation vectors', () => {
  for (const [formula, listed, want, note] of rowsOf('roll.tsv')) {
    const roll = () => radice.roll(formula, { faces: listed.split(' ').filter(Boolean).map(Number) });
    if (/^[a-z]/.test(want)) refusal(want, roll, formula);
    else assert.equal(roll().total, Number(want), formula);
    if (note) assert.ok(codes(roll()).includes(note), formula);
  }
});

/** Checks the fields that `want` has. */
function match(got, want, tolerance) {
  if (typeof want === 'number' && !Number.isInteger(want)) return near(got, want, tolerance);
  if (typeof want === 'number') return near(got, want, Number.isInteger(got) ? 0 : tolerance);
  if (want === null || typeof want !== 'object') return assert.equal(got, want);
  if (Array.isArray(want)) assert.equal(got.length, want.length);
  for (const [key, value] of Object.entries(want)) match(got[key], value, tolerance);
}

/** The weights in lowest terms, and for a long table their hash. */
function withRatio(odds) {
  const unit = odds.weights.reduce(gcd);
  const ratio = odds.weights.map((weight) => weight / unit);
  const lines = ratio.map((weight, i) => `${odds.outcomes[i]} ${weight}\n`);
  return { ...odds, ratio, digest: createHash('sha256').update(lines.join('')).digest('hex') };
}

test('the vectors of the other calls', () => {
  const cases = JSON.parse(read('calls.json'), (_, value) =>
    typeof value === 'string' && /^-?\d+n$/.test(value) ? BigInt(value.slice(0, -1)) : value,
  );
  assert.ok(cases.length > 100);
  for (const { call, args, expect = {}, error, notes = [], steps = [], tolerance = 1e-9 } of cases) {
    const run = () => ({ ...radice, ...secrets })[call](...args);
    if (error) {
      refusal(error, run, call);
      continue;
    }
    const answer = run();
    match(call === 'odds' ? withRatio(answer) : answer, expect, tolerance);
    for (const note of notes) assert.ok(codes(answer).includes(note));
    for (const [method, given, ...want] of steps) {
      const got = answer[method](...given);
      if (want.length > 0) match(got, want[0], tolerance);
    }
  }
});
