// The formula that the attack form makes, against the rule written plainly.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attackFormula, attackParts } from '../../web/elements/roller/attack.js';
import { plainRequest } from '../../web/elements/roller/request.js';
import { radice } from './support/radice.js';

const variables = { str: 3, sneak: '1d4' };
function formulaOf(fields) {
  const attack = { hit: '', dice: '', bonus: '', critical: '20', armour: '', ...fields };
  return attackFormula(attackParts({ ...plainRequest({ formula: '' }), variables }, attack), attack.critical);
}

test('an attack has the odds of its rule, counted over every way that its dice can fall', () => {
  const formula = formulaOf({ hit: '@str - 1', dice: '1d4', bonus: '-2', critical: '19', armour: '12' });
  const counts = new Map();
  for (let fall = 0; fall < 20 * 4 * 4; fall += 1) {
    const [natural, first, second] = [(fall >> 4) + 1, ((fall >> 2) & 3) + 1, (fall & 3) + 1];
    const [damage, outcome] =
      natural >= 19 ? [first + second - 2, 'critical hit'] : natural + 2 >= 12 ? [first - 2, 'hit'] : [0, 'miss'];
    const key = JSON.stringify([natural + 2, Math.max(damage, 0), outcome]);
    counts.set(key, (counts.get(key) ?? 0n) + 1n);
  }
  const odds = radice.odds(formula, { variables });
  assert.equal(odds.results.length, counts.size);
  for (const [key, count] of counts) {
    const { numerator, denominator } = odds.fraction('exactly', JSON.parse(key));
    assert.equal(numerator * 320n, denominator * count, key);
  }
  assert.deepEqual(radice.describe(formula, { variables }).notes, []);
});

test('a critical doubles the dice and nothing else, however the fields are filled in', () => {
  for (const [fields, faces, expected] of [
    [{ hit: '+5', dice: '1d8', bonus: '+3' }, [20, 1, 2], [25, 6]],
    [{ hit: '1d20+5', dice: '1d8+3' }, [20, 1, 2], [25, 6]],
    [{ hit: '2d20kh1 + 1d4', dice: 'd8 + @sneak', bonus: '@str' }, [3, 20, 2, 1, 2, 3, 4], [22, 13]],
    [{ hit: '-1', dice: '2d6min3[slashing]', bonus: '1d4' }, [20, 1, 2, 5, 6, 4], [19, 21]],
    [{ bonus: '4' }, [20], [20, 4]],
  ]) {
    const { result } = radice.roll(formulaOf(fields), { variables, faces });
    assert.deepEqual(result, [...expected, 'critical hit'], JSON.stringify(fields));
  }
});

test('a field that can’t be used is named', () => {
  for (const [fields, message] of [
    [{ dice: '1d8 + @str' }, /“@str” has no dice/],
    [{ dice: '1d8 + @unknown' }, /“@unknown” has no dice/],
    [{ dice: '1d8 slashing' }, /^Damage dice: leave out “slashing”/],
    [{ dice: '1d8, 1d6' }, /^Damage dice must be a sum/],
    [{ dice: '1d8', hit: '5 +' }, /^Bonus to hit: /],
    [{ hit: '5' }, /^Enter the damage dice/],
  ]) {
    assert.throws(() => formulaOf(fields), { message });
  }
});
