import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { everyRoll, Generator } from './support/model.js';
import { radice, refusal } from './support/radice.js';
import { add, ratio, toNumber } from './support/rational.js';

const RUNS = Number(process.env.RADICE_RUNS ?? 1500);

function checkFormula(formula, depth, seen) {
  try {
    radice.describe(formula.text);
  } catch (error) {
    assert.ok(['ambiguous', 'endless'].includes(error.code), `${formula.text}: ${error.message}`);
    return;
  }
  const rolls = everyRoll(formula, depth, 600);
  if (!rolls || rolls.some(({ total }) => total?.some((part) => part > 2n ** 40n || part < -(2n ** 40n)))) return;
  const failing = rolls.find((roll) => roll.refused);
  if (failing) {
    refusal(failing.refused, () => radice.roll(formula.text, { faces: failing.faces }), formula.text);
    refusal(null, () => radice.odds(formula.text, { depth }), formula.text);
    seen.refused++;
    return;
  }
  const chances = new Map();
  for (const { total, faces, chance } of rolls.filter((roll) => roll.total)) {
    const rolled = radice.roll(formula.text, { faces });
    assert.equal(rolled.total, toNumber(total), `${formula.text} with ${faces}`);
    chances.set(rolled.total, add(chances.get(rolled.total) ?? ratio(0), chance));
  }
  if (chances.size === 0) return;
  const odds = radice.odds(formula.text, { depth });
  const found = new Map(odds.outcomes.map((outcome, i) => [outcome, ratio(odds.weights[i], odds.denominator)]));
  assert.deepEqual(found, chances, `${formula.text} at depth ${depth}`);
  assert.equal(
    odds.weights.reduce((a, b) => a + b, odds.unresolved),
    odds.denominator,
  );
  const respelled = radice.odds(odds.formula, { depth });
  assert.deepEqual(
    [respelled.formula, respelled.outcomes, respelled.probabilities],
    [odds.formula, odds.outcomes, odds.probabilities],
  );
  seen.agreed++;
}

test('every sequence of faces, put through roll, gives the total of a plain model and adds up to odds exactly', () => {
  const seen = { agreed: 0, refused: 0 };
  const choices = fc.noBias(fc.infiniteStream(fc.nat(720_719)));
  fc.assert(
    fc.property(choices, fc.constantFrom(1, 1, 2, 2, 3, 0), (stream, depth) => {
      checkFormula(new Generator((count) => stream.next().value % count).formula(), depth, seen);
    }),
    { seed: 1, numRuns: RUNS, endOnFailure: true },
  );
  assert.ok(seen.agreed > RUNS / 4 && seen.refused > RUNS / 100, JSON.stringify(seen));
});
