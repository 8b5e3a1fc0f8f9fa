import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COOKBOOK } from '../../web/elements/odds/cookbook.js';
import { assertAccessible, assertControlsFit, doubleTap } from './support/accidents.js';
import {
  choose,
  downloaded,
  eventually,
  field,
  hasCount,
  hasValue,
  heard,
  listen,
  press,
  shows,
  unfold,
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
  TOUCH,
  visit,
  write,
} from './support/odds.js';

const site = useSite();

const open = oddsOpener(site);
const rows = (page) => page.getByRole('table', { name: /each outcome|, by / }).locator('tbody tr');
const bars = (scope) => scope.getByRole('list', { name: /^The chance of each/ }).getByRole('listitem');
const targets = (page) => page.getByRole('table', { name: 'meet the target' }).locator('tbody');

test('4d6kh3 has its statistics, and keys and the pointer give each exact chance', async (t) => {
  const page = await open(t, { formula: '4d6kh3' });
  await shows(statistics(page), 'Mean 12.24 Std. deviation 2.85 Variance 8.1 Median 12 Mode 13 Range 3 to 18');
  const chart = page.getByRole('slider');
  await chart.press('End');
  await shows(readout(page), 'Exactly 18 4d6kh3 1.62% · 1 in 61.71 · 7/432');
  await press(page, 'At least');
  await chart.press('ArrowLeft');
  await shows(readout(page), /^At least 17 .* 25\/432$/);
  await press(page, 'At most');
  await chart.hover({ position: { x: 2, y: 50 } });
  await shows(readout(page), /^At most 3 .* 1\/1296$/);
  await unfold(page, 'Percentiles');
  await shows(page.locator('details'), /50% 12 .*15869\/1296/);
});

test('the table, the target and the normal curve', async (t) => {
  const page = await open(t, { formula: '2d6' });
  await page.getByRole('switch', { name: 'Normal curve' }).check();
  await page.locator('.curve').waitFor();
  await field(page, 'Chance to meet a target').fill('9.5');
  await shows(targets(page), '2d6 16.67% 1 in 6 1/6 83.33% 5/6');
  await press(page, 'Table');
  await shows(rows(page).nth(5), '7 16.67% 1/6');
});

test('two formulas are compared, and the link restores the view', async (t) => {
  const page = await open(t, { formula: '2d6' }, { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, 'Add a formula to compare');
  await page.keyboard.type('1d12');
  await press(page, 'At least');
  await shows(rowsOf(page, 'Each formula against each other'), '2d6 against 1d12 50% 8.33% 41.67%');
  await press(page, 'Copy link');
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await eventually(() => page.url(), link);
  const other = await page.context().newPage();
  await other.goto(link);
  await shows(readout(other), /^At least 7 2d6 58\.33%.* 1d12 50%/);
});

test('exploding dice show what is unresolved, and no tail is called impossible or certain', async (t) => {
  const page = await open(t, { formula: '1d6!', depth: '1' });
  await shows(page.locator('[part=note]'), /depth of 1, which leaves 2\.78% of rolls unresolved/);
  await visit(page, { formula: '1000d6', target: '6000' });
  await shows(targets(page), /^1000d6 <1e-298% .* 100%$/);
  await field(page, 'Chance to meet a target').fill('1001');
  await shows(targets(page), /^1000d6 >99\.99%/);
  await press(readout(page), 'Show the exact fraction');
  await shows(readout(page), /\d{500}\/\d{500}/);
});

test('10,000 outcomes make a small drawing and a paged table', async (t) => {
  const page = await open(t, { formula: '1d10000' });
  await page.getByRole('slider').press('End');
  await shows(readout(page), /^Exactly 10,000 .* 1\/10000$/);
  assert.ok((await page.locator('.chart svg').innerHTML()).length < 20_000);
  await press(page, 'Table');
  await shows(rows(page).last(), '10,000 0.01% 1/10000');
  await press(page, 'First rows');
  await press(page, 'Later rows');
  await shows(rows(page).first(), '16 0.01% 1/10000');
});

test('50,000 outcomes cross from the worker whole', async (t) => {
  const page = await open(t, { formula: '2d25000', mode: 'at-most', target: '25001' });
  await shows(readout(page), /^At most 25,001 .* 25001\/50000$/);
  const { text } = await downloaded(page, () => press(page, 'Export CSV'));
  const weights = text
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => Number(row.split(',')[5]));
  assert.deepEqual([weights.length, weights.reduce((sum, weight) => sum + weight)], [49_999, 25_000 ** 2]);
});

test('new input ends the worker that is still computing', async (t) => {
  const page = await open(t, { formula: '9d9' }, { init: `(${stickOnce})('oddsAll')` });
  await eventually(() => page.evaluate(() => Boolean(window.stuck)), true);
  await page.getByRole('button', { name: 'Stop' }).waitFor();
  await write(page, '2d6');
  await shows(statistics(page), /^Mean 7 /);
  await eventually(() => page.evaluate(() => window.ended), true);
});

test('a chart is never left standing for a formula that failed', async (t) => {
  const page = await open(t, { formula: '2d6' });
  await shows(statistics(page), /^Mean 7 /);
  await write(page, '2d6+');
  await page.getByText('Still showing 2d6.').waitFor();
  await write(page, '99999d99999kh5000');
  await hasCount(page.getByRole('slider'), 0);
  await shows(page.getByRole('alert'), /./);
});

test('version 1 of the exports is as released, and a label in them stays text', async (t) => {
  const page = await open(t, { formula: '-1d2[<script>&]\n1d2!', depth: '0' });
  await page.getByRole('slider').waitFor();
  assert.deepEqual(await csvOf(page), [
    'radice-odds-v1.csv',
    'formula,outcome,exactly,at_least,at_most,weight,denominator',
    "'-1d2[<script>&],-2,0.5,1,0.5,1,2",
    "'-1d2[<script>&],-1,0.5,0.5,1,1,2",
    '1d2!,1,0.5,0.5,0.5,1,2',
    '1d2!,unresolved,0.5,,,1,2',
  ]);
  const { text, ...drawing } = await svgOf(page);
  assert.deepEqual(drawing, {
    name: 'radice-odds.svg',
    sound: true,
    version: '1',
    title: 'Odds of -1d2[<script>&], 1d2!',
    shapes: ['bars'],
  });
  assert.match(
    text,
    /^Chance of rolling exactly each outcome\|-1d2\[<script>&\]\|.*\|1d2!: up to 50% of rolls go past/,
  );
});

test('a version 1 link and the released attributes and events mean what they did', async (t) => {
  const settings = { formula: '2d6, 3#1d4\r\n1d12', mode: 'at-least', target: '4', table: '', tails: '' };
  const page = await open(t, settings, { init: listen });
  await shows(rows(page).nth(3), '4 91.67% 11/12 25% 1/4 75% 3/4');
  await hasTexts(page, ['2d6, 3#1d4', '1d12']);
  await write(page, '1d8', 'Formula 2');
  await eventually(
    async () => (await heard(page)).map(({ odds }) => odds.map(({ formula, mean }) => `${formula} ${mean}`).join()),
    ['2d6 7,1d4 2.5,1d12 6.5', '2d6 7,1d4 2.5,1d8 4.5'],
  );
  assert.deepEqual(await heard(page, 'radice-change'), [{ ...settings, formula: '2d6, 3#1d4\n1d8' }]);
});

test('a formula runs over several lines, its fault is marked in place, and the others go on', async (t) => {
  const page = await open(t, { formula: '2d6 # Two dice\n' });
  await (await editor(page, 'Formula 2')).pressSequentially('# Squared\na = d4; # the die\na * b');
  await shows(page.getByRole('alert'), /^Line 3: /);
  await shows(page.locator('.cm-line:nth-child(3) .cm-lintRange-error'), ['b']);
  await shows(page.locator('.results:not(.stale) .readout'), /^Exactly 7 Two dice 16\.67%/);

  await page.keyboard.press('Backspace');
  await page.keyboard.type('a');
  await shows(page.getByRole('table', { name: 'Statistics' }).locator('tbody tr'), /^Two dice 7 .* Squared 7\.5 /);
  await eventually(setting(page, 'formula'), '2d6 # Two dice\n---\n# Squared\na = d4; # the die\na * a\n---');
  await page.reload();
  await hasTexts(page, ['2d6 # Two dice', '# Squared\na = d4; # the die\na * a']);

  await visit(page, { formula: '99999d99999kh5000, 1d4' });
  await shows(statistics(page), /^Mean 2\.5 /);
  await shows(page.getByRole('alert'), /99999d99999kh5000$/);
  await write(page, '2d6\n1d12');
  await press(page, 'Make each line a formula');
  await hasTexts(page, ['2d6', '1d12']);
});

test('words are labelled bars, and the chosen one travels in the link', async (t) => {
  const page = await open(t, { formula: 'd{"=<b>":1, "7":2, "miss":5}' });
  await shows(bars(page), ['=<b> 12.5%', '7 25%', 'miss 62.5%']);
  await page.getByRole('button', { name: '7 25%' }).click();
  await eventually(setting(page, 'outcome'), '"7"');
  await page.reload();
  await shows(readout(page), /^7 .* 25% · 1 in 4 · 1\/4$/);
  const [name, header, first] = await csvOf(page);
  assert.equal(name, 'radice-odds-v2.csv');
  assert.equal(header, 'formula,outcome,exactly,at_least,at_most,weight,denominator,kind,name,given_chance');
  assert.match(first, /,'=<b>,0\.125,,,1,8,word,,$/);
  assert.match((await svgOf(page)).text, /\|=<b>\|12\.5%\|7\|25%\|miss\|62\.5%$/);
  await press(page, 'Table');
  await shows(rows(page), ['=<b> 12.5% 1/8', '7 25% 1/4', 'miss 62.5% 5/8']);
});

test('a tuple has a two-way table and a chart for each part', async (t) => {
  const page = await open(t, {
    formula: 'p = 2d6; best = p kh1; pair = if(sets(p) kh1 = 2, "yes", "no"); (best, pair)',
  });
  const table = page.locator('.two-way tr');
  await shows(table.nth(0), 'yes no Any');
  await shows(table.nth(1), '1 2.78% 2.78%');
  await shows(table.nth(6), '6 2.78% 27.78% 30.56%');
  await shows(table.nth(7), 'Any 16.67% 83.33%');
  await shows(page.locator('.part').first(), /^best alone, mean 4\.47 .*At least 5: 55\.56% 5\/9$/);
  await shows(bars(page.locator('.part')), ['yes 16.67%', 'no 83.33%']);
  await page.locator('.two-way [aria-current=true]').press('ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await shows(readout(page).first(), /^best = 5, pair = yes .* 1\/36$/);
  await eventually(setting(page, 'outcome'), '[5,"yes"]');
  const [, header, first] = await csvOf(page);
  assert.match(header, /,part_best,part_pair$/);
  assert.match(first, /,"\(1, yes\)",.*,1,36,tuple,,,1,yes$/);
  assert.deepEqual([...new Set((await svgOf(page)).shapes)], ['shade', 'bars']);
});

test('a sweep has a chart and a table over its values: a chance, bands for words, or the mean', async (t) => {
  const page = await open(t, { formula: 'ac = 10..20; 2d20kh1+5 >= ac # Advantage\nac = 10..12; d20+5 >= ac # Plain' });
  await shows(readout(page), 'At ac = 15 Advantage 79.75% · 319/400');
  await page.getByRole('slider').press('Home');
  await shows(readout(page), 'At ac = 10 Advantage 96% · 24/25 Plain 80% · 4/5');
  await eventually(setting(page, 'values'), '{"ac":10}');
  await shows(rows(page).last(), '20 51% 51/100');
  const sweep = await csvOf(page, 'Export this sweep as CSV');
  assert.deepEqual([sweep[0], sweep[2], sweep[12]], ['radice-sweep-v1.csv', '10,0.96,0.8', '20,0.51,']);
  assert.match(
    (await csvOf(page)).slice(1, 3).join('\n'),
    /,sweep_ac\n.*,0,0\.04,1,0\.04,\d+,\d+,number,Advantage,,10$/,
  );
  assert.deepEqual((await svgOf(page)).shapes, ['trace', 'trace']);

  await visit(page, { formula: 'n = 1..2; p = (n)d6; if(count(p=6) = 0, "no", count(p=6) = 1, "one", "two")' });
  await shows(rows(page), ['1 83.33% 5/6 16.67% 1/6 0%', '2 69.44% 25/36 27.78% 5/18 2.78% 1/36']);
  assert.deepEqual((await svgOf(page)).shapes, ['layer', 'layer', 'layer']);
  await choose(page, 'Show', { label: 'Chance of “one”' });
  await shows(rows(page), ['1 16.67% 1/6', '2 27.78% 5/18']);

  await visit(page, { formula: 'n = 1..3; (n)d6 - 7', table: '' });
  await shows(rows(page).first(), '1 -3.5');
  await shows(statistics(page), /^Mean 0 /);
  await choose(page, 'Show', 'at-least');
  await field(page, 'Target').fill('5');
  await shows(rows(page.locator('.section').first()), ['1 0%', '2 2.78% 1/36', '3 37.5% 3/8']);
});

test('two sweeps make a heat map', async (t) => {
  const page = await open(t, { formula: 'ac = 11..13; hit = 0..3; d20 + hit >= ac', values: '{"ac":11,"hit":0}' });
  await shows(readout(page), /^At ac = 11, hit = 0 .* 50%/);
  const figures = await page.locator('.chart .figure').allTextContents();
  assert.equal(figures.join(' '), '50% 55% 60% 65% 45% 50% 55% 60% 40% 45% 50% 55%');
  await page.getByRole('slider').press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await shows(readout(page), /^At ac = 12, hit = 2 .* 55% · 11\/20$/);
  assert.match((await svgOf(page)).text, /from 40% \(faint\) to 65% \(strong\)/);
  await press(page, 'Table');
  await shows(page.locator('.two-way tbody tr').last(), '13 40% 45% 50% 55%');
});

test('a given shows its chance, on the page and in both files', async (t) => {
  const page = await open(t, { formula: 'a = d4; a given a >= 4' });
  await shows(page.locator('.results [part=note]'), /holds in 25% of rolls\./);
  assert.match((await csvOf(page))[2], /,4,1,1,1,1,1,number,,0\.25$/);
  assert.match((await svgOf(page)).text, /holds in 25% of rolls\.$/);
});

test('variables and the dialect are asked for, travel in the link, and go with Roll it', async (t) => {
  const page = await open(t, { formula: '2d6cs>5 + @{str} + ?{Edge|None,0|Some,10}', variables: '{"other":{"x":1}}' });
  await choose(page, 'Notation', 'roll20');
  // The field stays while its own text is half typed.
  await field(page, 'str').pressSequentially('1+2');
  await shows(statistics(page), /^Mean 10 /);
  await choose(page, 'Edge', { label: 'Some' });
  await eventually(setting(page, 'variables'), '{"other.x":1,"str":"1+2","?Edge":"10"}');
  await page.reload();
  await shows(statistics(page), /^Mean 20 /);
  await page.getByRole('link', { name: 'Roll it' }).click();
  await eventually(
    () =>
      page
        .locator('radice-roller')
        .evaluate((roller) => ['formula', 'variables', 'dialect'].map((name) => roller.getAttribute(name))),
    ['2d6cs>5 + @{str} + ?{Edge|None,0|Some,10}', '{"str":"1+2","?Edge":"10"}', 'roll20'],
  );
  await page.goBack();
  await shows(statistics(page), /^Mean 20 /);

  await visit(page, { formula: '4d6rr1e6' });
  await press(page, 'Read it as Avrae');
  await eventually(setting(page, 'dialect'), 'avrae');
  await visit(page, { formula: '1d6', dialect: 'klingon' });
  await shows(page.getByRole('alert'), /“dialect” must be one of radice, /);
  await shows(page.locator('.results:not(.stale)'), []);
});

test('dice that explode get bounds, and never a fraction, "never" or 100%', async (t) => {
  const page = await open(t, { formula: '1d6!', target: '1000' });
  await shows(targets(page), /^1d6! <[\d.e-]+% rarer than 1 in \S+ >99\.99%$/);
  await field(page, 'Chance to meet a target').fill('8');
  await shows(targets(page), '1d6! 13.89% about 1 in 7.2 88.89%');
  await press(page, 'Table');
  await rows(page).first().waitFor();
  assert.doesNotMatch(await page.locator('.results').innerText(), /\d\/\d|never|100%|\b0%/);
});

test('the depth is there when an error advises it, and nothing is charted if most rolls are unresolved', async (t) => {
  const page = await open(t, { formula: '1000d6!' });
  await shows(page.getByRole('alert'), /depth/);
  await field(page, 'Depth').fill('0');
  await shows(page.locator('.results .error'), /leaves >99\.99% of rolls unresolved/);
  await shows(page.locator('.chart, .figures'), []);
  await page.getByRole('button', { name: 'Export SVG', disabled: true }).waitFor();
});

test('a long table opens at the middle or the target, and no heading breaks', async (t) => {
  const page = await open(t, { formula: '1000d6', table: '' }, { viewport: { width: 320, height: 700 } });
  await shows(rows(page).nth(7), /^3,500 0\.739%/);
  await field(page, 'Chance to meet a target').fill('3600');
  await shows(page.locator('.outcomes mark'), '3,600');
  await visit(page, { formula: '2d20kh1, 2d20kl1, 3d20kh1, 1d20+1d4', table: '' });
  const headings = page.locator('.outcomes thead code');
  await shows(headings, ['2d20kh1', '2d20kl1', '3d20kh1', '1d20 + 1d4']);
  assert.deepEqual(await headings.evaluateAll((all) => all.map((code) => code.getClientRects().length)), [1, 1, 1, 1]);
});

test('a phone uses a smaller budget, and offers to try harder', async (t) => {
  // A smaller share still, so that an easy formula goes past it.
  const init = () => {
    window.budgets = [];
    window.Worker = class extends Worker {
      postMessage(job) {
        const options = job.args?.[1];
        if (options) window.budgets.push(options.budget ?? 1);
        if (options?.budget) options.budget = 1e-4;
        super.postMessage(job);
      }
    };
  };
  const page = await open(t, { formula: '200d20' }, { ...TOUCH, init });
  await page.getByRole('button', { name: 'Try harder' }).waitFor();
  await hasCount(field(page, 'Depth'), 0);
  await press(page, 'Try harder');
  await shows(statistics(page), /^Mean 2,100 /);
  assert.deepEqual(await page.evaluate(() => window.budgets), [0.25, 1]);

  await write(page, '20d6!');
  await page.getByRole('button', { name: 'Try harder' }).waitFor();
  await hasCount(field(page, 'Depth'), 1);
});

test('a double tap removes one formula, and what a tap removed or replaced can be had back', async (t) => {
  const page = await open(t, { formula: '1d4\n1d6\n1d8', target: '3' }, TOUCH);
  await doubleTap(page.getByRole('button', { name: 'Remove formula 1' }));
  await hasTexts(page, ['1d6', '1d8']);
  await page.getByText('Removed 1d4.').waitFor();
  await press(page, 'Undo');
  await hasTexts(page, ['1d4', '1d6', '1d8']);
  await press(page, 'Examples');
  await page.getByRole('button', { name: 'Left alone' }).tap();
  await shows(bars(page), ['dies 40.49%', 'stable 41.38%', 'gets up 18.14%']);
  await eventually(async () => (await bars(page).last().boundingBox()).y < 700, true);
  await press(page, 'Back to it');
  await hasTexts(page, ['1d4', '1d6', '1d8']);
  await hasValue(field(page, 'Chance to meet a target'), '3');
});

test('the reference puts an example at the cursor', async (t) => {
  const page = await open(t, { formula: '' });
  await press(page, 'Reference');
  await (await editor(page)).pressSequentially('+1');
  await page.keyboard.press('Home');
  await page.getByRole('button', { name: 'Fate dice' }).click();
  await hasTexts(page, ['4dF+1']);
  await shows(statistics(page), /^Mean 1 /);
});

test('every question of the gallery has its odds, and each kind of answer fits and is accessible', async (t) => {
  const page = await open(t, {}, { ...DESKTOP, init: listen });
  await shows(statistics(page), /^Mean 12\.24/);
  await page.getByRole('list', { name: 'Questions from games' }).getByRole('button').first().click();
  const checked = ['abilities', 'great-weapon', 'hunger', 'difficulty', 'glitch', 'blades', 'farkle'];
  for (const [place, { id, question }] of COOKBOOK.entries()) {
    await eventually(async () => (await heard(page)).length, place + 2);
    await shows(page.locator('.question b'), question);
    await shows(page.locator('.error'), []);
    if (checked.includes(id)) {
      await page.emulateMedia({ colorScheme: place % 2 ? 'dark' : 'light' });
      await assertAccessible(page, id);
      await page.setViewportSize({ width: 320, height: 700 });
      await page.locator('.panel:not(.wide)').waitFor();
      await assertControlsFit(page, id);
      await page.setViewportSize(DESKTOP.viewport);
    }
    await press(page, 'Next example');
  }
});
