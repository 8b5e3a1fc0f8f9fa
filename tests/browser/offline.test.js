// The site with no network, the offline file, and browsers that lack something.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serviceWorker } from '../../scripts/site/files.js';
import { serve } from '../../scripts/site/serve.js';
import { dist } from '../../scripts/site/write.js';
import {
  allViewsLoaded,
  downloaded,
  eventually,
  hasCount,
  press,
  shows,
  useSite,
  WITHOUT_WEBASSEMBLY,
} from './support/chromium.js';

const site = useSite();
const OFFLINE_FILE = pathToFileURL(join(dist, 'radice.html')).href;
const fileLike = (pattern) => Object.keys(site.files).find((name) => pattern.test(name));
const [START, APP] = [/^start-/, /^app-\w+\.js/].map(fileLike);

const showsOdds = (page) => shows(page.locator('radice-odds .figures'), /^Mean 12\.24/);
const storedFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url.split('/').pop()) : [];
  });

/** Visits a site on a server of its own, which the test can stop, and waits until the site has been stored. */
async function install(t, options) {
  const host = { files: { ...site.files }, fetched: new Set() };
  const watched = new Proxy(host.files, { get: (all, name) => host.fetched.add(name) && all[name] });
  host.start = async (port) => Object.assign(host, await serve(watched, { base: '/app/', port }));
  await host.start();
  const page = await site.openOn(host, t, host.url, { serviceWorkers: 'allow', ...options });
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state), 'activated');
  const worksOffline = async () => {
    host.close();
    await page.goto(`${host.url}index.html#/odds`);
    await page.reload();
    await showsOdds(page);
  };
  return { host, page, worksOffline };
}

test('the site can be installed, works offline after one visit, and takes up a new version', async (t) => {
  const { host, page, worksOffline } = await install(t);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  await worksOffline();
  assert.ok(!host.fetched.has('radice-fallback.js'));
  assert.equal(await page.locator('.notice:visible').count(), 0);

  const { files } = host;
  files['start-0123456789ab.js'] = files[START];
  files['index.html'] = String(files['index.html'])
    .replace(START, 'start-0123456789ab.js')
    .replace('Exactly fair dice</p>', 'Newer</p>');
  for (const name of [START, 'service-worker.js']) delete files[name];
  files['service-worker.js'] = await serviceWorker(files);
  await host.start(Number(new URL(host.url).port));
  await eventually(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    return page.locator('#update-notice').isVisible();
  }, true);
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  await worksOffline();
  await shows(page.locator('.motto'), 'Newer');
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test('a visit refills a lost cache, and offline every link of the footer works', async (t) => {
  // For the licences, which are plain text, the browser asks for /favicon.ico.
  const { page, worksOffline } = await install(t, { expected: /CONNECTION_REFUSED/ });
  const stored = await storedFiles(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await eventually(() => storedFiles(page), stored);
  await worksOffline();

  const follow = (name) => page.getByRole('contentinfo').getByRole('link', { name }).click();
  const file = await downloaded(page, () => follow('one offline file'));
  const sum = await downloaded(page, () => follow('SHA-256'));
  assert.equal(sum.text, `${createHash('sha256').update(file.text).digest('hex')}  radice.html\n`);
  await follow('the licences');
  await page.getByText('Permission is hereby granted').waitFor();
  await page.goBack();
  await follow('your own page');
  await page.getByRole('button', { name: 'Calculate' }).waitFor();
});

test('with no service worker, the offline file is an ordinary download', async (t) => {
  const page = await site.open(t, '');
  const { name, text } = await downloaded(page, () => page.getByRole('link', { name: 'one offline file' }).click());
  assert.equal(name, 'radice.html');
  assert.ok(text === String(site.files['radice.html']));
});

test('with WebAssembly off, the site fetches the fallback, says that it is slower, and keeps it', async (t) => {
  const { page, worksOffline } = await install(t, { init: WITHOUT_WEBASSEMBLY });
  await worksOffline();
  await shows(page.locator('.notice:visible'), /slower/);
  await eventually(() => page.workers().length, 1);
});

test('with no service worker, every view and the word lists still work once the network is off', async (t) => {
  const page = await site.open(t, '#/roll');
  await allViewsLoaded(page);
  await page.context().setOffline(true);
  await page.evaluate(() => location.assign('#/draw?v=1&job=passphrase&words=1'));
  const draw = page.locator('radice-draw');
  for (const name of ['Enter rolls', ...'12345', 'Reveal']) await press(draw, name);
  await shows(draw.locator('[part=result]'), 'arousal');
  await page.evaluate(() => location.assign('#/odds'));
  await showsOdds(page);
});

/** Serves the site with one file missing. */
async function without(t, pattern) {
  const { [fileLike(pattern)]: _, ...files } = site.files;
  const server = await serve(files);
  return site.openOn(server, t, `${server.url}#/odds`, { expected: /404/ });
}

test('a view that could not be fetched says so, and the view that was shown still works', async (t) => {
  const page = await without(t, /^app-roll-/);
  await showsOdds(page);
  await allViewsLoaded(page);
  await page.getByRole('link', { name: 'Roll', exact: true }).click();
  await shows(page.locator('.notice:visible'), /could not be loaded/);
  await page.getByRole('link', { name: 'Odds', exact: true }).click();
  await shows(page.locator('.notice:visible'), '');
  await showsOdds(page);
});

for (const file of ['engine', 'worker']) {
  test(`the site works though its ${file} file is missing`, async (t) => {
    await showsOdds(await without(t, new RegExp(`^${file}-`)));
  });
}

test('index.html works from disk too', async (t) => {
  const address = pathToFileURL(join(dist, 'index.html')).href;
  const page = await site.open(t, `${address}#/odds`, { expected: /CORS|ERR_FAILED/ });
  await showsOdds(page);
  assert.equal(await page.locator('.notice:visible').count(), 0);
});

test('the offline file works as built, and its policy forbids the network', async (t) => {
  const page = await site.open(t, `${OFFLINE_FILE}#/odds`, { expected: /Content Security Policy/ });
  await showsOdds(page);
  assert.equal(await page.locator('.notice:visible, #unstyled-notice:visible').count(), 0);
  const blocked = await page.evaluate((url) => {
    fetch(url, { mode: 'no-cors' }).catch(() => {});
    return new Promise((resolve) =>
      document.addEventListener('securitypolicyviolation', (event) => resolve(event.violatedDirective)),
    );
  }, site.server.url);
  assert.equal(blocked, 'connect-src');
});

test('a browser that lacks a feature, or can’t read the script, gets a plain message and no view', async (t) => {
  const tooOld = async (page) => {
    await shows(page.locator('.notice:visible'), /needs Safari 15, Chrome 95, Firefox 102/);
    await hasCount(page.getByRole('heading'), 0);
  };
  for (const address of ['', OFFLINE_FILE])
    await tooOld(await site.open(t, address, { init: 'delete window.ResizeObserver' }));

  const server = await serve({ ...site.files, [APP]: `#newer syntax; ${site.files[APP]}` });
  await tooOld(await site.openOn(server, t, server.url, { expected: /SyntaxError/ }));
});
