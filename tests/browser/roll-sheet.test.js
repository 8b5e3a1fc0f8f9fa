// The Roll view's characters: saved rolls, variables, dialects, files and storage.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertControlsFit, doubleTap } from './support/accidents.js';
import {
  buttonOf,
  choose,
  downloaded,
  field,
  hasCount,
  hasValue,
  press,
  pressAll,
  shows,
  useSite,
} from './support/chromium.js';
import {
  again,
  entries,
  formulaIs,
  inView,
  MIRA,
  oddsOf,
  openRoll,
  pastResults,
  result,
  rollFormula,
  stage,
  storedData,
  tiles,
  withCharacters,
} from './support/roller.js';

const site = useSite();
const open = (...rest) => openRoll(site, ...rest);
const openMira = (t, settings, options) => open(t, settings, { init: withCharacters(MIRA), ...options });
const EDIT = 'Edit characters and rolls';
const NAMES = MIRA.rolls.map(({ name }) => name);

test('on a phone, five saved rolls and their result are in view with no scrolling', async (t) => {
  const page = await openMira(t, { formula: 'typed' }, { viewport: { width: 360, height: 640 } });
  await press(page, 'Roll Shove');
  await shows(result(page), '5');
  for (const each of [result(page), ...(await tiles(page).all())]) assert.equal(await inView(each), true);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await shows(page.locator('.heading b'), 'Shove');
  await shows(entries(page), /^5 Shove/);
  await shows(oddsOf(page), /^Odds of 2d1 \+ 3/);
  await formulaIs(page, 'typed');
});

test('a roll is saved, renamed, edited, moved, opened and deleted, and markup stays text', async (t) => {
  const markup = '<img src=x onerror=alert(1)>';
  const page = await openMira(t, { formula: `2d1[${markup}] # ${markup}` });
  const other = await page.context().newPage();
  await other.goto(new URL('#/roll', page.url()).href);
  await page.bringToFront();
  await press(page, 'Save a roll');
  await page.keyboard.type(`${markup}\n`);
  await shows(tiles(page), [...NAMES, markup]);
  await press(other, `Roll ${markup}`);
  await shows(other.locator('.facts'), `${markup}: 2`);
  await hasCount(other.locator('img'), 0);
  await other.close();

  await pressAll(page, [EDIT, `Edit ${markup}`]);
  await field(page, 'Name of the roll').fill('Bite');
  await field(page, 'Formula').fill('3d1 +');
  await shows(page.getByRole('alert'), /./);
  await pressAll(page, ['Done', 'Roll Bite']);
  await shows(stage(page), /^Bite Not rolled/);
  await pressAll(page, [EDIT, 'Edit Bite']);
  await field(page, 'Formula').fill('3d1');
  await press(page, 'Move Bite up');
  await page.keyboard.press('Enter');
  await press(page, 'Open Shove without rolling');
  await formulaIs(page, '2d1+@str');
  // The history has only the other tab's roll.
  await shows(pastResults(page), ['2']);
  await page.reload();
  await shows(tiles(page), ['Longsword', 'Shove', 'Perception', 'Bite', 'Fireball', 'Second Wind']);

  await pressAll(page, [EDIT, 'Edit Shove', 'Delete Shove', 'Edit Bite', 'Delete Bite', 'Undo', 'Undo', 'Done']);
  await shows(tiles(page), ['Longsword', 'Shove', 'Perception', 'Bite', 'Fireball', 'Second Wind']);
});

test('a double tap saves one roll and deletes one thing', async (t) => {
  const variables = ['a', 'b', 'c'].map((name) => ({ id: name, name, value: '1' }));
  const page = await open(t, { formula: '1d4' }, { init: withCharacters({ ...MIRA, variables }), hasTouch: true });
  await doubleTap(buttonOf(page, 'Save a roll'));
  await shows(page.locator('.saved > li'), /Second Wind.*1d4.*Name of the roll/);
  await buttonOf(page, 'Edit Shove').click();
  await doubleTap(buttonOf(page, 'Delete Shove'));
  await doubleTap(buttonOf(page, 'Delete @a'));
  const [mira] = (await storedData(page, 'radice:formulas')).characters;
  assert.deepEqual(
    mira.rolls.map(({ name }) => name),
    [...NAMES.filter((name) => name !== 'Shove'), ''],
  );
  assert.deepEqual(
    mira.variables.map(({ name }) => name),
    ['b', 'c'],
  );
});

test('an unknown variable is asked for and kept, and a query is asked every time', async (t) => {
  const page = await openMira(t);
  await pressAll(page, ['Roll Perception', 'Roll']);
  await shows(page.getByRole('alert'), 'Enter a number or a formula for @wis.');
  await field(page, '@wis').fill('@prof + 1');
  await page.keyboard.press('Enter');
  await field(page, '@prof').fill('2');
  await page.keyboard.press('Enter');
  await shows(result(page), '4');
  await page.reload();
  await press(page, 'Roll Perception');
  await shows(stage(page), /^Perception #1 4/);

  await field(page, 'Formula').fill('?{Cover|None,0|Half,20} + ?{Bonus} + @str');
  await shows(page.locator('.reading'), 'Asks for Cover, Bonus.');
  await press(page, 'Roll');
  await choose(page, 'Cover', '20');
  await field(page, 'Bonus').fill('100');
  await press(page, 'Roll');
  await shows(result(page), '123');
  await press(page, 'Roll');
  await hasValue(field(page, 'Bonus'), '100');
  await page.keyboard.press('Escape');
  await shows(page.locator('.heading .caption'), '#2');
});

test('each character has its own variables and dialect, and a link changes neither', async (t) => {
  const settings = { formula: '1d1+@str', variables: '{"str":10}' };
  const page = await openMira(t, settings);
  await press(page, 'Roll');
  await shows(result(page), '11');
  await press(page, 'Roll Shove');
  await shows(result(page), '5');
  await pressAll(page, ['Forget these variables', 'Roll']);
  await shows(result(page), '4');

  await pressAll(page, [EDIT, 'New character']);
  await page.keyboard.type('Zed');
  await choose(page, 'Character’s dialect', 'avrae');
  await press(page, 'Add a variable');
  await page.keyboard.type('@str');
  await page.keyboard.press('Tab');
  await page.keyboard.type('7');
  await press(page, 'Add a roll');
  await page.keyboard.type('Half\n7/2\n');
  await press(page, 'Roll Half');
  await shows(result(page), '3');
  await shows(entries(page).first(), /^3 Half Zed/);
  await press(page, 'Clear the formula');
  await rollFormula(page, '9/2');
  await shows(result(page), '4');
  // A formula in the field keeps its dialect, whoever is chosen.
  const zed = await page.getByRole('combobox', { name: 'Character' }).inputValue();
  await choose(page, 'Character', 'mira');
  await press(page, 'Roll');
  await shows(pastResults(page).first(), '4');
  await shows(entries(page).first(), /Mira/);
  await choose(page, 'Character', zed);

  // A link without a dialect is in Radice's own notation, whoever opens it.
  await page.evaluate(() => location.assign('#/roll?v=1&formula=@str/2'));
  await formulaIs(page, '@str/2');
  await page.reload();
  await press(page, 'Roll');
  await shows(result(page), '3.5');
  await choose(page, 'Character', 'mira');
  await press(page, 'Roll');
  await shows(result(page), '1.5');
});

test('characters go to a file and come back, and an import replaces nothing', async (t) => {
  const page = await openMira(t);
  const importing = (text) =>
    page
      .getByLabel('Import')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await press(page, EDIT);
  const { name, text } = await downloaded(page, () => press(page, 'Export “Mira”'));
  const rolls = MIRA.rolls.map(({ name, formula }) => ({ name, formula }));
  const mira = { name: 'Mira', dialect: 'radice', variables: { str: 3 }, rolls };
  const file = { format: 'radice-characters', version: 1, characters: [mira] };
  assert.deepEqual([name, JSON.parse(text)], ['radice-mira.json', file]);

  for (const [given, message] of [
    [text, /already here/],
    [text.slice(0, 90), /not a file of Radice characters/],
    [JSON.stringify({ ...file, version: 2 }), /from a newer Radice/],
    [JSON.stringify({ ...file, characters: [mira, { name: 'B', rolls: [{ name: 'x' }] }] }), /^Character 2 .* roll 1/],
  ]) {
    await importing(given);
    await shows(page.getByRole('alert'), message);
  }
  await importing(JSON.stringify({ ...file, characters: [{ ...mira, variables: { str: 5 } }] }));
  await pressAll(page, ['Done', 'Roll Shove']);
  await shows(result(page), '7');
  await shows(page.getByRole('combobox', { name: 'Character' }).getByRole('option'), ['Mira', 'Mira (2)']);

  await pressAll(page, [EDIT, 'Delete the character “Mira (2)”', 'Delete the character “Mira”']);
  await shows(page.locator('.saved > li'), []);
  await pressAll(page, ['Undo', 'Undo', 'Done', 'Roll Shove']);
  await shows(stage(page), /^Shove #2 7/);
});

test('the sheet and its editor fit a narrow phone and a desktop, and axe finds nothing', async (t) => {
  const page = await openMira(t, {}, { viewport: { width: 320, height: 568 } });
  await pressAll(page, ['Roll Longsword', 'With advantage']);
  await page.evaluate(() => scrollTo(0, 0));
  await hasCount(page.getByRole('button', { name: /^Longsword #1/ }), 0);
  await assertControlsFit(page, 'the sheet');
  await assertAccessible(page, 'the sheet');
  await pressAll(page, [EDIT, 'Edit Longsword']);
  await assertControlsFit(page, 'the editor');
  await page.setViewportSize({ width: 1360, height: 800 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await assertAccessible(page, 'the editor');
});

test('a link’s variables never reach a saved roll', async (t) => {
  const page = await openMira(t, { formula: '@wis', variables: '{"wis":50}' });
  await press(page, 'Roll Perception');
  await field(page, '@wis').fill('2');
  await press(page, 'Roll');
  await shows(result(page), '3');
});

test('a query is asked though a variable has its name, and only a variable is kept', async (t) => {
  const page = await openMira(t, { formula: '1d1 + @Bon + ?{Bonus|0} + ?{str|0}' });
  await press(page, 'Roll');
  await field(page, '@Bon').fill('10');
  await field(page, 'Bonus').fill('200');
  await field(page, 'str').fill('3000');
  await press(page, 'Roll');
  await shows(result(page), '3,211');
  const [{ variables }] = (await storedData(page, 'radice:formulas')).characters;
  assert.deepEqual(
    variables.map(({ name, value }) => `${name} ${value}`),
    ['str 3', 'Bon 10'],
  );
});

test('Again takes the values that its own character has now, and the same answers', async (t) => {
  const zed = { ...MIRA, id: 'zed', name: 'Zed', variables: [{ id: 'str', name: 'str', value: '100' }] };
  const page = await open(t, { formula: '@str + ?{Bonus|0}' }, { init: withCharacters(MIRA, zed) });
  await pressAll(page, ['Roll Shove', 'Roll', 'Bonus: more', 'Roll', EDIT]);
  await field(page, 'Value').fill('7');
  await press(page, 'Done');
  await choose(page, 'Character', 'zed');
  await again(page, 1);
  await shows(pastResults(page), ['9', '4', '5']);
  await again(page, 1);
  await shows(pastResults(page), ['8', '9', '4', '5']);
});

test('a double tap on a saved roll, on Again or on New character acts once', async (t) => {
  const page = await openMira(t, {}, { hasTouch: true });
  await doubleTap(buttonOf(page, 'Roll Shove'));
  await doubleTap(buttonOf(page, 'Roll Shove again'));
  await doubleTap(buttonOf(page, 'Add a d6'));
  await formulaIs(page, '2d6');
  await shows(pastResults(page), ['5', '5']);
  await press(page, EDIT);
  await doubleTap(buttonOf(page, 'New character'));
  await press(page, 'Done');
  await shows(page.getByRole('combobox', { name: 'Character' }).getByRole('option'), ['Mira', 'Character 2']);
});
