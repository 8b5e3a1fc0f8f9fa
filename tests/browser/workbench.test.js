// The Odds view as a designer's workbench: its editor, many outputs, strategies, estimates and documents.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertControlsFit, pasteInto } from './support/accidents.js';
import {
  choose,
  downloaded,
  eventually,
  field,
  hasCount,
  hasFocus,
  hasValue,
  heard,
  listen,
  openTab,
  press,
  shows,
  useSite,
} from './support/chromium.js';
import {
  csvOf,
  DESKTOP,
  editor,
  hasTexts,
  oddsOpener,
  readout,
  rowsOf,
  setting,
  statistics,
  stickOnce,
  svgOf,
  visit,
  write,
} from './support/odds.js';

const site = useSite();

const open = oddsOpener(site, DESKTOP);
const documents = (page) => page.getByRole('list', { name: 'Documents' }).locator('b');
const nameField = (page) => field(page, 'Name of the document');
const importFile = (page, name, text) =>
  page.getByLabel('Import').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function assertUsable(page, state) {
  await assertAccessible(page, state);
  await page.setViewportSize({ width: 320, height: 700 });
  await hasCount(page.getByRole('separator'), 0);
  await assertControlsFit(page, state);
  await page.setViewportSize(DESKTOP.viewport);
  await hasCount(page.getByRole('separator'), 1);
}

test('the editor colours, matches brackets and completes, and Tab leaves it', async (t) => {
  const page = await open(t, { formula: '' });
  await (await editor(page)).pressSequentially('pool = 4d6; cou');
  await shows(page.getByRole('option', { selected: true }).and(page.locator('li')), /^count \w+/);
  await assertAccessible(page, 'completions');
  await page.keyboard.press('Tab');
  await page.keyboard.type('(pool >= 5)');
  await hasTexts(page, ['pool = 4d6; count(pool >= 5)']);
  await shows(page.locator('.token-function'), ['count']);
  await shows(page.locator('.cm-matchingBracket'), ['(', ')']);
  await shows(statistics(page), /^Mean 1\.33 /);
  await page.keyboard.press('Tab');
  await hasFocus(page.getByRole('button', { name: 'Add a formula to compare' }));
});

test('a new line is indented inside brackets, and typing replaces a selection or puts brackets round it', async (t) => {
  const page = await open(t, { formula: '', dialect: 'anydice' });
  await (await editor(page)).pressSequentially('loop N over {1} {\noutput d4');
  await hasTexts(page, ['loop N over {1} {\n  output d4\n}']);
  for (const key of ['Shift+ArrowLeft', '8', 'Shift+ArrowLeft', '(']) await page.keyboard.press(key);
  await hasTexts(page, ['loop N over {1} {\n  output d(8)\n}']);
});

test('what is typed before the editor has come is kept, with the cursor and the focus', async (t) => {
  const page = await site.openHost(t, '<radice-odds formula=""></radice-odds>');
  let allow;
  const allowed = new Promise((resolve) => {
    allow = resolve;
  });
  await page.route('**/radice-editor.js?*', (route) => allowed.then(() => route.continue()));
  await field(page, 'Formula').pressSequentially('d6+1');
  await page.keyboard.press('Home');
  await shows(statistics(page), /^Mean 4\.5 /);
  allow();
  await hasFocus(await editor(page));
  await page.keyboard.type('2');
  await hasTexts(page, ['2d6+1']);
  await shows(statistics(page), /^Mean 8 /);
});

test('an embed whose editor is missing works with a plain field, and Undo brings back what an example replaced', async (t) => {
  const page = await site.openHost(t, '<radice-odds formula="d4"></radice-odds>', { expected: /Failed to load/ });
  await page.route('**/radice-editor.js?*', (route) => route.fulfill({ status: 404 }));
  await Promise.all([page.waitForResponse(/radice-editor/), field(page, 'Formula').fill('2d8')]);
  await shows(statistics(page), /^Mean 9 /);
  await press(page, 'Examples');
  await page.getByRole('button', { name: 'Left alone' }).click();
  await press(page, 'Undo');
  await hasValue(field(page, 'Formula'), '2d8');
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('a pasted program is offered its dialect, and 300 outputs can be read and exported in every view', async (t) => {
  const page = await open(t, { formula: '' }, { init: listen });
  await pasteInto(await editor(page), '\\\n---\n\\\nloop N over {1..300} {\n  output d4 + N named "plus [N]"\n}');
  await press(page, 'Read it as AnyDice');
  await hasCount(page.getByRole('list', { name: 'Lines' }).getByRole('button'), 300);
  await page.getByRole('button', { name: /^plus 2 / }).click();
  await shows(readout(page).locator('p'), ['Exactly 3', 'plus 2 25% · 1 in 4 · 1/4']);
  assert.equal((await heard(page)).pop().odds.length, 300);
  const all = await csvOf(page);
  assert.deepEqual(
    [all[0], all.length, all.pop()],
    ['radice-odds-v2.csv', 1202, 'd4 + N,304,0.25,0.25,1,1,4,number,plus 300,'],
  );

  await press(page, 'Summary');
  await press(page, 'Mean');
  await page.getByRole('button', { name: /^Mean/ }).click();
  await shows(rowsOf(page, 'Summary').first(), 'plus 300 302.5 1.12 301 302 304');
  assert.match(
    (await csvOf(page, 'Export this summary as CSV'))[2],
    /^plus 300,d4 \+ N,exact,,0,302\.5,,1\.118\d*,301,302,304,,,$/,
  );

  await field(page, 'Find outputs').fill('plus 299, plus 300');
  await hasCount(rowsOf(page, 'Summary'), 2);
  await assertUsable(page, 'summary');
  await press(page, 'Bars');
  await press(page, 'At least');
  await shows(rowsOf(page, 'plus 300'), ['301 100%', '302 75%', '303 50%', '304 25%']);
  await assertUsable(page, 'bars');
  await page.getByRole('switch', { name: 'Transposed' }).check();
  await shows(rowsOf(page, 'At least 303'), ['plus 299 25%', 'plus 300 50%']);
  assert.deepEqual(await csvOf(page, 'Export this table as CSV'), [
    'radice-table-v1.csv',
    'At least,300,301,302,303,304',
    'plus 299,1,0.75,0.5,0.25,0',
    'plus 300,1,1,0.75,0.5,0.25',
  ]);
  await press(page, 'Chart');
  await page.getByRole('slider').press('End');
  await shows(readout(page).getByRole('listitem').last(), 'At least 304 25%');
  await assertUsable(page, 'transposed');
});

test('a program marks its fault, says what it cut short, and may have an output with no outcomes', async (t) => {
  const page = await open(t, { formula: 'output d6\noutput NOPE', dialect: 'anydice' });
  await press(page, 'Line 2');
  await eventually(() => page.evaluate(() => String(getSelection())), 'NOPE');
  await write(page, 'output [explode d6]\noutput d{} named "none"');
  await page
    .getByText(/explode depth/)
    .first()
    .waitFor();
  await page.getByText('No outcomes: none.').waitFor();
  for (const view of ['Bars', 'Summary']) {
    await press(page, view);
    await page.getByText('No outcomes', { exact: true }).waitFor();
  }
});

test('a macro has a row for each roll with dice, and its variables are asked for together', async (t) => {
  const page = await open(t, { formula: '', show: 'summary' });
  const macro =
    '&{template:default} {{name=@{who}}}\n{{attack=[[1d20+@{str}+?{Edge|0}]]}} {{bonus=[[@{str}+1]]}} {{damage=[[1d12+@{magic}]]}}';
  await pasteInto(await editor(page), macro);
  await press(page, 'Read it as Roll20');
  await shows(page.getByRole('group', { name: 'Variables' }).locator('label'), ['str', 'Edge', 'magic']);
  await field(page, 'str').fill('3');
  await field(page, 'magic').fill('1');
  await shows(rowsOf(page, 'Summary'), /^attack 13\.5 [\d. ]+ damage 7\.5 [\d. ]+$/);
});

test('a strategy is told in words, and its situations can be searched, sorted and exported', async (t) => {
  const page = await open(t, { formula: 'go(t) = if(t>=100, t, best(t, (n = d6; if(n=6, 0, go(t+n))))); go(0)' });
  await shows(page.getByRole('list', { name: 'Best play in words' }), /Stop from 15/);
  await visit(page, { formula: 'p = 3d6; best(h + (3-count(h))d6 for h in subsets(p))' });
  await press(page, 'Strategy');
  await field(page, 'Find p').fill('265');
  await shows(rowsOf(page, 'Strategy'), /^6 5 2 Hold 6 5 14\.5 Hold 6 5 2: 13 6 more$/);
  await assertUsable(page, 'strategy');
  await field(page, 'Find p').fill('');
  await press(page, 'Worth');
  await shows(rowsOf(page, 'Strategy').first(), /^1 1 1 Hold none 10\.5 /);
  assert.equal((await csvOf(page, 'Export this strategy as CSV'))[0], 'radice-strategy-v1.csv');
  await write(page, 'n = d6; best((n >= 6)[Keep], (d6 >= 6)[Again])');
  await shows(rowsOf(page, 'Strategy').first(), '1 Again 16.67% Keep: 0%');
  await page.getByText('succeeds 30.56% of the time').waitFor();
});

test('someone who looks for Farkle is told when to bank, and that work can be stopped and started again', async (t) => {
  const page = await open(t, {}, { init: `(${stickOnce})('strategy')` });
  await field(page, 'Find an example').fill('farkle');
  await page.getByRole('list', { name: 'Questions from games' }).getByRole('button').click();
  await press(page, 'Stop working out the best play');
  await press(page, 'Work it out again');
  await shows(page.getByRole('list', { name: 'Best play in words' }), /dice = 3.* Bank from 400\./);
});

test('long work can be stopped, and an estimate sharpens and is labelled everywhere', async (t) => {
  const page = await open(t, { formula: '9d9' }, { init: `(${stickOnce})('oddsAll'); (${listen})()` });
  await press(page, 'Stop');
  await eventually(() => page.evaluate(() => window.ended), true);
  await press(page, 'Estimate it');
  const rolls = async () => Number((await page.getByText(/^Estimated from/).innerText()).replace(/\D/g, ''));
  const first = await rolls();
  if (await page.getByRole('button', { name: 'Sharpen' }).isVisible()) await press(page, 'Sharpen');
  await eventually(async () => (await rolls()) > first, true);
  await page.getByRole('button', { name: 'Sharpen' }).waitFor();
  await shows(statistics(page), /^Mean 4[45](\.\d+)? ± 0\.\d+ Std\. deviation ≈7\.7/);
  await shows(readout(page), /estimate 9d9 [\d.]+% ± [\d.]+%$/);
  await assertUsable(page, 'estimate');
  const [name, heading, row] = await csvOf(page);
  assert.deepEqual([name, heading.split(',')[6]], ['radice-estimate-v1.csv', 'exactly_margin']);
  assert.match(row, /^9d9,,estimate,\d{5,},/);
  assert.match((await svgOf(page)).text, /\|Estimate: 9d9\|.*9d9 is an estimate from [\d,]+ rolls/);
  for (const view of ['Bars', 'Table', 'Summary']) {
    await press(page, view);
    await page.getByRole('button', { name: view, pressed: true }).waitFor();
    assert.doesNotMatch(
      await page.locator('.results').innerText(),
      /\d\/\d|fraction|\b(0|100)%(?! ±)(?<!\.\d+%)/,
      view,
    );
  }
  assert.deepEqual(await heard(page), []);
  await press(page, 'Work it out again');
  await shows(rowsOf(page, 'Summary'), '9d9 45 7.75 9 45 81');
});

test('odds that are refused are estimated in one tap, and the link does so by itself', async (t) => {
  const page = await open(t, { formula: '2d10000000' });
  await press(page, 'Estimate it');
  await shows(statistics(page), /^Mean [\d,.]+ ± /);
  await eventually(setting(page, 'estimate'), '');
  await page.reload();
  await shows(statistics(page), /^Mean [\d,.]+ ± /);
});

test('a document is kept as it is typed, and no link, lesson or example overwrites it', async (t) => {
  const page = await open(t, {});
  await write(page, '3d8 # Mine');
  await nameField(page).fill('Damage');
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.locator('learn-radice a[href^="#/odds"]').first().click();
  await hasValue(nameField(page), '');
  await page.getByText('“Damage” is kept as you left it.').waitFor();
  await page.getByRole('button', { name: 'Left alone' }).click();
  await hasValue(nameField(page), 'D&D 5e');
  await visit(page, { formula: '1d4', name: 'Damage' });
  await hasTexts(page, ['1d4']);
  // Undo in the editor must not bring the last text into this one.
  await (await editor(page)).press('ControlOrMeta+Z');
  await page.keyboard.type('1');
  await hasTexts(page, ['11d4']);
  await press(page, 'Documents');
  await shows(documents(page), ['Damage', 'Damage']);
  await page.getByRole('button', { name: /3d8 # Mine$/ }).click();
  await press(page, 'At least');

  const tab = await openTab(page, '#/odds');
  await shows(readout(tab), /^At least 13 Mine/);
  await write(tab, '4d8 # Mine');
  await hasTexts(page, ['4d8 # Mine']);
  await page.reload();
  await write(page, '5d8 # Mine');
  await press(page, 'Documents');
  await shows(page.getByRole('list', { name: 'Documents' }).locator('code'), ['11d4', '5d8 # Mine']);
});

test('a tab that Radice 1.1 left opens whole, and its first edit makes it a document', async (t) => {
  const link =
    '#/odds?v=2&formula=1d20%2B%40%7Bstr%7D%2B%3F%7BBonus%7C0%7D%0A2d6&variables=%7B%22str%22%3A%223%22%2C%22Bonus%22%3A%222%22%7D&dialect=roll20&mode=at-least&target=12&table=';
  const stored = JSON.stringify({ version: 1, links: { odds: link } });
  const init = `sessionStorage['radice:links'] ??= ${JSON.stringify(stored)}`;
  const page = await site.open(t, '#/convert', { init });
  await page.getByRole('link', { name: 'Odds', exact: true }).click();
  await hasTexts(page, ['1d20+@{str}+?{Bonus|0}', '2d6']);
  await hasValue(field(page, 'Bonus'), '2');
  await shows(rowsOf(page, 'At least: the chance of each outcome').nth(10), '12 70% 7/10 2.78% 1/36');
  await field(page, 'Bonus').fill('4');
  await shows(rowsOf(await openTab(page, '#/odds'), 'Statistics').first(), / 17\.5 /);
});

test('documents are copied, renamed, deleted with Undo, exported and imported', async (t) => {
  const page = await open(t, { formula: '2d6', name: '<b>Move' });
  await write(page, '2d6+1');
  await press(page, 'Documents');
  await press(page, 'Copy <b>Move');
  await press(page, 'Rename <b>Move (copy)');
  await hasFocus(nameField(page));
  await page.keyboard.type('Harder');
  await write(page, '2d6-1');
  await press(page, 'Delete Harder');
  await shows(documents(page), ['<b>Move']);
  await assertUsable(page, 'documents');
  await press(page, 'Undo');
  await shows(documents(page), ['Harder', '<b>Move']);
  await hasTexts(page, ['2d6-1']);

  const { name, text } = await downloaded(page, () => press(page, 'Export all'));
  await press(page, 'Delete <b>Move');
  await importFile(page, name, text.slice(0, 90));
  await shows(page.getByRole('alert'), /damaged or cut short/);
  await importFile(page, name, text);
  await page.getByText('Imported 1 document. 1 was here already.').waitFor();
  await importFile(page, 'Pool.txt', 'X: 3d6\r\noutput X');
  await press(page, 'Read it as AnyDice');
  await shows(statistics(page), /^Mean 10\.5 /);
  await shows(documents(page), ['Pool', '<b>Move', 'Harder']);
});

test('on a wide screen both panes fill the window, and the line between them moves', async (t) => {
  const page = await open(t, { formula: 'loop N over {1..9} { output Nd6 }', dialect: 'anydice', show: 'bars' });
  await rowsOf(page, 'output 9').first().waitFor();
  const { width, y, height } = await page.locator('radice-odds').boundingBox();
  assert.ok(width > 1300 && y + height > 860 && y + height <= 900, `it is ${width} wide, and ends at ${y + height}`);
  const widthOfEditor = async () => (await (await editor(page)).boundingBox()).width;
  const before = await widthOfEditor();
  await page.getByRole('separator').press('End');
  await eventually(async () => (await widthOfEditor()) > before + 300, true);
  await choose(page, 'Notation', 'radice');
  await page.getByRole('button', { name: 'Read it as AnyDice' }).waitFor();
});
