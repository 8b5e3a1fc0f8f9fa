// The examples of docs/embedding.md and hosting.md, run as they are written, under the policies that those pages give.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { test } from 'node:test';
import { dist } from '../../scripts/site/write.js';
import { enterRolls, eventually, press, shows, useSite } from './support/chromium.js';
import { examples, examplesIn, readDoc } from './support/examples.js';

const site = useSite();
const EMBED_POLICY = `${examples('embedding.md', 'text')[0].trim()}; img-src data:`;
const NO_ADOPTED_SHEETS = 'delete Document.prototype.adoptedStyleSheets';

const accentOf = (page) =>
  page
    .locator('.primary')
    .first()
    .evaluate((button) => getComputedStyle(button).backgroundColor);

const EMBEDS = [
  (page) => page.getByText('41.67%').first().waitFor(),
  (page) => shows(page.locator('#mean'), '7'),
  async (page) => {
    const [roller, converter] = [page.locator('radice-roller'), page.locator('radice-converter')];
    await enterRolls(converter, '1 1 1');
    await press(converter, 'Calculate');
    await press(roller, 'Roll');
    await shows(page.locator('#last'), await roller.locator('[part=result]').first().innerText());
  },
  (page) => eventually(() => accentOf(page), 'rgb(102, 51, 153)'),
];

test('each example in embedding.md works under its policy, also in an older Safari', async (t) => {
  const sections = readDoc('embedding.md')
    .split(/^## /m)
    .filter((section) => section.includes('```html'));
  assert.equal(sections.length, EMBEDS.length);
  const head = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${EMBED_POLICY}"><link rel="icon" href="data:,">`;
  for (const [index, section] of sections.entries()) {
    const [markup, script, style] = ['html', 'js', 'css'].map((language) => examplesIn(section, language)[0]);
    Object.assign(site.files, { 'example.html': head + markup, 'page.js': script, 'page.css': style });
    await EMBEDS[index](await site.open(t, 'example.html'));
    if (style) await EMBEDS[index](await site.open(t, 'example.html', { init: NO_ADOPTED_SHEETS }));
  }
});

test('embedding.md lists every element, and its section has each attribute', async (t) => {
  const rows = [...readDoc('embedding.md').matchAll(/^\| `(radice-[\w-]+)` \|.*\(([\w-]+\.md)[#\w-]*\) \|$/gm)];
  const init = () => {
    window.defined = {};
    const { define } = customElements;
    customElements.define = (name, element) => {
      define.call(customElements, name, element);
      window.defined[name] = element.observedAttributes;
    };
  };
  const page = await site.openHost(t, rows.map(([, name]) => `<${name}></${name}>`).join(''), {
    policy: EMBED_POLICY,
    init,
  });
  const defined = await page.evaluate(() => window.defined);
  assert.deepEqual(rows.map(([, name]) => name).sort(), Object.keys(defined).sort());
  for (const [, name, doc] of rows) {
    const section = readDoc(doc)
      .split(/^#+ /m)
      .find((text) => text.startsWith(`${name}\n`));
    await page.locator(`${name} :is(button, input, select, textarea)`).first().waitFor({ state: 'attached' });
    assert.deepEqual(
      defined[name].filter((attribute) => !section.includes(`\`${attribute}\``)),
      [],
      `${name} in ${doc}`,
    );
  }
});

/** Opens a page of the site as a host would serve it that adds a policy of its own. */
async function openUnder(t, policy, name, options) {
  const page = await site.open(t, 'licences.txt', options);
  await page.route(`${site.server.url}${name}`, (route) =>
    route.fulfill({
      body: site.files[name],
      headers: { 'content-type': 'text/html', 'content-security-policy': policy },
    }),
  );
  await page.goto(`${site.server.url}${name}#/odds`);
  return page;
}

for (const name of ['index.html', 'radice.html', 'embed.html']) {
  test(`${name} works under the policy in hosting.md`, async (t) => {
    const page = await openUnder(t, examples('hosting.md', 'text')[0].trim(), name, {
      init: NO_ADOPTED_SHEETS,
      expected: /404/,
    });
    await page
      .locator('radice-odds')
      .getByText(/^(12\.24|41\.67%)/)
      .first()
      .waitFor();
    assert.equal(
      await page.locator('radice-odds .panel').evaluate((panel) => getComputedStyle(panel).borderTopWidth),
      '1px',
    );
    assert.ok(page.workers().length > 0);
  });
}

test('under a stricter policy, a hosted offline file says what to do', async (t) => {
  const page = await openUnder(t, "default-src 'self'", 'radice.html', { expected: /Content Security Policy|404/ });
  await shows(page.locator('main > p:visible'), /Save it, and open it from your disk/);
});

test('the checksum command in hosting.md passes', () => {
  assert.equal(execSync(examples('hosting.md', 'sh')[0], { cwd: dist, encoding: 'utf8' }), 'radice.html: OK\n');
});
