// The Roll view with "Use my dice".
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertControlsFit, doubleTap } from './support/accidents.js';
import { enterRolls, eventually, field, press, shows, useSite } from './support/chromium.js';
import { diceOf, formulaIs, MIRA, openRoll, pressAll, result, rollFormula, withCharacters } from './support/roller.js';

const site = useSite();
const open = (t, settings, options) => openRoll(site, t, { hand: '', ...settings }, options);
const soFar = (page) => page.locator('.so-far');
const thrown = (page) => page.locator('.showing:visible .throws');

test('a d20 is rolled with a d6, and the throws are listed beside the result', async (t) => {
  const page = await openRoll(site, t, { formula: '1d20+5' }, { viewport: { width: 320, height: 568 } });
  await page.getByRole('switch', { name: 'Use my dice' }).check();
  await pressAll(page, ['Roll', 6]);
  await shows(page.locator('.ask'), 'Throw your d6');
  await assertControlsFit(page);
  await assertAccessible(page);
  await enterRolls(page, '6');
  await shows(result(page), '25');
  await shows(thrown(page), 'You threw d6: 6, 6');
});

test('several throws are taken at once, all or none, across dice and across a list', async (t) => {
  const page = await open(t, { formula: '1d8, 1d20, 3d6', dice: '3d6, 1d8 2d20' });
  await press(page, 'Roll');
  await enterRolls(page, '5 17 9');
  await shows(page.getByRole('alert'), /^Throw 3 of these is for your d6, which can’t show 9/);
  await enterRolls(page, '5 17 1 2 3 4');
  await shows(page.getByRole('alert'), /needs only 5 more throws/);
  await shows(soFar(page), 'No throws yet.');
  await enterRolls(page, '5 17 123');
  await shows(result(page), ['5', '17', '6']);
  await shows(thrown(page), 'You threw d8: 5 · d20: 17 · d6: 1, 2, 3');
});

test('a throw can be taken back until a draw has used it, and a reload takes nothing back', async (t) => {
  const page = await open(t, { formula: '1d20' });
  await pressAll(page, ['Roll', 2, 'Take back']);
  await shows(soFar(page), 'No throws yet.');
  // Of the 36 ways for two d6 to fall, 16 are rejected. This is one.
  await pressAll(page, [1, 1]);
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await press(page, 'Take back');
    await shows(page.getByRole('alert'), /A draw has used that throw/);
    await shows(soFar(page), 'd6: 1, 1');
  }
  await pressAll(page, ['Cancel this roll', 'Undo']);
  await shows(soFar(page), 'd6: 1, 1');
});

test('the pool lasts through a reload, pays for one roll with no throw, and never pays twice', async (t) => {
  const page = await open(t, { formula: '1d2', dice: 'd4' });
  await pressAll(page, ['Roll', 3]);
  await shows(thrown(page), 'You threw d4: 3');
  await page.reload();
  await press(page, 'Roll');
  await shows(thrown(page), /^No throw was needed/);
  await page.reload();
  await press(page, 'Roll');
  await shows(page.locator('.ask'), 'Throw your d4');
});

test('whoever picks d10s reads a d100 as tens and ones, and a link keeps the reading that it had', async (t) => {
  const page = await open(t, { formula: 'd100', dice: 'd10' });
  await pressAll(page, ['Roll', 3, 7]);
  await shows(result(page), '27');
  await field(page, 'The dice that you own').fill('2d10');
  assert.equal(await page.getByRole('switch', { name: 'Read a d100 as tens and ones' }).isChecked(), true);
  await pressAll(page, ['Roll', 3, 7]);
  await shows(result(page), '37');
  await press(page, 'Roll');
  await enterRolls(page, '0 0');
  await shows(result(page), '100');

  await press(page, 'd100');
  await rollFormula(page, 'd%, d%');
  await pressAll(page, ['00', '0', '70']);
  await pressAll(page, ['Take back', '00', '7']);
  await shows(result(page), ['100', '7']);
});

test('typed throws go to the roll, never to the formula or to another key', async (t) => {
  const page = await open(t, { dice: 'd20' }, { viewport: { width: 1360, height: 800 } });
  await field(page, 'Formula').focus();
  await page.keyboard.type('1d20\n3\n');
  await shows(result(page), '3');
  await page.keyboard.type('7');
  await formulaIs(page, '1d20');
  await page.keyboard.type('\n15\n');
  await shows(result(page), '15');
  await page
    .getByRole('button', { name: /again$/ })
    .first()
    .click();
  await page.keyboard.type('4\n');
  await shows(result(page), '4');
});

test('a double tap records no throw, and begins no second roll', async (t) => {
  const page = await open(t, { formula: '1d20', dice: 'd20' }, { hasTouch: true, init: withCharacters(MIRA) });
  const button = (name) => page.getByRole('button', { name, exact: true });
  for (const name of ['Roll', 'Roll Second Wind', 'Roll Longsword']) {
    await doubleTap(button(name));
    await shows(soFar(page), 'No throws yet.');
    await press(page, 'Cancel this roll');
  }
  await press(page, 'Roll');
  await doubleTap(button('16'));
  await shows(result(page), '16');
  await shows(page.locator('.entries li > b'), ['16']);
});

test('Back from another view leaves a roll and its dice as they are', async (t) => {
  const page = await open(t, { formula: '3d6' });
  await page.getByRole('link', { name: 'Odds' }).click();
  await page.getByRole('link', { name: 'Roll', exact: true }).click();
  await press(page, 'd8');
  await rollFormula(page, '2d8');
  await press(page, '7');
  await page.goBack();
  await page.goBack();
  await shows(soFar(page), 'd8: 7');
  await press(page, '8');
  await shows(result(page), '15');
});

test('Roll20’s critical marks last through a roll by hand, a reload and Again', async (t) => {
  const settings = { v: 2, formula: '1d20cs>@{edge}+5', dialect: 'roll20', variables: '{"edge":19}', dice: 'd20' };
  const page = await open(t, settings);
  await pressAll(page, ['Roll', 19]);
  await eventually(() => diceOf(page), ['d20: 19, a critical success']);
  await page.reload();
  await page.getByRole('button', { name: /again$/ }).click();
  await page.reload();
  await press(page, '20');
  await eventually(() => diceOf(page), ['d20: 20, a critical success']);
  await shows(result(page), '25');
});
