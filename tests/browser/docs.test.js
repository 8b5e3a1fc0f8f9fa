// The examples of docs/site.md, embedding.md and hosting.md, run as they are written.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { test } from 'node:test';
import { dist } from '../../scripts/site/write.js';
import { downloaded, eventually, field, press, shows, unfold, useSite } from './support/chromium.js';
import { examples, readDoc } from './support/examples.js';

const site = useSite();

const EMBEDS = [
  (page) => shows(page.locator('.duel'), /Beats it 50%/),
  (page) => shows(page.locator('#mean'), '7'),
  async (page) => {
    await press(page, 'Roll');
    await shows(page.locator('#last'), await page.locator('[part=result]').innerText());
  },
  (page) =>
    eventually(
      () => page.locator('.primary').evaluate((button) => getComputedStyle(button).backgroundColor),
      'rgb(102, 51, 153)',
    ),
];

test('each page of markup in embedding.md works', async (t) => {
  const pages = examples('embedding.md', 'html');
  assert.equal(pages.length, EMBEDS.length);
  for (const [index, markup] of pages.entries()) {
    site.files['example.html'] = `<!doctype html><link rel="icon" href="data:,">${markup}`;
    await EMBEDS[index](await site.open(t, 'example.html'));
  }
});

test('the policy in embedding.md is enough, and its table has every attribute', async (t) => {
  const rows = readDoc('embedding.md')
    .split('## Attributes')[1]
    .split('## Events')[0]
    .matchAll(/^\| (?:`(radice-\w+)` )?\| (`.*?) \|/gm);
  const documented = {};
  let element;
  for (const [, name, attributes] of rows) {
    element = name ?? element;
    documented[element] = [...(documented[element] ?? []), ...attributes.match(/\w+/g)].sort();
  }
  const names = Object.keys(documented);
  assert.equal(names.length, 7);
  const policy = `${examples('embedding.md', 'text')[0].trim()}; img-src data:`;
  const page = await site.openHost(t, names.map((name) => `<${name}></${name}>`).join(''), { policy });
  await page.getByText('This table runs').waitFor();
  const observed = await page.evaluate(
    (all) => all.map((name) => [name, customElements.get(name).observedAttributes.sort()]),
    names,
  );
  assert.deepEqual(Object.fromEntries(observed), documented);
});

test('the link, the stored lists, the record and the columns in site.md are those of the site', async (t) => {
  const [history, formulas, record] = examples('site.md', 'json');
  const init = `sessionStorage.setItem('radice:history', ${JSON.stringify(history)}); localStorage.setItem('radice:formulas', ${JSON.stringify(formulas)});`;
  const page = await site.open(t, examples('site.md', 'text')[0].trim(), { init });
  const go = (view) => page.getByRole('navigation').getByRole('link', { name: view }).click();
  const checkExport = async () => {
    const { name, text } = await downloaded(page, () => press(page, 'Export CSV'));
    assert.ok(readDoc('site.md').includes(`| \`${name}\` | \`${text.split('\r\n')[0]}\` |`), name);
  };
  await shows(page.locator('.readout'), /^At least 8 2d6 41\.67%/);
  await checkExport();
  await go('Efficiency');
  await checkExport();
  await go('Roll');
  await unfold(page, 'Saved formulas');
  await shows(page.locator('.entries'), /Fireball.*1d20 \[17\] = 17/);
  await checkExport();
  await go('Draw');
  await unfold(page, 'Check the record');
  await field(page, 'Paste a record').fill(record);
  await page.getByText('The record holds.').waitFor();
});

test('the site works under the policy in hosting.md, and the checksum command passes', async (t) => {
  const page = await site.open(t, '#/odds');
  await page.route(site.server.url, async (route) => {
    const headers = {
      'content-type': 'text/html',
      'content-security-policy': examples('hosting.md', 'text')[0].trim(),
    };
    await route.fulfill({ body: site.files['index.html'], headers });
  });
  await page.reload();
  await shows(page.locator('.figures'), /^Mean 12\.24/);
  assert.equal(execSync(examples('hosting.md', 'sh')[0], { cwd: dist, encoding: 'utf8' }), 'radice.html: OK\n');
});
