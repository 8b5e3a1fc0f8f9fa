import assert from 'node:assert/strict';
import { load, RadiceError } from '../../../web/lib/index.js';
import { load as loadSecrets } from '../../../web/lib/secrets.js';

export const radice = await load();
export const secrets = await loadSecrets();

/** The error of a call that must fail with this code. */
export function refusal(code, call, what = String(call)) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof RadiceError, `${what} threw ${error?.stack ?? error}`);
    if (code) assert.equal(error.code, code, `${what}: ${error.message}`);
    return error;
  }
  assert.fail(`${what} gave an answer`);
}

export const codes = (answer) => answer.notes.map((note) => note.code);
export const range = (count, first = 0) => Array.from({ length: count }, (_, i) => first + i);
export const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));
export const seededRolls = (sides, count, seed = '') => Array.from(radice.sample(`d${sides}`, count, { seed }));

export function near(got, want, tolerance = 1e-12) {
  assert.ok(Math.abs(got - want) <= tolerance * Math.abs(want), `${got} is not ${want}`);
}

/** Every sequence of so many rolls. */
export function allSequences(sides, length) {
  return length === 0
    ? [[]]
    : allSequences(sides, length - 1).flatMap((start) => range(sides, 1).map((face) => [...start, face]));
}

/** Adds to the count for a key. */
export const tally = (counts, key, weight = 1) => counts.set(key, (counts.get(key) ?? 0) + weight);

export function assertUniform(counts, outcomes) {
  assert.equal(counts.size, outcomes);
  assert.equal(new Set(counts.values()).size, 1, `uneven counts: ${[...counts.values()]}`);
}
