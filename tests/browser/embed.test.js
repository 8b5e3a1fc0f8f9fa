import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../../scripts/site/serve.js';
import { greenish } from './support/accidents.js';
import {
  enterRolls,
  eventually,
  field,
  hasCount,
  heard,
  hostPage,
  listen,
  press,
  STRICT_POLICY,
  shows,
  useSite,
  WITHOUT_WEBASSEMBLY,
} from './support/chromium.js';

const site = useSite();

test('the example page shows each element with its markup', async (t) => {
  const page = await site.open(t, 'embed.html');
  const names = ['converter', 'combiner', 'roller', 'odds', 'draw', 'fairness', 'efficiency'];
  for (const name of names) {
    await page.locator(`radice-${name} [part=input]`).first().waitFor();
    await page.locator('pre', { hasText: `</radice-${name}>` }).waitFor();
  }
  for (const name of ['paper-table', 'roll']) await page.locator('pre', { hasText: `</radice-${name}>` }).waitFor();
  await page.getByText('This table runs').waitFor();
  await shows(page.getByRole('alert'), []);
});

test('under any charset, loaded twice, with many elements: one engine, and the API as Radice', async (t) => {
  const init = () => {
    const { instantiate } = WebAssembly;
    window.engines = 0;
    WebAssembly.instantiate = (...args) => {
      window.engines += 1;
      return instantiate(...args);
    };
  };
  const body = `<radice-converter></radice-converter><script src="radice.js"></script>${'<radice-odds formula="2d6"></radice-odds>'.repeat(8)}`;
  const page = await site.openHost(t, body, { charset: 'shift_jis', init });
  await shows(page.locator('.arrow'), '→');
  await shows(page.locator('radice-odds .figures > :first-child'), Array(8).fill('Mean 7'));
  const answers = await page.evaluate(async () => {
    const [radice, secrets] = [await Radice.load(), await Radice.loadSecrets()];
    return [
      radice.roll('2d1×3').total,
      secrets.passphrase({ words: 1, die: 6, rolls: '12345' }).value,
      typeof Radice.RadiceError,
      window.engines,
    ];
  });
  assert.deepEqual(answers, [6, ['arousal'], 'function', 1]);
  assert.ok(page.workers().length <= 3);
});

test('styles cross only through custom properties and parts', async (t) => {
  const body = `<style>
      html { font-size: 3px; } * { color: red !important; letter-spacing: 9px; text-transform: uppercase; font-family: cursive; }
      button { display: none; }
      #themed { --radice-accent: rgb(1, 2, 3); } #themed::part(key) { border-radius: 1px; }
    </style>
    <p class="hint panel">Host</p><radice-converter id="plain" theme="dark"></radice-converter><radice-converter id="themed"></radice-converter>`;
  const page = await site.openHost(t, body, { policy: `${STRICT_POLICY}; style-src 'unsafe-inline'` });
  const style = (selector, names) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, all) => all.map((name) => getComputedStyle(element)[name]), names);
  assert.deepEqual(await style('#plain .toggle', ['color', 'letterSpacing', 'textTransform', 'fontSize']), [
    'rgb(236, 238, 232)',
    'normal',
    'none',
    '14px',
  ]);
  assert.deepEqual(await style('#themed .primary', ['backgroundColor']), ['rgb(1, 2, 3)']);
  assert.deepEqual(await style('#themed [part=key]', ['borderRadius']), ['1px']);
  assert.deepEqual(await style('body > p', ['padding', 'fontSize']), ['0px', '3px']);
});

test('the URL is left alone, and storage is used only when an attribute asks', async (t) => {
  const page = await site.openHost(t, '<radice-roller></radice-roller><radice-converter></radice-converter>', {
    init: listen,
  });
  const stored = () => page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
  await field(page, 'Formula').fill('2d1');
  await press(page, 'Roll');
  await enterRolls(page, '1');
  assert.deepEqual(await heard(page, 'radice-change'), [{ formula: '2d1' }]);
  assert.deepEqual([await stored(), page.url()], [[], `${site.server.url}host.html`]);
  await page.locator('radice-roller').evaluate((roller) => roller.setAttribute('storage', 'my-game'));
  await press(page, 'Roll');
  assert.deepEqual(await stored(), ['my-game:history']);
});

test('attributes can change, properties take numbers, and a bad value is explained', async (t) => {
  const page = await site.openHost(t, '<radice-converter from="banana"></radice-converter><radice-odds></radice-odds>');
  await shows(page.getByRole('alert'), /banana/);
  await page.locator('radice-converter').evaluate((converter) => Object.assign(converter, { from: 4 }));
  await shows(page.locator('[part=key]'), ['1', '2', '3', '4']);
  await page.locator('radice-odds').evaluate((odds) => {
    Object.assign(odds, { formula: '1d4', target: 0 });
    document.body.prepend(odds);
  });
  await shows(page.getByRole('table', { name: 'meet the target' }).locator('b').first(), '100%');
});

for (const policy of [
  STRICT_POLICY.replace('blob:', "'none'"),
  `${STRICT_POLICY}; require-trusted-types-for 'script'`,
]) {
  test(`where a worker is blocked, the page computes: ${policy.slice(50)}`, async (t) => {
    const body = '<radice-odds formula="4d6kh3"></radice-odds><radice-efficiency dice="4 12"></radice-efficiency>';
    const page = await site.openHost(t, body, { policy, expected: /worker|TrustedScriptURL/i });
    await shows(page.locator('radice-odds .figures'), /^Mean 12\.24/);
    await shows(page.getByRole('button', { name: 'd12 to d4:' }), '86%');
    assert.equal(page.workers().length, 0);
  });
}

test('where the policy forbids WebAssembly, the fallback beside the script runs, in a worker too', async (t) => {
  const policy = STRICT_POLICY.replace(" 'wasm-unsafe-eval'", '');
  const page = await site.openHost(t, '<radice-odds formula="4d6kh3"></radice-odds>', { policy });
  await shows(page.locator('.figures'), /^Mean 12\.24/);
  assert.equal(page.workers().length, 1);
});

for (const [how, fallback] of [
  ['missing', {}],
  [
    'of another version',
    { 'radice-fallback.js': String(site.files['radice-fallback.js']).replace(/(radiceFallback_)\w+/, '$1old') },
  ],
]) {
  test(`with no WebAssembly and a fallback that is ${how}, an element says what to do`, async (t) => {
    const files = { 'index.html': hostPage('<radice-roller></radice-roller>'), 'radice.js': site.files['radice.js'] };
    const server = await serve({ ...files, ...fallback });
    const page = await site.openOn(server, t, server.url, { init: WITHOUT_WEBASSEMBLY, expected: /404/ });
    await shows(page.getByRole('alert'), /needs WebAssembly.*radice-fallback\.js.*Turn WebAssembly on/);
  });
}

test('a worker that took much memory is ended, and the next job has another', async (t) => {
  const page = await site.openHost(t, '<radice-odds formula="2d6"></radice-odds>', {
    viewport: { width: 1200, height: 800 },
  });
  const ask = async (formula, mean) => {
    await page.locator('radice-odds').evaluate((odds, text) => odds.setAttribute('formula', text), formula);
    await shows(page.locator('.figures'), mean);
  };
  await ask('2d6', /^Mean 7 /);
  const [first] = page.workers();
  await ask('3d6', /^Mean 10\.5 /);
  assert.deepEqual(page.workers(), [first]);
  // Taking that much memory for real would take seconds, so the worker only reports that it has.
  await first.evaluate(() => {
    const post = self.postMessage.bind(self);
    self.postMessage = (message) => post({ ...message, memoryUsed: 2e8 });
  });
  await ask('4d6', /^Mean 14 /);
  await eventually(() => page.workers().length, 0);
  await ask('5d6', /^Mean 17\.5 /);
  assert.equal(page.workers().length, 1);
});

const WITH_STYLES = { policy: `${STRICT_POLICY}; style-src 'unsafe-inline'` };

test('where the page gives an element no width, it takes a usable one and stays on the screen', async (t) => {
  const body = `<style>body { margin: 0 }</style>
    <div style="display: flex"><radice-roller></radice-roller><radice-roller></radice-roller></div>
    <div style="display: grid; place-items: center"><section><radice-odds></radice-odds></section></div>
    <radice-converter style="float: left"></radice-converter>
    <radice-fairness style="clear: both"></radice-fairness>`;
  const page = await site.openHost(t, body, { ...WITH_STYLES, viewport: { width: 1200, height: 800 } });
  const panels = page.locator('[part=panel]');
  const widths = () => panels.evaluateAll((all) => all.map((panel) => panel.offsetWidth));
  const wide = () => panels.evaluateAll((all) => all.map((panel) => panel.classList.contains('wide')));
  await eventually(widths, [520, 520, 520, 520, 1200]);
  await eventually(wide, [false, false, false, false, true]);
  await page.setViewportSize({ width: 500, height: 800 });
  await eventually(widths, [250, 250, 500, 500, 500]);
  await eventually(wide, Array(5).fill(false));
});

test("the colours that a page leaves unset suit those that it sets, whatever the system's scheme", async (t) => {
  // A page that sets a colour gets greys in place of the defaults, which lean to green.
  const [DEFAULT_TEXT, DARK_TEXT, LIGHT_TEXT] = ['rgb(236, 238, 232)', 'rgb(35, 35, 35)', 'rgb(237, 237, 237)'];
  const page = await site.openHost(t, '<radice-converter></radice-converter>', { ...WITH_STYLES, colorScheme: 'dark' });
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, key) => getComputedStyle(element)[key], name);
  for (const [set, selector, name, expected] of [
    ['', '.panel', 'color', DEFAULT_TEXT],
    ['--radice-background: #fffdd0', '.panel', 'color', DARK_TEXT],
    ['--radice-background: transparent', '.panel', 'color', DEFAULT_TEXT],
    ['--radice-background: oklch(0.97 0.05 100)', '.panel', 'color', DARK_TEXT],
    ['--radice-background: navy', '.panel', 'color', LIGHT_TEXT],
    ['--radice-text: #321', '.panel', 'backgroundColor', 'rgb(255, 255, 255)'],
    ['--radice-accent: navy', '.primary', 'color', 'rgb(255, 255, 255)'],
    ['--radice-accent: gold', '.primary', 'color', 'rgb(0, 0, 0)'],
  ]) {
    await page.evaluate((text) => Object.assign(document.body.style, { cssText: text }) && undefined, set);
    await eventually(() => style(selector, name), expected);
  }
});

test('without adoptedStyleSheets, an element that is moved keeps its styles', async (t) => {
  const init = 'delete Document.prototype.adoptedStyleSheets';
  const page = await site.openHost(t, '<radice-converter></radice-converter><p></p>', { ...WITH_STYLES, init });
  const border = () => page.locator('.panel').evaluate((panel) => getComputedStyle(panel).borderTopWidth);
  assert.equal(await border(), '1px');
  await page.locator('radice-converter').evaluate((element) => document.body.append(element));
  assert.equal(await border(), '1px');
});

test('once a page sets a colour of its own, nothing stays green', async (t) => {
  const themes = [
    '--radice-accent: rgb(102, 51, 153)',
    '--radice-background: rgb(32, 16, 48); --radice-text: rgb(250, 240, 255)',
    '--radice-text: rgb(60, 0, 0)',
  ];
  const elements = ['converter', 'paper-table', 'combiner', 'draw', 'fairness', 'efficiency', 'roller']
    .map((name) => `<radice-${name}></radice-${name}>`)
    .join('');
  const body = themes.map((theme) => `<div style="${theme}">${elements}</div>`).join('');
  const page = await site.openHost(t, body, {
    policy: `${STRICT_POLICY}; style-src 'unsafe-inline'`,
    colorScheme: 'dark',
  });
  await hasCount(page.getByRole('button', { name: 'Calculate' }), themes.length);
  await hasCount(page.getByText(/This table runs from/), themes.length);
  await eventually(() => page.locator('[part=panel], button, select, .stage, .hint').evaluateAll(greenish), []);
});
