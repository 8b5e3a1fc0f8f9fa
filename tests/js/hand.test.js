import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allSequences, assertUniform, radice, refusal, tally } from './support/radice.js';

/** The dice asked for, and then the total. */
function play(dice, formula, faces) {
  const hand = radice.hand({ dice });
  const steps = [hand.start(formula), ...faces.map((face) => hand.enter(face))];
  return steps.map((step) => (step.done ? `= ${step.value.total}` : step.next));
}

test('a die that is owned is asked for as it is, and the largest fills the pool', () => {
  assert.deepEqual(play([6, 20], '1d6+1d20', [3, 17]), [6, 20, '= 20']);
  assert.deepEqual(play([4, 12], '1d4+1d6', [2, 12]), [4, 12, '= 8']);
  assert.deepEqual(play([100], 'd%', ['00']), [100, '= 100']);
  assert.deepEqual(play(['0-9'], '2d10', [7, 0]), ['0-9', '0-9', '= 17']);
  assert.deepEqual(play(['dF'], '2dF', ['-', '-']), ['dF', 'dF', '= -2']);
  assert.deepEqual(play([6], '3d1+2', []), ['= 5']);
});

test('explosions, rerolls and computed counts ask for more as they arise', () => {
  assert.deepEqual(play([6], '1d6!', [6, 6, 2]), [6, 6, 6, '= 14']);
  assert.deepEqual(play([4, 6], '(1d4)d6r1', [2, 1, 3, 5]), [4, 6, 6, 6, '= 8']);
  assert.deepEqual(play([6], 'if(1d6 > 3, 1d20, 7)', [2]), [6, '= 7']);
});

test('the pool lasts from one formula to the next, and both rolls are exactly uniform', () => {
  const counts = new Map();
  for (const faces of allSequences(6, 4)) {
    const hand = radice.hand({ dice: [6] });
    const totals = ['1d20', '1d4'].map((formula) => {
      let step = hand.start(formula);
      while (!step.done && faces.length > 0) step = hand.enter(faces.shift());
      return step.value?.total;
    });
    if (totals.every(Boolean)) tally(counts, totals.join());
  }
  assertUniform(counts, 80);
  const hand = radice.hand({ dice: [20] });
  hand.start('1d4');
  hand.enter(20);
  assert.equal(hand.start('1d5').value.total, 5);
});

test('a wrong throw or formula changes nothing', () => {
  const hand = radice.hand({ dice: [6] });
  refusal('invalid', () => hand.enter(1));
  hand.start('1d20');
  hand.enter(6);
  for (const face of [7, '66', '', 1.5]) refusal('invalid', () => hand.enter(face));
  refusal('invalid', () => hand.start('2#1d20'));
  const { value, throws } = hand.enter(6);
  assert.deepEqual([value, throws], [radice.roll('1d20', { faces: [20] }), 2]);
});
