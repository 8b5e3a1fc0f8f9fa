import assert from 'node:assert/strict';
import { test } from 'node:test';
import { downloaded, eventually, field, press, shows, unfold, useSite } from './support/chromium.js';

const site = useSite();

const open = (t, settings, options) => site.open(t, `#/odds?${new URLSearchParams({ v: 1, ...settings })}`, options);
const statistics = (page) => page.locator('.figures').first();
const readout = (page) => page.locator('.readout');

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
  await shows(page.getByRole('table', { name: 'meet the target' }).locator('tbody'), '2d6 16.67% 1 in 6 83.33%');
  await press(page, 'Table');
  await shows(page.locator('.outcomes tbody tr').nth(5), '7 16.67% 1/6');
});

test('two formulas are compared, and the link restores the view', async (t) => {
  const page = await open(t, { formula: '2d6' }, { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, 'Add a formula to compare');
  await page.keyboard.type('1d12');
  await press(page, 'At least');
  await shows(page.locator('.duel'), '2d6 against 1d12 Beats it 50% Ties 8.33% Loses 41.67%');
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
  await shows(page.locator('[part=note]'), /more than 1 time.* unresolved: 2\.78%/);
  await page.goto(new URL('#/odds?v=1&formula=1000d6&target=6000', page.url()).href);
  await shows(page.getByRole('table', { name: 'meet the target' }).locator('tbody'), /^1000d6 <1e-298% .* 100%$/);
  await field(page, 'Chance to meet a target').fill('1001');
  await shows(page.getByRole('table', { name: 'meet the target' }).locator('tbody'), /^1000d6 >99\.99%/);
  await press(page, 'Show the exact fraction');
  await shows(readout(page), /\d{500}\/\d{500}/);
});

test('10,000 outcomes make a small drawing and a paged table', async (t) => {
  const page = await open(t, { formula: '1d10000' });
  await page.getByRole('slider').press('End');
  await shows(readout(page), /^Exactly 10,000 .* 1\/10000$/);
  assert.ok((await page.locator('.chart svg').innerHTML()).length < 20_000);
  await press(page, 'Table');
  await press(page, 'Later rows');
  await shows(page.locator('.outcomes tbody th').first(), '101');
});

test('odds that cross from the worker in slices arrive whole', async (t) => {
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
  // This worker never hears of 9d9, and so is as busy as any formula could keep it.
  const init = () => {
    window.Worker = class extends Worker {
      postMessage(job) {
        if (job.args[0] === '9d9') window.stuck = this;
        else super.postMessage(job);
      }
      terminate() {
        window.ended = this === window.stuck;
        super.terminate();
      }
    };
  };
  const page = await open(t, { formula: '9d9' }, { init });
  await eventually(() => page.evaluate(() => Boolean(window.stuck)), true);
  await shows(page.locator('.progress'), 'Working…');
  await field(page, 'Formula').fill('2d6');
  await shows(statistics(page), /^Mean 7 /);
  assert.equal(await page.evaluate(() => window.ended), true);
});

test('a chart is never left standing for a formula that failed', async (t) => {
  const page = await open(t, { formula: '2d6' });
  await shows(statistics(page), /^Mean 7 /);
  await field(page, 'Formula').fill('2d6+');
  await shows(page.locator('.progress'), 'Still showing 2d6.');
  await field(page, 'Formula').fill('99999d99999kh5000');
  await shows(page.locator('.chart'), []);
  await shows(page.getByRole('alert'), /./);
});

test('the exports are exact, and a label in them stays text', async (t) => {
  const page = await open(t, { formula: '-1d2[<script>&]' });
  await page.getByRole('slider').waitFor();
  const csv = await downloaded(page, () => press(page, 'Export CSV'));
  assert.match(
    csv.text,
    /^formula,outcome,exactly,at_least,at_most,weight,denominator\r\n'-1d2[^,]*,-2,0\.5,1,0\.5,1,2\r\n/,
  );
  const { text } = await downloaded(page, () => press(page, 'Export SVG'));
  const drawing = await page.evaluate((markup) => {
    const parsed = new DOMParser().parseFromString(markup, 'image/svg+xml');
    const count = (selector) => parsed.querySelectorAll(selector).length;
    return {
      namespace: parsed.documentElement.namespaceURI,
      bad: count('parsererror, script'),
      bars: count('path.bars'),
      title: parsed.title,
    };
  }, text);
  assert.deepEqual(drawing, {
    namespace: 'http://www.w3.org/2000/svg',
    bad: 0,
    bars: 1,
    title: 'Odds of -1d2[<script>&]',
  });
});
