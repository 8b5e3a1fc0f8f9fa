// What every view's storage and roll entry share, tried on the converter.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pasteInto } from './support/accidents.js';
import { downloaded, enterRolls, press, shows, useSite } from './support/chromium.js';

const site = useSite();

const rollsOf = (scope) => scope.getByRole('list', { name: 'Rolls' }).getByRole('listitem');
const stored = (page) => page.evaluate(() => sessionStorage.getItem('radice:convert'));

test('two elements with one storage name share a pool, and one without touches no storage', async (t) => {
  const converter = (storage) => `<radice-converter to="6" ${storage}></radice-converter>`;
  const page = await site.openHost(
    t,
    [converter('storage="game"'), converter('storage="game"'), converter('')].join(''),
  );
  const [first, second, apart] = [0, 1, 2].map((index) => page.locator('radice-converter').nth(index));
  await press(first, '2');
  await press(second, '5');
  await press(second, 'Calculate');
  await press(first, 'Calculate');
  await enterRolls(apart, '6');
  for (const each of [first, second]) await shows(each.locator('.results'), '2 5');
  await shows(rollsOf(apart), ['6']);
  assert.deepEqual(await page.evaluate(() => Object.keys(sessionStorage)), ['game:convert']);
});

test('a stored session that is damaged or newer is reported, and left as it is until it is replaced', async (t) => {
  const page = await site.open(t, '');
  const converter = page.locator('radice-converter');
  await enterRolls(converter, '1 2 3');
  const good = JSON.parse(await stored(page));
  const changes = [{ version: 2 }, { pool: { ...good.pool, version: 99 } }, { rolls: [] }, { results: [null] }];
  for (const text of ['{"version":1,"ro', ...changes.map((change) => JSON.stringify({ ...good, ...change }))]) {
    await page.evaluate((damaged) => sessionStorage.setItem('radice:convert', damaged), text);
    await page.reload();
    await press(converter, '4');
    await shows(converter.locator('[part=note]'), /damaged, or from a newer Radice/);
    await shows(rollsOf(converter), ['4']);
    assert.equal(await stored(page), text);
  }
  assert.equal((await downloaded(page, () => press(converter, 'Download the stored copy'))).text, await stored(page));
  await press(converter, 'Replace it');
  await page.reload();
  await shows(rollsOf(converter), ['4']);
});

test('when storage is full, the page says so, and a reload can’t return to before a draw', async (t) => {
  const page = await site.open(t, '#/convert?v=1&to=6');
  const converter = page.locator('radice-converter');
  await enterRolls(converter, '3');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await press(converter, 'Calculate');
  await shows(converter.locator('[part=result]'), '3');
  await shows(converter.locator('[part=note]'), /blocked or full/);
  assert.equal(await stored(page), null);
});

test('where text can’t be masked by a style, a secret goes into a password field, which keeps pasted lines apart', async (t) => {
  const init = () => {
    const { supports } = CSS;
    CSS.supports = (...given) => given[0] !== '-webkit-text-security' && supports(...given);
  };
  const page = await site.open(t, '#/draw?v=1&job=passphrase&die=20', { init });
  const draw = page.locator('radice-draw');
  await press(draw, 'Enter rolls');
  const typed = draw.getByLabel('Type or paste rolls');
  assert.equal(await typed.getAttribute('type'), 'password');
  await pasteInto(typed, '1\n2\n1\n7\n');
  await shows(draw.locator('.stage'), /At least 14 more rolls/);
  await typed.fill('19 19 19');
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage])), /19 19/);
});

test('a duplicated tab says that it holds the same rolls, and clears only its own copy', async (t) => {
  const page = await site.open(t, '#/convert');
  await enterRolls(page.locator('radice-converter'), '2 1 5 6');
  await page.reload();
  await shows(rollsOf(page), ['2', '1', '5', '6']);
  // Like a duplicated tab, one that a page opens starts with a copy of its storage.
  const [copy] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open(location.href))]);
  await shows(copy.locator('#copy-notice:visible'), /^Another open tab holds the same rolls/);
  await Promise.all([copy.waitForEvent('load'), press(copy, 'Clear this tab’s rolls')]);
  await copy.getByText('No rolls yet.').first().waitFor();
  await shows(rollsOf(page), ['2', '1', '5', '6']);
  for (const tab of [page, copy]) assert.ok(await tab.locator('#copy-notice').isHidden());
});
