// Where the two languages agree, so must the totals. docs/notation.md lists where they differ.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import fc from 'fast-check';
import { radice } from './support/radice.js';

const small = fc.integer({ min: 1, max: 4 });
const optional = (...choices) => fc.oneof(fc.constant(''), fc.constantFrom(...choices));
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((texts) => texts.join(''));

// rpg-dice-roller applies modifiers in a fixed order, and writes over a rerolled die. These are in that order.
const modifiers = fc.oneof(
  joined(optional('min2', 'max3'), optional('kh1', 'kl2', 'dl1', 'dh1')),
  joined(
    fc.constantFrom('!', '!!', '!p', '!>=4', '!!>3', 'r', 'ro', 'r<=2', 'ro<3', 'r=2'),
    optional('kh1', 'kl2', 'dl1'),
  ),
);
const dice = joined(small, fc.constantFrom('d4', 'd6', 'd10', 'd20', 'd%'));
const { formula } = fc.letrec((tie) => ({
  term: fc.oneof(
    joined(dice, modifiers),
    joined(dice, modifiers),
    joined('(', dice, fc.constantFrom('>=3', '<3', '=4', '>=3f<2', 'kh2>2'), ')'),
    joined('{', dice, ', ', dice, '}', optional('kh1', 'kl1')),
    joined(small),
  ),
  formula: fc.oneof(
    { maxDepth: 3 },
    tie('term'),
    joined(tie('formula'), fc.constantFrom('+', '-', '*'), tie('term')),
    joined(fc.constantFrom('floor(', 'ceil(', 'abs('), tie('formula'), fc.constantFrom('/2)', '/4)')),
    joined(fc.constantFrom('min(', 'max('), tie('formula'), ', ', tie('formula'), ')'),
  ),
}));

test('generated formulas agree with rpg-dice-roller on the same faces', (t) => {
  let faces;
  let randoms;
  t.mock.method(NumberGenerator.generator, 'integer', (least, most) => {
    faces.push(least + (randoms.next().value % (most - least + 1)));
    return faces.at(-1);
  });
  fc.assert(
    fc.property(formula, fc.noBias(fc.infiniteStream(fc.nat(299))), (text, stream) => {
      [faces, randoms] = [[], stream];
      const theirs = new DiceRoll(text).total;
      // It rounds its totals to two places.
      assert.equal(Number(radice.roll(text, { faces }).total.toFixed(2)) + 0, theirs + 0, `${text} with ${faces}`);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
