// What the Roll view keeps on the device, and what earlier releases kept for the tab.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  buttonOf,
  downloaded,
  eventually,
  field,
  hasCount,
  openTab,
  press,
  pressAll,
  shows,
  useSite,
} from './support/chromium.js';
import {
  again,
  entries,
  MIRA,
  openRoll,
  pastResults,
  result,
  rollFormula,
  soFar,
  stage,
  stored,
  storedData,
  tiles,
  withCharacters,
} from './support/roller.js';

const site = useSite();
const open = (...rest) => openRoll(site, ...rest);
/** Each release wrote its own file's data, in a browser. */
const released = (name) => JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), 'utf8'));
const exported = async (page) => (await downloaded(page, () => press(page, 'Export CSV'))).text;

test('the history outlives its tab, and two tabs add to one history', async (t) => {
  const page = await open(t);
  await rollFormula(page, '1d1, 2d1');
  const other = await openTab(page, '#/roll');
  await rollFormula(other, '3d1');
  await rollFormula(page, '4d1');
  await shows(pastResults(other), ['4', '3', '1, 2']);
  await page.close();
  const third = await openTab(other, '#/roll');
  await other.close();
  await shows(stage(third), /^Your last roll 4 /);
  await shows(pastResults(third), ['4', '3', '1, 2']);
  assert.equal((await exported(third)).trim().split('\n').length, 5, 'a heading, and a row for each roll');
});

test('a roll by hand and its pool outlive the tab, and are in use in one tab at a time', async (t) => {
  const link = '#/roll?v=1&formula=1d2&hand=&dice=d4';
  const page = await site.open(t, link);
  // One throw of a d4 is enough for two rolls of a d2, and for no more.
  await pressAll(page, ['Roll', 3]);
  await stage(page).getByText('You threw').waitFor();
  const other = await openTab(page, link);
  await press(other, 'Roll');
  await stage(other).getByText('No throw was needed').waitFor();
  await press(page, 'Use it here');
  await rollFormula(page, '2d4');
  await press(page, '1');
  await buttonOf(other, 'Use it here').waitFor();
  await hasCount(soFar(other), 0);

  const third = await openTab(page, link);
  await Promise.all([page.close(), other.close()]);
  await shows(soFar(third), 'd4: 1');
  await pressAll(third, [4, 'Roll']);
  await third.getByText('Throw your d4').waitFor();
  assert.deepEqual((await storedData(third, 'radice:history')).items[2].rolls[0].result, 5);
});

test('what release 1.0 stored opens whole', async (t) => {
  const old = released('roller-storage-v1');
  const saved = JSON.parse(old.localStorage['radice:formulas']).items;
  const history = JSON.parse(old.sessionStorage['radice:history']).items;
  const page = await open(t, {}, { init: stored(old) });
  await shows(
    tiles(page),
    saved.map(({ name }) => name),
  );
  await press(page, 'Show more');
  await shows(pastResults(page), history.map(({ total }) => String(total)).reverse());
  for (const [place, { name }] of saved.entries()) {
    await press(page, `Roll ${name}`);
    await stage(page)
      .getByText(`#${place + 1}`)
      .waitFor();
  }
  const { version, items } = await storedData(page, 'radice:history');
  const asBefore = items
    .slice(0, history.length)
    .map(({ time, source, rolls: [{ formula, result: total, text, comment }] }) => ({
      time,
      formula,
      total,
      text,
      comment,
      source,
    }));
  assert.deepEqual([version, asBefore], [3, history]);

  await press(page, 'Edit characters and rolls');
  await field(page, 'Character’s name').fill('Mira');
  const { characters } = await storedData(page, 'radice:formulas');
  assert.deepEqual(
    characters[0].rolls.map(({ name, formula }) => ({ name, formula })),
    saved,
  );
});

test('what release 1.1 kept for a tab moves to the device, once, with its unfinished roll and its pool', async (t) => {
  const old = released('roller-storage-v2');
  const history = JSON.parse(old.sessionStorage['radice:history']).items;
  const page = await open(t, { hand: '', dice: 'd4' }, { init: stored(old) });
  await shows(soFar(page), 'd4: 4, 1');
  await press(page, '2');
  // Release 1.1 gave these results from here. The pool paid for the d2.
  await shows(result(page), ['8', '4']);
  const { items } = await storedData(page, 'radice:history');
  const asBefore = items.slice(0, -1).map(({ time, source, title, request, rolls: [roll] }) => ({
    time,
    source,
    name: title,
    character: request.character,
    ...roll,
  }));
  assert.deepEqual(
    asBefore,
    history.map(({ written: _, ...entry }) => entry),
  );

  // A duplicate of that tab has the same history and the same pool. Neither counts twice.
  const duplicate = await openTab(page, '#/roll?v=1&hand=&dice=d20');
  await duplicate.evaluate((kept) => Object.assign(sessionStorage, kept), old.sessionStorage);
  await duplicate.reload();
  await hasCount(entries(duplicate), history.length + 1);
  await hasCount(soFar(duplicate), 0);
  await again(duplicate, 2);
  await press(duplicate, '19');
  await stage(duplicate).getByRole('img', { name: 'd20: 19, a critical success' }).waitFor();
  await shows(result(duplicate), '22');
});

test('where the browser won’t promise to keep the characters, the sheet says so, with Export at hand', async (t) => {
  for (const promised of [false, true]) {
    const init = `${withCharacters(MIRA)}; navigator.storage.persist = navigator.storage.persisted = async () => ${promised};`;
    const page = await open(t, {}, { init });
    await press(page, 'Roll Shove');
    await shows(result(page), '5');
    await hasCount(page.getByText(/This browser may delete your saved rolls/), promised ? 0 : 1);
    if (promised) continue;
    const { name, text } = await downloaded(page, () => press(page, 'Export a copy of your characters'));
    assert.deepEqual([name, JSON.parse(text).characters[0].rolls.length], ['radice-mira.json', 5]);
  }
});

test('storage that is damaged or newer is left as it is until the user replaces it', async (t) => {
  const page = await open(t, { formula: '3d1' });
  const keys = () => page.evaluate(() => [localStorage['radice:formulas'], localStorage['radice:history']]);
  for (const text of [
    '{"version":9,"items":[]}',
    '{"version":1,"items":[null]}',
    '{"version":1,"items":[{"name":1}]}',
    '{"version":1,"ite',
    'null',
  ]) {
    await page.evaluate(
      (given) => Object.assign(localStorage, { 'radice:formulas': given, 'radice:history': given }),
      text,
    );
    await page.reload();
    await pressAll(page, ['Roll', 'Save a roll', 'Done']);
    await shows(page.locator('[part=note]'), /saved rolls is damaged.*history is damaged/);
    assert.deepEqual(await keys(), [text, text]);
  }
  await buttonOf(page, 'Replace it').first().click();
  await eventually(async () => (await keys()).join(), /^{"version":2,.*"formula":"3d1".*},null$/);
});

test('blocked storage is reported, and rolling goes on', async (t) => {
  const init = () => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  };
  const page = await open(t, { formula: '3d1' }, { init });
  await pressAll(page, ['Save a roll', 'Done', 'Roll 3d1']);
  await shows(pastResults(page), ['3']);
  await shows(page.locator('[part=note]'), /blocked or full/);
});
