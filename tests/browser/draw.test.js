import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { load } from '../../web/lib/index.js';
import { load as loadSecrets } from '../../web/lib/secrets.js';
import { assertAccessible, assertControlsFit, doubleTap, openFile } from './support/accidents.js';
import {
  choose,
  downloaded,
  enterRolls,
  eventually,
  field,
  heard,
  listen,
  press,
  shows,
  unfold,
  useSite,
} from './support/chromium.js';

const site = useSite();
const [radice, secrets] = [await load(), await loadSecrets()];

const ITEMS = 'Items, one on each line';
const ROLLS = '3516242615435126634125536142263541152643461325524613315264';

const buttonOf = (scope, name) => scope.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('link', { name, exact: true }).click();
const countIs = (draw, count) => shows(draw.locator('.figures'), new RegExp(`entered ${count}$`));

async function pressAll(scope, names) {
  for (const name of names) await press(scope, name);
}

async function open(t, settings, options = { init: listen }) {
  const page = await site.open(t, `#/draw?${new URLSearchParams({ v: 1, ...settings })}`, options);
  const draw = page.locator('radice-draw');
  return { page, draw, result: draw.locator('[part=result]') };
}

test('a number: the job first, then rolls with progress; another job starts afresh', async (t) => {
  const { page, draw, result } = await open(t, {});
  await press(draw, 'Of so many bits');
  await field(draw, 'Bits').fill('999999');
  await press(draw, 'Enter rolls');
  await shows(draw.getByRole('alert'), /^The number of bits is past the limit/);
  await field(draw, 'Bits').fill('128');
  await press(draw, 'Enter rolls');
  await shows(draw.locator('.ask'), 'At least 50 more rolls');
  await shows(draw.locator('.figures'), /Strength 128 bits/);
  await enterRolls(draw, ROLLS.slice(0, 38));
  await shows(draw.locator('.ask'), 'At least 12 more rolls');
  await enterRolls(draw, ROLLS.slice(38));
  await shows(result, radice.number({ bits: 128, base: 16, die: 6, rolls: ROLLS }).text);
  await page.goto(new URL('#/draw?v=1&min=1&max=6', page.url()).href);
  await press(draw, 'Enter rolls');
  await shows(draw.locator('.figures'), /Rolls entered 0/);
});

test('typed digits work at once; a rejection is explained, and neither it nor the result is ever taken back', async (t) => {
  const { page, draw, result } = await open(t, {});
  await press(draw, 'Enter rolls');
  const focused = () => draw.evaluate((element) => element.shadowRoot.activeElement?.localName);
  await eventually(focused, 'textarea');
  await page.keyboard.type('1 1 2\n');
  await shows(draw.locator('.stage'), /^At least 2 more rolls That draw was rejected/);
  await shows(draw.locator('[part=note]'), /Why more are needed.*216.*16/);
  await pressAll(draw, ['5', 'Take back']);
  await countIs(draw, 3);
  await eventually(focused, 'textarea');
  await page.reload();
  await countIs(draw, 3);
  assert.ok(await buttonOf(draw, 'Take back').isDisabled());

  await enterRolls(draw, '6 6 6 6 6');
  const { text } = radice.number({ min: 1, max: 100, die: 6, rolls: '112 66666' });
  await shows(result, text);
  assert.equal((await heard(page)).length, 1);
  await page.reload();
  await shows(result, text);
  await shows(draw.getByRole('button', { name: /Take back|Undo/ }), []);
  assert.ok(await buttonOf(draw, '6').isDisabled());
  assert.deepEqual(await heard(page), [], 'a result is reported once');
});

test('Start again can be undone, several times over, and loses no draw', async (t) => {
  const { page, draw, result } = await open(t, {}, { hasTouch: true });
  await pressAll(draw, ['Enter rolls', '6', '2', '5']);
  await shows(result, '88');
  await pressAll(draw, ['Start again', 'Enter rolls', '3']);
  await doubleTap(buttonOf(draw, 'Start again'));
  await buttonOf(draw, 'Enter rolls').waitFor();
  await press(draw, 'Undo');
  await countIs(draw, 1);
  await press(draw, 'Undo');
  await shows(result, '88');
  await press(draw, 'Start again');
  await page.reload();
  await unfold(draw, 'Earlier draws');
  await shows(draw.locator('.earlier b'), ['88', 'Unfinished, after 1 roll']);
  await press(draw, 'Open draw 1');
  await field(draw, 'Type or paste rolls').fill('4 4');
  await pressAll(draw, ['Start again', 'Undo']);
  await page.reload();
  await press(draw, 'Add');
  await shows(result, radice.number({ min: 1, max: 100, die: 6, rolls: '344' }).text);
});

test('a list: one item is refused, a table asks for its column, a heading is pointed out, and a reload keeps it', async (t) => {
  const { page, draw, result } = await open(t, { job: 'shuffle', count: '1' });
  const summary = draw.locator('.summary');
  await field(draw, ITEMS).fill('Ann');
  await press(draw, 'Enter rolls');
  await shows(draw.getByRole('alert'), /two/);
  await field(draw, ITEMS).fill('Ann, Bo, Cy');
  await shows(summary, /^3 items/);

  await field(draw, ITEMS).fill('Name\nAnn\nBo');
  await shows(draw.locator('[part=note]'), /“Name” looks like a heading. It takes part/);
  await shows(summary, /^3 items/);
  await draw.getByRole('switch', { name: 'Leave out the heading' }).click();
  await shows(summary, /^2 items/);

  await openFile(draw, 'Name,Email\r\n"Smith, Ann",a@example.org\r\nBo,b@example.org\r\nCy,c@example.org\r\n');
  await draw.getByRole('group', { name: 'Columns to choose from' }).waitFor();
  await press(draw, 'Enter rolls');
  await shows(draw.getByRole('alert'), /column/);
  await draw.getByRole('button', { name: /^Name/ }).click();
  await shows(draw.getByRole('alert'), []);
  await shows(draw.locator('[part=notice] p'), 'Replaced your list.');
  await page.reload();
  await shows(summary, /^3 items/);
  await pressAll(draw, ['Enter rolls', '1']);
  await shows(result, 'Smith, Ann no. 1 in the list');
});

test('in the attribute, each line is an item, commas and all; without storage, nothing is stored', async (t) => {
  const page = await site.openHost(t, '<radice-draw job="shuffle" count="1" items="Smith, Ann\nLi, Bo"></radice-draw>');
  await pressAll(page, ['Enter rolls', '6']);
  await shows(page.locator('[part=result]'), 'Li, Bo no. 2 in the list');
  assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);
  await page.evaluate(() => document.querySelector('radice-draw').clear());
  await shows(page.locator('.summary'), /^2 items/);
  await shows(page.locator('summary', { hasText: 'Earlier' }), []);
});

test('a page that asks for a secret never resumes a public draw', async (t) => {
  const page = await site.openHost(t, '<radice-draw storage="x" bits="128" secret></radice-draw>');
  await page.getByRole('switch', { name: 'This number is a secret' }).click();
  await pressAll(page, ['Enter rolls', '6']);
  await page.reload();
  await page.getByRole('switch', { name: 'This number is a secret' }).click();
  await press(page, 'Undo');
  await countIs(page, 1);
});

test('a public draw convinces a doubter, and a rewritten list does not', async (t) => {
  const items = ['María García', '<b>Bo</b>', 'Cy "C" }', 'María García', '=1+1'];
  const { page, draw, result } = await open(t, { job: 'shuffle', count: '2', debias: '' });
  const drawFrom = async (list) => {
    await field(draw, ITEMS).fill(`${list.join('\r\n')}\n\n`);
    await press(draw, 'Enter rolls');
    const fingerprint = await draw.locator('.fingerprint').innerText();
    const { text: terms } = await downloaded(page, () => press(draw, 'Download its text'));
    assert.equal(createHash('sha256').update(terms).digest('hex'), fingerprint.replaceAll(' ', ''));
    await enterRolls(draw, ROLLS);
    return { fingerprint, record: (await downloaded(page, () => press(draw, 'Download record'))).text };
  };
  const { fingerprint, record } = await drawFrom(items);
  const places = radice.shuffle({ items: [1, 2, 3, 4, 5], count: 2, die: 6, rolls: ROLLS, debias: true }).value;
  const names = places.map((place) => items[place - 1]);
  const winners = places.map((place) => `${items[place - 1]} no. ${place} in the list`);
  await shows(result.locator('li'), winners);
  assert.doesNotMatch(page.url(), /Garc/);
  assert.deepEqual(await heard(page), [{ job: 'shuffle', result: names, places, record }]);
  await press(draw, 'Start again');
  const forged = await drawFrom(items.toReversed());
  await press(draw, 'Start again');

  await unfold(draw, 'Check the record');
  const verdict = draw.locator('.verdict');
  await draw
    .getByLabel('Open a record’s file')
    .setInputFiles({ name: 'draw.json', mimeType: 'application/json', buffer: Buffer.from(record) });
  await shows(verdict, /^The record holds so far.*compare its fingerprint/);
  await shows(draw.locator('.fingerprint'), fingerprint);
  await shows(draw.locator('.long-text'), [
    items.map((item, index) => `${index + 1}. ${item}`).join(' '),
    JSON.parse(record).rolls,
  ]);
  await shows(result.locator('li'), winners);
  await field(draw, 'The fingerprint that was published').fill(fingerprint);
  for (const [text, expected] of [
    [forged.record, /^This is not the draw that was announced/],
    [`You wrote:\n${record.replaceAll('"', '”').replace(/^/gm, '> ')}\nRegards`, /^The record holds\./],
    [record.replace('=1+1', 'Eve'), /^This record does not hold/],
  ]) {
    await field(draw, 'Paste a record').fill(text);
    await shows(verdict, expected);
  }
  await field(draw, 'Paste a record').fill(record.slice(0, 80));
  await shows(draw.getByRole('alert'), /not a whole draw record/);
});

test('a handful and a deck of cards make draws whose records check', async (t) => {
  for (const [die, rolls] of [
    ['d4,d6,d20', '3 5 17'],
    ['cards', 'Q♣ 10h'],
  ]) {
    const { page, draw, result } = await open(t, { die });
    await shows(draw.locator('[part=note]'), die === 'cards' ? /Shuffle all 52 again.*93 bits/ : []);
    await press(draw, 'Enter rolls');
    await draw.getByRole('textbox').fill(rolls);
    await press(draw, 'Add');
    const { text } = radice.number({ min: 1, max: 100, die, rolls });
    await shows(result, text);
    const [{ record }] = await heard(page);
    await page.reload();
    await press(draw, 'Start again');
    await unfold(draw, 'Check the record');
    await field(draw, 'Paste a record').fill(record);
    await shows(draw.locator('.verdict'), /holds so far/);
    await shows(result, text);
  }
});

test('the rolls of a secret survive Back, a link, a reload that is declined and a double tap', async (t) => {
  const { page, draw } = await open(t, { job: 'number' }, { hasTouch: true });
  await tab(page, 'Roll');
  await tab(page, 'Draw');
  await pressAll(draw, ['Wallet words', 'Enter rolls']);
  await enterRolls(draw, ROLLS.slice(0, 40));
  await countIs(draw, 40);
  await page.goBack();
  await shows(page.locator('h1:visible'), 'Roll');
  await page.goBack();
  await shows(page.locator('h1:visible'), 'Draw');
  await countIs(draw, 40);
  await page.goto(new URL('#/draw?v=1&job=passphrase', page.url()).href);
  await press(page, 'Keep my settings');
  await countIs(draw, 40);

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asked).type(), 'beforeunload');
  await (await asked).dismiss();

  await doubleTap(buttonOf(draw, 'Reveal'));
  await countIs(draw, 40);
  await doubleTap(buttonOf(draw, 'Clear'));
  await press(draw, 'Keep it');
  await enterRolls(draw, ROLLS.slice(40));
  await doubleTap(buttonOf(draw, 'Hide'));
  await shows(draw.locator('.ask'), 'Your secret is ready');
  await countIs(draw, ROLLS.length);
  await pressAll(draw, ['Clear', 'Clear it']);
  await buttonOf(draw, 'Enter rolls').waitFor();
  await shows(draw.getByRole('button', { name: 'Undo' }), []);
  page.on('dialog', () => assert.fail('nothing is left to lose'));
  await page.reload();
});

test('secret rolls are masked where a text area can’t be', async (t) => {
  const init = () => {
    const supports = CSS.supports;
    CSS.supports = (...query) => !query.join().includes('text-security') && supports(...query);
  };
  const { draw } = await open(t, { job: 'passphrase' }, { init });
  await press(draw, 'Enter rolls');
  assert.equal(await draw.getByLabel('Type or paste rolls').getAttribute('type'), 'password');
});

/** An `init` script: keeps everything that a page's own listeners could hear as it bubbles up. */
function eavesdrop() {
  window.overheard = [];
  for (const type of [
    'radice-result',
    'radice-change',
    'keydown',
    'keyup',
    'beforeinput',
    'input',
    'click',
    'pointerdown',
  ]) {
    document.addEventListener(type, (event) => {
      const origin = event.composedPath()[0];
      window.overheard.push(
        JSON.stringify([type, event.detail, event.key, event.data, origin.value, origin.textContent]),
      );
    });
  }
}

const SECRETS = [
  [{ job: 'passphrase' }, secrets.passphrase({ words: 6, die: 6, rolls: ROLLS }).value],
  [{ job: 'mnemonic' }, secrets.mnemonic({ words: 12, die: 6, rolls: ROLLS }).value],
  [{ job: 'number', bits: '128', secret: '' }, [radice.number({ bits: 128, die: 6, rolls: ROLLS }).text]],
];

for (const [settings, words] of SECRETS) {
  test(`a secret ${settings.job} leaves no trace`, async (t) => {
    const { page, draw, result } = await open(t, settings, { init: eavesdrop });
    await shows(draw.getByRole('link'), 'the offline file');
    // The page is compared with itself, so it must be whole first.
    await page.locator('radice-fairness').waitFor();
    await press(draw, 'Enter rolls');
    const rolls = field(draw, 'Type or paste rolls');
    const guards = await rolls.evaluate((input) => [
      input.spellcheck,
      input.autocomplete,
      getComputedStyle(input).webkitTextSecurity,
    ]);
    assert.deepEqual(guards, [false, 'off', 'disc']);

    // Everything outside the element that could hold it. The console is watched by `open`.
    const outside = () =>
      page.evaluate(async () => [
        location.href,
        history.length,
        history.state,
        document.title,
        document.cookie,
        window.name,
        window.overheard,
        { ...localStorage },
        { ...sessionStorage },
        await indexedDB.databases(),
        await caches.keys(),
        document.body.innerHTML,
        document.querySelector('radice-draw').settings,
      ]);
    const inside = () =>
      draw.evaluate((element) => element.shadowRoot.innerHTML + element.shadowRoot.querySelector('textarea')?.value);
    const before = await outside();
    assert.ok(before[6].length > 0, 'the eavesdropper hears what is not secret');

    await enterRolls(draw, `${ROLLS.slice(0, 20)}987`);
    await shows(draw.getByRole('alert'), /^(?!.*(351|987|\b9\b)).+/);
    await rolls.fill('');
    await press(draw, ROLLS[0]);
    await rolls.pressSequentially(`${ROLLS.slice(1)}\n`);
    await shows(draw.locator('.ask'), 'Your secret is ready');
    const hidden = await inside();
    await press(draw, 'Reveal');
    await shows(result, words.join(' '));
    assert.deepEqual(await outside(), before);

    const traces = (markup) =>
      [...words.map((word) => `>${word}<`), ROLLS.slice(1, 9), 'class="tokens"'].filter((trace) =>
        markup.includes(trace),
      );
    assert.ok(traces(await inside()).length > words.length);
    assert.deepEqual(traces(hidden), []);
    await page.getByRole('link', { name: 'Convert', exact: true }).click();
    await shows(page.locator('radice-converter .figures'), /In the pool 0 bits/);
    await page.goBack();
    await shows(draw.locator('.ask'), 'Your secret is ready');
    await press(draw, 'Reveal');
    await pressAll(draw, ['Clear', 'Clear it']);
    assert.deepEqual(traces(await inside()), []);
  });
}

test('SHA-256 words appear only for a list that is declared finished', async (t) => {
  const { draw, result } = await open(t, { job: 'mnemonic', method: 'sha256' });
  await shows(draw.locator('.points'), /Coldcard.*Advanced.*SeedSigner.*exactly 50.*Only Krux takes a d20/);
  await pressAll(draw, ['Enter rolls', 'Reveal']);
  await enterRolls(draw, ROLLS.slice(0, 50));
  await shows(draw.locator('[part=note]'), /a SeedSigner and a Krux all take 50 rolls/);
  await enterRolls(draw, ROLLS.slice(50, 55));
  await shows(draw.locator('[part=note]'), /A SeedSigner takes exactly 50/);
  await shows(draw.locator('.ask'), 'Enough rolls');
  await shows(result, []);
  await field(draw, 'Type or paste rolls').fill(ROLLS.slice(55));
  await press(draw, 'Finish');
  await shows(result.locator('li'), secrets.mnemonic({ words: 12, method: 'sha256', die: 6, rolls: ROLLS }).value);
});

test('a passphrase from a list of your own, which may hold no word twice', async (t) => {
  const { page, draw, result } = await open(t, { job: 'passphrase', words: '2', die: 'coin' });
  await unfold(draw, 'Your own word list');
  await field(draw, 'Words, one on each line').fill('oak\noak');
  await press(draw, 'Enter rolls');
  await shows(draw.getByRole('alert'), /./);
  const signed = [
    '-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n',
    '1\toak\n2\tash',
    '-----BEGIN PGP SIGNATURE-----\n\niQEz\n-----END PGP SIGNATURE-----',
  ];
  await openFile(draw, signed.join('\n'));
  await shows(draw.locator('.summary'), /^2 words.*“oak” to “ash”/);
  await page.reload();
  await press(draw, 'Enter rolls');
  await pressAll(draw, ['Tails', 'Heads', 'Reveal']);
  await shows(result.locator('li'), ['ash', 'oak']);
});

test('the fairness view gives no verdict on few rolls, and charts many against the band', async (t) => {
  const { page } = await open(t, {});
  const fairness = page.locator('radice-fairness');
  await enterRolls(fairness, '6 6 6');
  await shows(fairness.locator('[part=result]'), 'No verdict yet');
  await enterRolls(
    fairness,
    radice
      .roll('600d{1,2,3,4,5,6,6}', { seed: 'loaded' })
      .dice.map((die) => die.face)
      .join(' '),
  );
  await shows(fairness.locator('[part=result]'), 'Looks uneven: 6 comes up too often');
  await fairness.getByRole('slider').press('End');
  await shows(fairness.locator('.readout'), /^6 came up \d+ times: above the band of \d+ to \d+\.$/);
  assert.equal(await fairness.locator('.band').count(), 1);
});

/** A d20 that showed 20 on 17 of 100 rolls. */
const LOADED_TALLY = Array.from({ length: 20 }, (_, index) => `${index + 1} ${index === 19 ? 17 : index < 7 ? 5 : 4}`);

test('a tally with one loaded face fails, names it, and looks unlike a pass', async (t) => {
  const { page } = await open(t, {});
  const fairness = page.locator('radice-fairness');
  const look = () =>
    fairness
      .locator('.stage')
      .evaluate((stage) => [getComputedStyle(stage).borderColor, stage.querySelector('path').getAttribute('d')]);
  const enterTally = async (lines) => {
    await openFile(fairness, lines.join('\n'));
    await fairness.getByRole('button', { name: /tally/i }).first().click();
  };
  await choose(fairness, 'Die to test', 'd20');
  await enterTally(LOADED_TALLY.map((line) => line.replace(/ .*/, ' 5')));
  await shows(fairness.locator('[part=result]'), 'No bias found');
  const passed = await look();
  await press(fairness, 'Undo');
  await enterTally(LOADED_TALLY);
  await shows(fairness.locator('[part=result]'), 'Looks uneven: 20 comes up too often');
  assert.ok((await look()).every((feature, index) => feature !== passed[index]));

  const saved = await downloaded(page, () => press(fairness, 'Save tally'));
  await press(fairness, 'Start again');
  await enterTally([saved.text]);
  await shows(fairness.locator('.figures'), /^Rolls 100 .*Furthest face 20 /);
});

test('the test’s rolls survive a reload and Start again, stay in view, and can be saved', async (t) => {
  const { page } = await open(t, {}, { hasTouch: true, viewport: { width: 320, height: 568 } });
  const fairness = page.locator('radice-fairness');
  const rolls = fairness.locator('.tokens li');
  await choose(fairness, 'Die to test', 'd20');
  await pressAll(fairness, ['3', '17']);
  await shows(fairness.locator('.count'), '2 rolls so far. The last was 17.');
  const [key, count] = [await buttonOf(fairness, '1').boundingBox(), await fairness.locator('.count').boundingBox()];
  assert.ok(count.y + count.height - key.y < 568 - 64, 'the keys and the count fit on one screen, above the tabs');
  await page.reload();
  await shows(rolls, ['3', '17']);
  await doubleTap(buttonOf(fairness, 'Start again'));
  await pressAll(fairness, ['5', 'Start again', '9', 'Undo', 'Undo']);
  await shows(rolls, ['3', '17', '5', '9']);

  for (const [die, text] of [
    ['coin', 'HTT'],
    ['dF', '- 0 +'],
    ['00-90', '00 90 10'],
    ['d100', '100 1 2'],
  ]) {
    await choose(fairness, 'Die to test', die);
    await enterRolls(fairness, text);
    await shows(fairness.locator('.count'), /^3 rolls/);
    const entered = await rolls.allInnerTexts();
    const saved = await downloaded(page, () => press(fairness, 'Save rolls'));
    assert.equal(saved.name, 'radice-rolls-v1.csv');
    await openFile(fairness, saved.text);
    await shows(rolls, [...entered, ...entered]);
  }
});

test('every state fits a small phone, and passes axe', async (t) => {
  const { page, draw } = await open(t, { job: 'shuffle' }, { viewport: { width: 320, height: 4000 } });
  const check = async (state) => {
    await assertControlsFit(page, state);
    await assertAccessible(page, state);
  };
  await enterRolls(page.locator('radice-fairness'), '6'.repeat(40));
  await field(draw, ITEMS).fill(`Name\nAnn\n${'Long'.repeat(30)}`);
  await unfold(draw, 'See the list');
  await check('a list, and a failed test');
  await pressAll(draw, ['Enter rolls', '4']);
  const record = await draw.locator('.long-text').innerText();
  await check('a result');
  await press(draw, 'Start again');
  await unfold(draw, 'Earlier draws');
  await unfold(draw, 'Check the record');
  await field(draw, 'Paste a record').fill(record);
  await check('the checker');
  await pressAll(draw, ['Passphrase', 'Enter rolls']);
  await enterRolls(draw, ROLLS);
  await pressAll(draw, ['Reveal', 'Clear']);
  await check('a secret');
});
