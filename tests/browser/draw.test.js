import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../web/lib/index.js';
import { load as loadSecrets } from '../../web/lib/secrets.js';
import { downloaded, enterRolls, field, heard, listen, press, shows, unfold, useSite } from './support/chromium.js';

const site = useSite();
const [radice, secrets] = [await load(), await loadSecrets()];

const ROLLS = '3516242615435126634125536142263541152643461325524613315264';

async function open(t, settings, options = { init: listen }) {
  const page = await site.open(t, `#/draw?${new URLSearchParams({ v: 1, ...settings })}`, options);
  const draw = page.locator('radice-draw');
  return { page, draw, result: draw.locator('[part=result]') };
}

test('a number: the job first, then rolls with progress; another job starts afresh', async (t) => {
  const { page, draw, result } = await open(t, {});
  await press(draw, 'Of so many bits');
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

test('the record of a public draw gives the same result, and a changed one is caught', async (t) => {
  const items = ['Ada', '<b>Bo</b>', 'Cy "C" }', 'Dée', '=1+1'];
  const { page, draw, result } = await open(t, { job: 'shuffle', count: '2', debias: '' });
  await field(draw, 'Items, one on each line').fill(`${items.join('\r\n')}\n\n`);
  await press(draw, 'Enter rolls');
  await enterRolls(draw, ROLLS);
  const { value } = radice.shuffle({ items, count: 2, die: 6, rolls: ROLLS, debias: true });
  await shows(result.locator('li'), value);
  assert.doesNotMatch(page.url(), /Ada/);
  const { text: record } = await downloaded(page, () => press(draw, 'Download record'));
  assert.deepEqual(await heard(page), [{ job: 'shuffle', result: value, record }]);

  await page.reload();
  await unfold(draw, 'Check the record');
  const changed = (fields) => JSON.stringify({ ...JSON.parse(record), ...fields });
  for (const [text, verdict] of [
    [`Here it is:\n${record}\nRegards`, /The record holds/],
    [changed({ result: value.toReversed() }), /does not hold/],
    [changed({ version: 2 }), /version 2/],
    [changed({ method: 'newer' }), /method in this record/],
    [changed({ rolls: '1' }), /too few/],
    [record.slice(0, 80), /not a whole draw record/],
  ]) {
    await field(draw, 'Paste a record').fill(text);
    await shows(draw.locator('details [role]'), verdict);
  }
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
    await press(draw, 'Clear');
    assert.deepEqual(traces(await inside()), []);
  });
}

test('SHA-256 words appear only for a list that is declared finished', async (t) => {
  const { draw, result } = await open(t, { job: 'mnemonic', method: 'sha256' });
  await press(draw, 'Enter rolls');
  await press(draw, 'Reveal');
  await enterRolls(draw, ROLLS.slice(0, 55));
  await shows(draw.locator('.ask'), 'Enough rolls');
  await shows(result, []);
  await field(draw, 'Type or paste rolls').fill(ROLLS.slice(55));
  await press(draw, 'Finish');
  await shows(result.locator('li'), secrets.mnemonic({ words: 12, method: 'sha256', die: 6, rolls: ROLLS }).value);
});

test('a passphrase from a list of your own, which may hold no word twice', async (t) => {
  const { draw, result } = await open(t, { job: 'passphrase', words: '2', die: 'coin' });
  await unfold(draw, 'Your own word list');
  await field(draw, 'Words, one on each line').fill('oak\noak');
  await press(draw, 'Enter rolls');
  await shows(draw.getByRole('alert'), /./);
  await field(draw, 'Words, one on each line').fill('1\toak\n2\tash');
  await press(draw, 'Enter rolls');
  for (const button of ['Tails', 'Heads', 'Reveal']) await press(draw, button);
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
  await shows(fairness.locator('[part=result]'), 'Looks uneven');
  await fairness.getByRole('slider').press('End');
  await shows(fairness.locator('.readout'), /^6 came up \d+ times: above the band of \d+ to \d+\.$/);
  assert.equal(await fairness.locator('.band').count(), 1);
});
