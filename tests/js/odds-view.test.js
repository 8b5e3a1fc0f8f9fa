// The parts of the Odds view that need no page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chanceAt, chanceText } from '../../web/elements/chart/chances.js';
import { readDocuments, writeDocuments } from '../../web/elements/odds/document-file.js';
import { asOdds } from '../../web/elements/odds/estimates.js';
import { joinFormulas, splitFormulas } from '../../web/elements/odds/formulas.js';
import { PROGRAM_REFERENCE } from '../../web/elements/odds/reference.js';
import { distinctParts } from '../../web/elements/odds/series.js';
import { isSought } from '../../web/elements/odds/situations.js';
import { fromPosted, toPosted } from '../../web/elements/worker/posted.js';
import { METHODS } from '../../web/lib/results.js';
import { radice } from './support/radice.js';

for (const formula of ['d300', 'n = 1..3; d(2*n)', '(d30, d{"a", "b"})', '2d6, d{"a", 1}, d6!']) {
  test(`the odds of ${formula} cross from a worker whole`, () => {
    const all = radice.oddsAll(formula);
    const crossed = structuredClone(all.map(toPosted)).map((data) => radice.restoreOdds(fromPosted(data)));
    assert.deepEqual(crossed, all);
  });
}

test('any formulas come back from the attributes that hold them, each with its dialect', () => {
  const texts = ['', ' ', 'd6', '\n', 'a = d6;\na', 'd6\n', '\nd6', '---', '\\\n --- \n\\', '---\u2060'];
  const fields = texts.flatMap((text) => ['radice', 'roll20', 'anydice'].map((dialect) => ({ text, dialect })));
  const lists = fields.flatMap((first) => [[first], ...fields.map((second) => [first, second])]);
  for (const list of lists) assert.deepEqual(splitFormulas(joinFormulas(list)), list);
  const textsOf = (formula, dialect) => splitFormulas({ formula, dialect }).map(({ text }) => text);
  assert.deepEqual(textsOf('a = d6;\r\na\r\n  ---\r\nd8', ''), ['a = d6;\na', 'd8']);
  assert.deepEqual(textsOf('d6\nd8', 'roll20'), ['d6', 'd8']);
  assert.deepEqual(textsOf('X: d6\noutput X', 'anydice'), ['X: d6\noutput X']);
});

test('each example of the reference for AnyDice runs', () => {
  for (const [program] of PROGRAM_REFERENCE.flatMap(({ entries }) => entries)) {
    assert.ok(radice.oddsAll(program, { dialect: 'anydice' })[0].results.length > 1, program);
  }
});

test('an estimate has the margin of each chance, and is never called impossible or certain', () => {
  const estimate = radice.estimate('2*d3', { rolls: 1000, seed: 'margins' });
  const odds = asOdds(estimate);
  const { margins, marginsAtLeast, marginsAtMost, unseenMargin: unseen } = estimate;
  const marginsAt = (mode) => [1, 2, 3, 6, 7].map((outcome) => chanceAt(odds, mode, outcome).margin);
  assert.deepEqual(marginsAt('exactly'), [unseen, margins[0], unseen, margins[2], unseen]);
  assert.deepEqual(marginsAt('at-least'), [...[0, 0, 1, 2].map((place) => marginsAtLeast[place]), unseen]);
  assert.deepEqual(marginsAt('at-most'), [unseen, ...[0, 0, 2, 2].map((place) => marginsAtMost[place])]);
  assert.equal(chanceText(chanceAt(odds, 'exactly', 7)), 'under 0.4%');
  assert.equal(chanceText(chanceAt(odds, 'at-least', 2)), 'over 99.6%');
  assert.equal(chanceText({ value: 0.13889, margin: 0.00214 }), '13.9% ± 0.3%');
  assert.equal(chanceText({ value: 0.13889, margin: 0.00014 }), '13.889% ± 0.014%');
});

test('a file of documents is read back, and a damaged one is refused whole', () => {
  const documents = [{ changed: 1e12, settings: { name: 'Ünïcode', formula: 'a = d6;\na\n---', table: '' } }];
  const text = writeDocuments(documents);
  assert.deepEqual(readDocuments(text, 'renamed.txt'), documents);
  assert.throws(() => readDocuments(text.slice(0, -9), 'a.json'), /damaged or cut short/);
  assert.throws(() => readDocuments(text.replace('"version": 1', '"version": 2'), 'a.json'), /newer Radice/);
  assert.throws(() => readDocuments(text.replace('"table": ""', '"table": 1'), 'a.json'), /Document 1 .* none was/);
  assert.throws(() => readDocuments('[]', 'a.json'), /not a file of documents/);
  assert.deepEqual(readDocuments('X: d6\r\noutput X\r\n', 'Pool.txt'), [
    { settings: { name: 'Pool', formula: 'X: d6\noutput X\n---' } },
  ]);
});

test('names on an axis lose only the first and last words that they all share', () => {
  assert.deepEqual(distinctParts(['Attack with 2 dice', 'Attack with 10 dice']), ['2', '10']);
  assert.deepEqual(distinctParts(['d6 plus 1', 'd8 plus 2']), ['d6 plus 1', 'd8 plus 2']);
  assert.deepEqual(distinctParts(['Long sword', 'Long sword, two hands']), ['sword', 'sword, two hands']);
  assert.deepEqual(distinctParts(['Long sword']), ['Long sword']);
});

test('a situation is found by a whole number, or by dice in any order', () => {
  const found = (held, searches) => searches.filter((typed) => isSought(held, typed));
  assert.deepEqual(found(1500, ['1500', '1,500', '150', ' 1500 ']), ['1500', '1,500', ' 1500 ']);
  assert.deepEqual(found([6, 5, 5, 1], ['1 5 5', '551', '5,6', '555', '2']), ['1 5 5', '551', '5,6']);
  assert.deepEqual(found([12, 2, 1], ['12', '21', '1 12']), ['12', '1 12']);
});

test('a chance is 0 just where no resolved roll has the result, however small it is', () => {
  const asked = [
    [radice.odds('2 * 1d2!', { depth: 1 }), [1, 2, 3, 4, 6, 8, 10, 'six']],
    [radice.odds('1100d2 + 1d2!', { depth: 1 }), [1100, 1101, 2203, 2204]],
    [radice.odds('if((1d2!) > 2, "high", "low")', { depth: 1 }), ['high', 'low', 'none', 1]],
  ];
  for (const [odds, results] of asked) {
    for (const result of results) {
      const ordered = odds.numeric && typeof result === 'number';
      for (const [mode, method] of Object.entries(ordered ? METHODS : { exactly: 'exactly' })) {
        const weighs = odds.fraction(method, result).numerator > 0n;
        assert.equal(chanceAt(odds, mode, result).value > 0, weighs, `${odds.formula} ${mode} ${result}`);
      }
    }
  }
});
