// The coach: a formula with choices stops at each, and advises.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertControlsFit, doubleTap } from './support/accidents.js';
import {
  buttonOf,
  enterRolls,
  eventually,
  hasCount,
  hasFocus,
  press,
  pressAll,
  shows,
  useSite,
} from './support/chromium.js';
import { entries, group, openRoll, result, soFar, stage } from './support/roller.js';

const site = useSite();
const options = (page) => page.getByRole('list', { name: 'Options' }).getByRole('button');
const dice = (page) => group(page, 'Dice to hold').getByRole('button');
const rounds = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
const facesOf = (page) => dice(page).evaluateAll((all) => all.map((die) => die.ariaLabel));

test('with real dice, Yahtzee advises, takes the dice that are tapped, and says what the picks cost', async (t) => {
  const page = await openRoll(site, t, { hand: '' }, { viewport: { width: 360, height: 640 } });
  await pressAll(page, ['Yahtzee', 'Roll']);
  await enterRolls(page, '3 3 2 2 6');
  await shows(options(page).first(), 'Hold 3 2 25.72 best');
  assert.deepEqual(await facesOf(page), [
    'Die 1: 6',
    'Die 2: 3, best held',
    'Die 3: 3',
    'Die 4: 2, best held',
    'Die 5: 2',
  ]);
  await pressAll(page, ['Die 1: 6', 'Die 3: 3']);
  await assertControlsFit(page);
  await assertAccessible(page);
  await buttonOf(page, 'Hold 6 3: 25.44, 0.28 less').first().click();

  // A pick can be taken back, and a reload takes none back.
  await pressAll(page, ['Take back', 'Hold 6: 25.28, 0.43 less']);
  await shows(soFar(page), 'Hold 6');
  await page.reload();
  await enterRolls(page, '2 3 4 5');
  await options(page).first().click();
  await shows(result(page), '40 points, Large straight');
  await shows(stage(page), /Your picks cost 0.43 on average/);
  await shows(rounds(page, 'Throws and picks'), ['3 3 2 2 6 Hold 6 (best: Hold 3 2)', '2 3 4 5 Hold 6 5 4 3 2']);
  await hasCount(entries(page), 1);
});

test('Farkle refuses dice that do not score, and is played to the end by keyboard', async (t) => {
  const page = await openRoll(site, t, { hand: '' }, { viewport: { width: 1360, height: 800 } });
  await press(page, 'Farkle');
  await page.getByText('Throw your d6').waitFor();
  await page.keyboard.type('1 5 2 3 3 4\n');
  await hasFocus(group(page, 'Your choice'));
  await page.setViewportSize({ width: 360, height: 640 });
  const rows = () => dice(page).evaluateAll((all) => new Set(all.map((die) => die.offsetTop)).size);
  await eventually(rows, 1);
  for (const key of ['Tab', 'Space', 'Tab', 'Space']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'The rules don’t allow holding those', disabled: true }).waitFor();
  await page.keyboard.press('Space');
  await page
    .getByRole('button', { name: /^Keep 5: 341/ })
    .first()
    .press('Enter');
  await shows(options(page), ['Roll on 341.56 best', 'Bank 50 291.56 less']);
  await hasFocus(group(page, 'Your choice'));
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await shows(result(page), '50');
});

test('dice on screen are played the same way, and neither a reload nor a double tap skips a choice', async (t) => {
  const formula =
    'go(dice, left) = if(left = 0, dice, best(go(join(held, (3-count(held))d6), left-1) for held in subsets(dice))); go(3d6, 2)';
  const page = await openRoll(site, t, { formula }, { hasTouch: true });
  await press(page, 'Roll');
  await hasCount(dice(page), 3);
  const thrown = await facesOf(page);
  await page.reload();
  await hasCount(dice(page), 3);
  assert.deepEqual(await facesOf(page), thrown);
  await doubleTap(options(page).first());
  await page.getByText('left: 1').waitFor();
  await options(page).first().click();
  await shows(stage(page), /^#1 \d+ Every pick was the best/);
});

test('the coach shows the dice thrown since the last pick, and a pick that had no alternative', async (t) => {
  const formula = 'go(t) = if(t >= 9, t, best(t[Stop], go(t + 2d1)[Go on])); go(best((1d1 + 3)[Begin])) + 1d1';
  const page = await openRoll(site, t, { formula });
  await press(page, 'Roll');
  await shows(rounds(page, 'Just thrown'), ['Begin (the only option)', '1']);
  await options(page).first().click();
  await shows(rounds(page, 'Just thrown'), ['1 1']);
});
