// Chromium on the built site. Every page opened here has seeded rolls, and fails its test on a console message or an
// outside request.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { launchChromium } from '../../../scripts/browsers.js';
import { readFiles, serve } from '../../../scripts/site/serve.js';
import { dist } from '../../../scripts/site/write.js';
import { seedTabs } from './seed.js';

/** No test waits for a time. This only ends the wait for a state that never comes, so it is long. */
const PATIENCE_MS = 60_000;
const PHONE = { width: 390, height: 844 };
export const STRICT_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:";

/** An `init` script. Tor Browser and Lockdown Mode take it away like this. */
export const WITHOUT_WEBASSEMBLY = 'delete window.WebAssembly';

/** A page of someone else's that uses the embed. */
export const hostPage = (body, { policy = STRICT_POLICY, charset = 'utf-8' } = {}) =>
  `<!doctype html><html lang="en"><head><meta charset="${charset}">
  <meta http-equiv="Content-Security-Policy" content="${policy}"><title>Host</title><link rel="icon" href="data:,">
  <script src="radice.js"></script></head><body>${body}</body></html>`;

/** Serves dist/ from a sub-path, for the tests of one file. */
export function useSite() {
  const site = { files: readFiles(dist) };
  before(async () => {
    site.server = await serve(site.files, { base: '/games/radice/' });
    site.browser = await launchChromium();
  });
  after(async () => {
    await site.browser?.close();
    site.server?.close();
  });

  /**
   * `expected` matches the console messages and errors that the test provokes. `init` runs before the page's own
   * scripts. `seed` gives other rolls than the usual ones.
   */
  site.open = async (t, address, { expected, init, seed = 'radice', ...options } = {}) => {
    const context = await site.browser.newContext({
      viewport: PHONE,
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    seedTabs(context, seed);
    const url = new URL(address, site.server.url);
    const home = url.protocol === 'file:' ? 'file:' : `${url.origin}/`;
    const faults = [];
    context.on('console', (message) => {
      const text = message.text();
      if (!expected?.test(text) && !text.includes('blocked by Playwright')) faults.push(`console: ${text}`);
    });
    context.on('weberror', (event) => {
      const { name, message, stack } = event.error();
      if (!expected?.test(`${name}: ${message}`)) faults.push(`thrown: ${stack || message}`);
    });
    context.on('request', (request) => {
      if (![home, 'blob:', 'data:'].some((start) => request.url().startsWith(start)))
        faults.push(`request: ${request.url()}`);
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    if (init) await page.addInitScript(init);
    await page.goto(url.href);
    return page;
  };

  /** Opens a page of a test's own server. That stops only after the page has closed, which may be fetching until then. */
  site.openOn = (server, t, address, options) =>
    site.open(t, address, options).finally(() => t.after(() => server.close()));

  site.openHost = (t, body, { policy, charset, ...options } = {}) => {
    site.files['host.html'] = hostPage(body, { policy, charset });
    return site.open(t, 'host.html', options);
  };
  return site;
}

/** Opens another tab of the same browser, which shares the device's storage. By default it shows the same address. */
export async function openTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  return tab;
}

/** Waits until the site has tried to load all its views, which it does in the background. Learn is the last of them. */
export const allViewsLoaded = (page) => page.waitForFunction(() => customElements.get('learn-radice'));

export const buttonOf = (scope, name) => scope.getByRole('button', { name, exact: true });
export const press = (scope, name) => buttonOf(scope, name).click();
export const field = (scope, name) => scope.getByRole('textbox', { name, exact: true });
export const choose = (scope, name, value) => scope.getByRole('combobox', { name }).selectOption(value);
export const unfold = (scope, title) => scope.locator('summary', { hasText: title }).click();

export async function pressAll(scope, names) {
  for (const name of names) await press(scope, String(name));
}

export async function enterRolls(scope, text) {
  await field(scope, 'Type or paste rolls').fill(text);
  await field(scope, 'Type or paste rolls').press('Enter');
}

/** Waits until `read` gives what is expected, and fails with the last thing that it gave or threw. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      const actual = await read();
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

const textsOf = async (locator) => (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

/** An array is the text of each match. A string or a pattern is that of all of them, joined by spaces. */
export const shows = (locator, expected) =>
  eventually(async () => (Array.isArray(expected) ? textsOf(locator) : (await textsOf(locator)).join(' ')), expected);

/** Waits until a field holds a value. */
export const hasValue = (locator, expected) => eventually(() => locator.inputValue(), expected);

/** Waits until a locator has so many matches. To see that something never came, first wait for what comes instead. */
export const hasCount = (locator, expected) => eventually(() => locator.count(), expected);

/** Waits until an element has the keyboard's focus. */
export const hasFocus = (locator) => eventually(() => locator.evaluate((element) => element.matches(':focus')), true);

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return {
    name: download.suggestedFilename(),
    text: readFileSync(await download.path(), 'utf8').replace(/^\ufeff/, ''),
  };
}

/** An `init` script: keeps the detail of each event of ours, as JSON, in `window.heard`. */
export function listen() {
  window.heard = [];
  const plain = (_, value) => (typeof value === 'bigint' ? String(value) : value);
  for (const type of ['radice-result', 'radice-change']) {
    document.addEventListener(type, ({ detail }) =>
      window.heard.push({ type, ...JSON.parse(JSON.stringify(detail, plain)) }),
    );
  }
}

export const heard = (page, type = 'radice-result') =>
  page.evaluate(
    (wanted) => window.heard.filter((each) => each.type === wanted).map(({ type: _, ...detail }) => detail),
    type,
  );
