// The dice buttons of the Roll view, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addDie, formatSum, readSum, toggleEdge } from '../../web/elements/roller/builder.js';
import { plainRequest } from '../../web/elements/roller/request.js';
import { radice } from './support/radice.js';

const BUTTONS = {
  d6: (sum) => addDie(sum, 6),
  d8: (sum) => addDie(sum, 8),
  d20: (sum) => addDie(sum, 20),
  advantage: (sum) => toggleEdge(sum, 'kh'),
  disadvantage: (sum) => toggleEdge(sum, 'kl'),
  plus: (sum) => ({ ...sum, modifier: sum.modifier + 1 }),
};

const sumOf = (formula, more) => readSum({ ...plainRequest({ formula }), ...more });
const press = (formula, button, more) => formatSum(BUTTONS[button](sumOf(formula, more)), more?.dialect ?? 'radice');

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, place) =>
        orders(items.filter((_, other) => other !== place)).map((rest) => [item, ...rest]),
      );

test('the buttons build the same dice in every order', () => {
  for (const [buttons, meant] of [
    ['advantage d20', '2d20kh1'],
    ['disadvantage d20 d20 plus', '2d20kl1+1'],
    ['advantage d20 d6 d6 plus', '2d20kh1+2d6+1'],
    ['d6 d8 d6 plus', '2d6+1d8+1'],
  ]) {
    for (const order of orders(buttons.split(' '))) {
      const built = order.reduce((formula, button) => press(formula, button), '');
      assert.deepEqual(built.split('+').sort(), meant.split('+').sort(), order.join(' '));
    }
  }
});

test('the buttons keep what they do not edit', () => {
  for (const [formula, button, expected, more] of [
    ['d20 + @str + 2', 'advantage', '2d20kh1+@str+2'],
    ['d20 + @str', 'plus', '1d20+@str+1', { variables: { str: 3 } }],
    ['d20 + ?{Bonus|2}', 'plus', '1d20+?{Bonus|2}+1'],
    ['2d6[fire] + 3[rage] # burning', 'd6', '2d6[fire]+3[rage]+1d6 # burning'],
    ['4dF - 1', 'plus', '4dF'],
    ['1d6! - 1d6', 'd6', '1d6!-1d6+1d6'],
    ['4d6pl1', 'plus', '4d6pl1+1', { dialect: 'avrae' }],
  ]) {
    assert.equal(press(formula, button, more), expected);
  }
});

test('in every dialect, a formula that the buttons take means the same when they write it back', () => {
  const formulas = [
    '1d20+@{str}',
    '@{die} adv',
    '1d20+@str',
    '4d6k3',
    '4d6d1+2',
    'd%+1',
    '2d6r2+1',
    '1d20cs>19+5',
    '1d8x+1',
    '1d6e6',
    '1d20+5 slash',
    '1d20[a]+2',
    '7/2+1d4',
  ];
  let taken = 0;
  for (const dialect of ['radice', 'roll20', 'foundry', 'avrae']) {
    for (const formula of formulas) {
      const sum = sumOf(formula, { dialect, variables: { str: 3, die: 'd20' } });
      if (!sum) continue;
      taken += 1;
      const meaning = (text) => {
        const { formulas, comment } = radice.describe(text, { dialect, variables: { str: 7, die: 'd20' } });
        return [radice.odds(formulas[0]).probabilities, radice.odds(formulas[0]).outcomes, comment];
      };
      assert.deepEqual(meaning(formatSum(sum, dialect)), meaning(formula), `${formula} in ${dialect}`);
    }
  }
  assert.ok(taken >= 12, `only ${taken} were taken`);
});
