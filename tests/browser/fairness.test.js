import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../web/lib/index.js';
import { doubleTap, openFile } from './support/accidents.js';
import {
  buttonOf,
  choose,
  downloaded,
  enterRolls,
  hasCount,
  hasFocus,
  press,
  pressAll,
  shows,
  useSite,
} from './support/chromium.js';

const site = useSite();
const radice = await load();

test('the fairness view gives no verdict on few rolls, and charts many against the band', async (t) => {
  const page = await site.open(t, '#/draw');
  const fairness = page.locator('radice-fairness');
  await enterRolls(fairness, '6 6 6');
  await shows(fairness.locator('[part=result]'), 'No verdict yet');
  await enterRolls(
    fairness,
    radice
      .roll('600d{1,2,3,4,5,6,6}', { seed: 'loaded' })
      .dice.map((die) => die.face)
      .join(' '),
  );
  await shows(fairness.locator('[part=result]'), 'Looks uneven: 6 comes up too often');
  await fairness.getByRole('slider').press('End');
  await shows(fairness.locator('.readout'), /^6 came up \d+ times: above the band of \d+ to \d+\.$/);
  await hasCount(fairness.locator('.band'), 1);
});

/** A d20 that showed 20 on 17 of 100 rolls. */
const LOADED_TALLY = Array.from({ length: 20 }, (_, index) => `${index + 1} ${index === 19 ? 17 : index < 7 ? 5 : 4}`);

test('a tally with one loaded face fails, names it, and looks unlike a pass', async (t) => {
  const page = await site.open(t, '#/draw');
  const fairness = page.locator('radice-fairness');
  const look = () =>
    fairness
      .locator('.stage')
      .evaluate((stage) => [getComputedStyle(stage).borderColor, stage.querySelector('path').getAttribute('d')]);
  const enterTally = async (lines) => {
    await openFile(fairness, lines.join('\n'));
    await fairness.getByRole('button', { name: /tally/i }).first().click();
  };
  await choose(fairness, 'Die to test', 'd20');
  await enterTally(LOADED_TALLY.map((line) => line.replace(/ .*/, ' 5')));
  await shows(fairness.locator('[part=result]'), 'No bias found');
  const passed = await look();
  await press(fairness, 'Undo');
  await enterTally(LOADED_TALLY);
  await shows(fairness.locator('[part=result]'), 'Looks uneven: 20 comes up too often');
  assert.ok((await look()).every((feature, index) => feature !== passed[index]));

  const saved = await downloaded(page, () => press(fairness, 'Save tally'));
  await press(fairness, 'Start again');
  await enterTally([saved.text]);
  await shows(fairness.locator('.figures'), /^Rolls 100 .*Furthest face 20 /);
});

test('the test’s rolls survive a reload and Start again, stay in view, and can be saved', async (t) => {
  const page = await site.open(t, '#/draw', { hasTouch: true, viewport: { width: 320, height: 568 } });
  const fairness = page.locator('radice-fairness');
  const rolls = fairness.getByRole('list', { name: 'Rolls' }).getByRole('listitem');
  await choose(fairness, 'Die to test', 'd20');
  await pressAll(fairness, ['3', '17']);
  await shows(fairness.locator('.count'), '2 rolls so far. The last was 17.');
  const [key, count] = [await buttonOf(fairness, '1').boundingBox(), await fairness.locator('.count').boundingBox()];
  assert.ok(count.y + count.height - key.y < 568 - 64, 'the keys and the count fit on one screen, above the tabs');
  await page.reload();
  await shows(rolls, ['3', '17']);
  await doubleTap(buttonOf(fairness, 'Start again'));
  await pressAll(fairness, ['5', 'Start again', '9', 'Undo', 'Undo']);
  await shows(rolls, ['3', '17', '5', '9']);

  for (const [die, text] of [
    ['coin', 'HTT'],
    ['dF', '- 0 +'],
    ['00-90', '00 90 10'],
    ['d100', '100 1 2'],
  ]) {
    await choose(fairness, 'Die to test', die);
    await enterRolls(fairness, text);
    await shows(fairness.locator('.count'), /^3 rolls/);
    const entered = await rolls.allInnerTexts();
    const saved = await downloaded(page, () => press(fairness, 'Save rolls'));
    assert.equal(saved.name, 'radice-rolls-v1.csv');
    await openFile(fairness, saved.text);
    await shows(rolls, [...entered, ...entered]);
  }
});

test('the test of a die is one tap from the top of Draw', async (t) => {
  const page = await site.open(t, '#/draw');
  await page.getByRole('link', { name: 'Is my die fair?' }).click();
  await hasFocus(page.getByRole('heading', { name: 'Is my die fair?' }));
});

test('a phone shows the verdict on one screen with the keys', async (t) => {
  const page = await site.open(t, '#/draw', { viewport: { width: 360, height: 640 } });
  const fairness = page.locator('radice-fairness');
  await enterRolls(fairness, '6'.repeat(40));
  const verdict = await fairness.getByText(/^Looks uneven/).boundingBox();
  assert.ok(verdict.y + verdict.height - (await buttonOf(fairness, '1').boundingBox()).y < 640 - 64);
});
