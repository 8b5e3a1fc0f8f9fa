// The Roll view with "Use my dice".
import { test } from 'node:test';
import { assertAccessible, assertControlsFit, doubleTap } from './support/accidents.js';
import {
  buttonOf,
  enterRolls,
  eventually,
  field,
  hasCount,
  hasValue,
  openTab,
  press,
  pressAll,
  shows,
  useSite,
} from './support/chromium.js';
import {
  again,
  diceOf,
  formulaIs,
  MIRA,
  openRoll,
  pastResults,
  result,
  rollFormula,
  soFar,
  stage,
  useMyDice,
  withCharacters,
} from './support/roller.js';

const site = useSite();
const open = (t, settings, options) => openRoll(site, t, { hand: '', ...settings }, options);
const thrown = (page) => stage(page).getByText(/^You threw|^No throw was needed. The/);
const asked = (page) => page.getByText(/^Throw your /);

test('a d20 is rolled with a d6, and the throws are listed beside the result', async (t) => {
  const page = await openRoll(site, t, { formula: '1d20+5' }, { viewport: { width: 320, height: 568 } });
  await useMyDice(page).check();
  await pressAll(page, ['Roll', 6]);
  await shows(asked(page), 'Throw your d6');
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
  await shows(asked(page), 'Throw your d4');
});

test('whoever picks d10s reads a d100 as tens and ones, and a link keeps the reading that it had', async (t) => {
  const page = await open(t, { formula: 'd100', dice: 'd10' });
  await pressAll(page, ['Roll', 3, 7]);
  await shows(result(page), '27');
  await field(page, 'The dice that you own').fill('2d10');
  await page.getByRole('switch', { name: 'Read a d100 as tens and ones', checked: true }).waitFor();
  await pressAll(page, ['Roll', 30, 7]);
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
  await again(page);
  await asked(page).waitFor();
  await page.keyboard.type('4\n');
  await shows(result(page), '4');
});

test('a double tap records no throw, and begins no second roll', async (t) => {
  const page = await open(t, { formula: '1d20', dice: 'd20' }, { hasTouch: true, init: withCharacters(MIRA) });
  for (const name of ['Roll', 'Roll Second Wind', 'Roll Longsword']) {
    await doubleTap(buttonOf(page, name));
    await shows(soFar(page), 'No throws yet.');
    await press(page, 'Cancel this roll');
  }
  await press(page, 'Roll');
  await doubleTap(buttonOf(page, '16'));
  await shows(result(page), '16');
  await shows(pastResults(page), ['16']);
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
  await again(page);
  await page.reload();
  await press(page, '20');
  await eventually(() => diceOf(page), ['d20: 20, a critical success']);
  await shows(result(page), '25');
});

test('the tens of a d100 are read from a tens die or a d10, and a 10 that could be either is asked about', async (t) => {
  const page = await open(t, { formula: 'd100', dice: 'd10', percentile: 'digits' });
  for (const [typed, answer, total] of [
    ['30 7', undefined, '37'],
    ['4 8', undefined, '48'],
    ['59', undefined, '59'],
    ['00 0', undefined, '100'],
    ['10 3', 'A d10: it is no tens', '3'],
    ['10 3', 'A tens die: it is ten', '13'],
    ['10 4', undefined, '14'],
  ]) {
    await press(page, 'Roll');
    await enterRolls(page, typed);
    if (answer) await press(page, answer);
    await shows(result(page), total);
  }
  await hasValue(field(page, 'The dice that you own'), 'd10 00-90');
});

test('the last throw can be corrected until the next roll, unless the pool drew on it', async (t) => {
  const page = await open(t, { formula: '1d20+2d6', dice: 'd6 d20' });
  const correct = buttonOf(page, 'Correct last throw');
  await pressAll(page, ['Roll', 17, 2, 3]);
  await shows(result(page), '22');
  await correct.click();
  await shows(soFar(page), 'd20: 17 · d6: 2');
  await press(page, '5');
  await shows(stage(page), /#1 24 /);
  await shows(pastResults(page), ['24']);

  await rollFormula(page, '1d4');
  await press(page, '20');
  await shows(stage(page), /^#2 \d /);
  await hasCount(correct, 0);
});

test('"Use my dice" and the dice owned last through "Roll it" and into a new tab', async (t) => {
  const page = await openRoll(site, t);
  await useMyDice(page).check();
  await press(page, 'd20');
  await page.evaluate(() => location.assign('#/odds?v=1&formula=1d20%2B1'));
  await page.getByRole('link', { name: 'Roll it' }).click();
  await pressAll(page, ['Roll', 7]);
  await shows(result(page), '8');

  const other = await openTab(page, '#/roll?v=1&formula=1d20');
  await page.close();
  await hasValue(field(other, 'The dice that you own'), 'd6 d20');
  await useMyDice(other).uncheck();
  const third = await openTab(other, '#/roll');
  await third.getByRole('switch', { name: 'Use my dice', checked: false }).check();
  await hasValue(field(third, 'The dice that you own'), 'd6 d20');
});

test('a symbol die is entered by what it shows', async (t) => {
  const formula = 'blue = 2d{(0,0), (1,0):2, (2,-1)}; (hits, boons_vs_banes) = blue; (hits, boons_vs_banes)';
  const page = await open(t, { formula, dice: 'd4' });
  await press(page, 'Roll');
  await shows(asked(page), 'Throw your d4 for blue');
  await pressAll(page, ['4 2 hits, bane', '2 hit']);
  await shows(result(page), '3 hits, 1 bane');
});
