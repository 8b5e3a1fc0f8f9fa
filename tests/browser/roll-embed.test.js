// <radice-roller> and <radice-roll> in someone else's page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertControlsFit, greenish } from './support/accidents.js';
import { eventually, field, heard, listen, press, pressAll, shows, useSite } from './support/chromium.js';
import { formulaIs, group, result, useMyDice } from './support/roller.js';

const site = useSite();

test('roll() of the roller resolves with the rolls, after any throws, or with nothing', async (t) => {
  const page = await site.openHost(t, '<radice-roller formula="2d1+@str"></radice-roller>', { init: listen });
  const roller = page.locator('radice-roller');
  const totals = (formula) =>
    roller.evaluate(async (element, given) => (await element.roll(given))?.map(({ total }) => total), formula);
  await roller.evaluate((element) => Object.assign(element, { variables: { str: 3 } }));
  assert.deepEqual(await totals(), [5]);
  await shows(result(page), '5');
  assert.deepEqual(await totals('2#1d1'), [1, 1]);
  await formulaIs(page, '2#1d1');
  assert.equal(await totals('1d'), undefined);
  assert.deepEqual(await heard(page, 'radice-change'), []);

  await useMyDice(page).check();
  assert.deepEqual(await heard(page, 'radice-change'), [
    { formula: '1d', variables: '{"str":3}', hand: '', dice: 'd6' },
  ]);
  for (const [button, expected] of [
    ['4', [4]],
    ['Cancel this roll', undefined],
  ]) {
    const rolled = totals('d6');
    await press(page, button);
    assert.deepEqual(await rolled, expected);
  }
  assert.equal((await heard(page)).length, 3);
  assert.deepEqual(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);

  await roller.evaluate((element) => element.setAttribute('variables', '{str'));
  assert.equal(await totals('d6'), undefined);
  await shows(page.getByRole('alert'), /must be a JSON object/);
});

test('an inline roll stays in its line of text, and shows its result there', async (t) => {
  const body = `<p>Try <radice-roll formula="2d1+@str" variables='{"str":3}'>Athletics</radice-roll>, or
    <radice-roll formula="7/2" dialect="avrae"></radice-roll>, then rest.</p>
    <p><radice-roll formula='if(?{Luck|1} > 1, "<b>rich</b>", "poor")'>Fortune</radice-roll>
    <radice-roll formula="1d">Broken</radice-roll></p>`;
  const page = await site.openHost(t, body, { init: listen, viewport: { width: 800, height: 400 } });
  await press(page, 'Roll Athletics');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await shows(result(page), ['5', '3']);
  await shows(page.getByRole('status').first(), /^5 ?\(roll 1: 2d1 \[1, 1\] \+ 3 = 5\)$/);
  assert.ok((await page.locator('body > p').first().boundingBox()).height < 32, 'the paragraph is one line');
  assert.deepEqual(
    (await heard(page)).map(({ rolls }) => rolls[0].total),
    [5, 3],
  );

  await press(page, 'Roll Broken');
  await shows(page.getByRole('alert'), /./);
  await press(page, 'Roll Fortune');
  await assertAccessible(page);
  await field(page, 'Luck').fill('2');
  await page.keyboard.press('Enter');
  await shows(result(page), ['5', '3', '<b>rich</b>']);
  await eventually(
    () => page.getByRole('button', { name: 'Roll Fortune' }).evaluate((button) => button.matches(':focus')),
    true,
  );

  const first = page.locator('radice-roll').first();
  await first.evaluate((element) => element.setAttribute('formula', '@str'));
  await shows(result(first), []);
  assert.equal(
    await first.evaluate(async (element) => (await Object.assign(element, { variables: { str: 9 } }).roll())[0].total),
    9,
  );
});

/** Runs in the page. Names the controls and dice that stick out of the panel, or lie over one another. */
function overlaps(roller) {
  const panel = roller.shadowRoot.querySelector('[part=panel]').getBoundingClientRect();
  const boxes = [
    ...roller.shadowRoot.querySelectorAll('button, select, textarea, input[type=text], .stepper b, .tray svg'),
  ]
    .filter((each) => each.checkVisibility() && !each.closest('.reminder'))
    .map((each) => ({ each, box: each.getBoundingClientRect(), name: each.ariaLabel ?? each.textContent.trim() }));
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.flatMap(({ each, box, name }, place) => [
    ...(box.left < panel.left || box.right > panel.right ? [`${name} sticks out`] : []),
    ...boxes
      .slice(place + 1)
      .flatMap((other) => (!each.contains(other.each) && cross(box, other.box) ? `${name} on ${other.name}` : [])),
  ]);
}

test('a roller of 160 or 200 px lays nothing over anything else, in any state', async (t) => {
  const page = await site.openHost(
    t,
    '<radice-roller storage="narrow" formula="2d20kh1+?{Bonus|1}, 2d6"></radice-roller>',
  );
  const roller = page.locator('radice-roller');
  const check = async (state) => {
    for (const width of [160, 200]) {
      await roller.evaluate((element, px) => Object.assign(element.style, { width: `${px}px` }), width);
      await eventually(() => roller.evaluate(overlaps), []);
      await assertControlsFit(page, `${state} at ${width} px`);
    }
  };
  await press(page, 'Roll');
  await check('the questions');
  await pressAll(page, ['Roll', 'Clear the formula', 'Add a d20', 'Save a roll']);
  await press(page, 'Add a variable');
  await check('the editor');
  await press(page, 'Done with 1d20');
  await useMyDice(page).check();
  await press(page, 'd20');
  await check('the sheet');
  await press(page, 'Roll');
  await check('the keys');
  await pressAll(page, ['Cancel this roll', 'Genesys', 'Roll']);
  await check('the keys of a game');
  await press(page, 'Cancel this roll');
  await useMyDice(page).uncheck();
  await press(page, 'Roll');
  await check('a game’s rules');
  await pressAll(page, ['Yahtzee', 'Roll']);
  await group(page, 'Dice to hold').waitFor();
  await check('the coach');
});

test('under a host’s theme, no control of the roller stays green', async (t) => {
  const page = await site.openHost(t, '<radice-roller storage="themed" formula="1d20" hand></radice-roller>');
  const roller = page.locator('radice-roller');
  await roller.evaluate((element) => element.style.setProperty('--radice-accent', 'rebeccapurple'));
  const check = () =>
    eventually(() => roller.locator('button, select, input, textarea, div').evaluateAll(greenish), []);
  await pressAll(page, ['Save a roll', 'Add an attack']);
  await check();
  await pressAll(page, ['Done', 'With advantage']);
  await check();
  await pressAll(page, ['Yahtzee', 'Roll', 1]);
  await check();
  await pressAll(page, [2, 3, 4, 6, 'Die 1: 6']);
  await check();
});
