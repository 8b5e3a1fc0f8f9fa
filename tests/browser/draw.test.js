import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../web/lib/index.js';
import { load as loadSecrets } from '../../web/lib/secrets.js';
import { assertAccessible, assertControlsFit, doubleTap, openFile } from './support/accidents.js';
import {
  buttonOf,
  enterRolls,
  eventually,
  field,
  hasCount,
  hasFocus,
  hasValue,
  heard,
  openTab,
  press,
  pressAll,
  shows,
  unfold,
  useSite,
} from './support/chromium.js';
import { ask, countIs, drawOpener, inSight, ROLLS, SMALL_PHONE, verdictIn } from './support/draw.js';

const site = useSite();
const [radice, secrets] = [await load(), await loadSecrets()];

const open = drawOpener(site);
const tab = (page, name) => page.getByRole('link', { name, exact: true }).click();

test('a number: the job first, then rolls with progress; another job starts afresh', async (t) => {
  const { page, draw, result } = await open(t, {});
  await press(draw, 'Of so many bits');
  await field(draw, 'Bits').fill('999999');
  await press(draw, 'Enter rolls');
  await shows(draw.getByRole('alert'), /^The number of bits is past the limit/);
  await field(draw, 'Bits').fill('128');
  await press(draw, 'Enter rolls');
  await ask(draw, /^At least 50 more rolls/);
  await shows(draw.locator('.figures'), /Strength 128 bits/);
  await enterRolls(draw, ROLLS.slice(0, 38));
  await ask(draw, /^At least 12 more rolls/);
  await enterRolls(draw, ROLLS.slice(38));
  await shows(result, radice.number({ bits: 128, base: 16, die: 6, rolls: ROLLS }).text);
  await page.goto(new URL('#/draw?v=1&min=1&max=6', page.url()).href);
  await press(draw, 'Enter rolls');
  await shows(draw.locator('.figures'), /Rolls entered 0/);
});

test('typed digits work at once; a rejection is explained, and neither it nor the result is ever taken back', async (t) => {
  const { page, draw, result } = await open(t, {});
  await press(draw, 'Enter rolls');
  await hasFocus(field(draw, 'Type or paste rolls'));
  await page.keyboard.type('1 1 2\n');
  await ask(draw, /^At least 2 more rolls That draw was rejected/);
  await shows(draw.locator('[part=note]'), /Why more are needed.*216.*16/);
  await pressAll(draw, ['5', 'Take back']);
  await countIs(draw, 3);
  await hasFocus(field(draw, 'Type or paste rolls'));
  await page.reload();
  await countIs(draw, 3);
  await eventually(() => buttonOf(draw, 'Take back').isDisabled(), true);

  await enterRolls(draw, '6 6 6 6 6');
  const { text } = radice.number({ min: 1, max: 100, die: 6, rolls: '112 66666' });
  await shows(result, text);
  await eventually(async () => (await heard(page)).length, 1);
  await page.reload();
  await shows(result, text);
  await shows(draw.getByRole('button', { name: /Take back|Undo/ }), []);
  await eventually(() => buttonOf(draw, '6').isDisabled(), true);
  assert.deepEqual(await heard(page), [], 'a result is reported once');
});

test('Enter in any field of the form starts the draw, and the checker is at hand in every state', async (t) => {
  const { page, draw } = await open(t, {});
  const checker = draw.getByText('Check the record of a public draw');
  await field(draw, 'Highest').fill('6');
  await page.keyboard.press('Enter');
  await ask(draw, /^At least 1 more roll/);
  await hasCount(checker, 1);
  await page.keyboard.type('4\n');
  await ask(draw, '4');
  await hasCount(checker, 1);
  await pressAll(draw, ['Start again', 'Passphrase']);
  await hasCount(checker, 1);
  await field(draw, 'Words').press('Enter');
  await ask(draw, /^At least 30 more rolls/);
});

test('a public draw outlives its tab, and no other tab can take a roll of it back', async (t) => {
  const { page, draw } = await open(t, {});
  await pressAll(draw, ['Enter rolls', '1', '1']);
  const second = await openTab(page, page.url());
  const other = second.locator('radice-draw');
  await countIs(other, 2);
  await buttonOf(draw, 'Use it here').waitFor();
  await hasCount(buttonOf(draw, 'Take back'), 0);
  await press(other, '2');
  await ask(other, /rejected/);
  await press(draw, 'Use it here');
  await countIs(draw, 3);
  await eventually(() => buttonOf(draw, 'Take back').isDisabled(), true);

  await second.close();
  await enterRolls(draw, '6 6 6 6 6');
  const { text } = radice.number({ min: 1, max: 100, die: 6, rolls: '112 66666' });
  await ask(draw, text);
  const later = await openTab(page, page.url());
  await page.close();
  await ask(later.locator('radice-draw'), text);
});

test('a tab that has missed another’s rolls does not write over them', async (t) => {
  const { page, draw } = await open(t, {});
  await pressAll(draw, ['Enter rolls', '1', '1']);
  await countIs(draw, 2);
  // A page hears of no write of its own, so this is one whose event has not come yet.
  await buttonOf(draw, '6').evaluate((key) => {
    const kept = JSON.parse(localStorage['radice:draws']);
    localStorage['radice:draws'] = JSON.stringify({
      ...kept,
      current: { ...kept.current, rolls: [1, 1, 2], settled: 3 },
    });
    key.click();
  });
  await ask(draw, /rejected/);
  await shows(draw.getByRole('list', { name: 'Rolls' }), '1 1 2');
  assert.deepEqual(await heard(page), []);
});

test('the draws and the list that version 1.1 kept for the tab move to the device', async (t) => {
  const { page } = await open(t, {});
  await page.evaluate(() => {
    const thrown = '"die":"d6","debias":false,"secret":false';
    sessionStorage['radice:draws'] = `{"version":1,
      "current":{"job":{"job":"number","base":10,"min":"1","max":"100",${thrown}},"rolls":[1,1,2],"settled":3},
      "earlier":[{"job":{"job":"shuffle","items":["Ada","Bo","Cy"],"count":2,${thrown}},"rolls":[4],"settled":0}]}`;
    sessionStorage['radice:draw-items'] =
      '{"version":1,"text":"Town,Name\\nEly,Ada\\nHay,Bo","column":2,"header":true}';
  });
  await page.reload();
  await countIs(page.locator('radice-draw'), 3);
  const draw = (await openTab(page, page.url())).locator('radice-draw');
  await page.close();
  await ask(draw, /rejected/);
  await pressAll(draw, ['Start again', 'Raffle or shuffle']);
  await shows(draw.getByRole('table', { name: 'Entrants' }).getByRole('rowheader'), ['Ada', 'Bo']);
  await unfold(draw, 'Earlier draws');
  await press(draw, 'Open draw 1');
  await ask(draw, /^Bo no. 2 in the list Cy/);
});

test('rolls that can’t be random give a secret only after “Go on anyway”', async (t) => {
  for (const method of ['exact', 'sha256']) {
    const { draw, result } = await open(t, { job: 'mnemonic', method });
    await pressAll(draw, ['Enter rolls', 'Reveal']);
    await enterRolls(draw, '6'.repeat(50));
    if (method === 'sha256') {
      await shows(draw.locator('[part=note]'), /taken by a SeedSigner and a Krux\. A Coldcard refuses/);
      await press(draw, 'Finish');
    }
    await ask(draw, /^These rolls don’t look random One face/);
    await hasCount(result, 0);
    await hasCount(buttonOf(draw, 'Take back'), 0);
    await press(draw, 'Go on anyway');
    await shows(
      result.getByRole('listitem'),
      secrets.mnemonic({ method, die: 6, rolls: '6'.repeat(50), anyway: true }).value,
    );
    await ask(draw, /this secret may be easy to guess/);
    await shows(draw.locator('[part=figures]'), /^Strength Unknown /);
  }
});

test('on a small phone, a finished draw’s buttons are in sight, and so is a secret that is revealed', async (t) => {
  const { draw, result } = await open(t, { job: 'passphrase' }, SMALL_PHONE);
  await press(draw, 'Enter rolls');
  await enterRolls(draw, ROLLS.slice(0, 29));
  await buttonOf(draw, '4').tap();
  await ask(draw, /^Your secret is ready/);
  await inSight(buttonOf(draw, 'Reveal'));
  await buttonOf(draw, 'Reveal').evaluate((reveal) => reveal.scrollIntoView());
  await buttonOf(draw, 'Reveal').tap();
  await inSight(result);
});

test('on a small phone, the count of cards still needed stays in sight above the last suit', async (t) => {
  const { draw } = await open(t, { job: 'passphrase', die: 'cards' }, SMALL_PHONE);
  await press(draw, 'Enter rolls');
  const king = draw.getByRole('button', { name: 'king of spades' });
  await king.evaluate((key) => key.scrollIntoView({ block: 'center' }));
  await king.tap();
  await inSight(draw.getByText(/^At least \d+ more cards/));
});

test('Start again after a draw from another tab gives the form of that draw', async (t) => {
  const { page, draw } = await open(t, { max: '20', die: '8' });
  await pressAll(draw, ['Enter rolls', '8', '8']);
  await ask(draw, '20');
  const later = (await openTab(page, '#/draw')).locator('radice-draw');
  await page.close();
  await press(later, 'Start again');
  await hasValue(field(later, 'Highest'), '20');
  await shows(later.getByRole('status').filter({ hasText: 'aside' }), 'Set that draw aside.');
  await press(later, 'Enter rolls');
  await later.getByText('A number from 1 to 20, from a d8').first().waitFor();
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
  await shows(draw.getByRole('listitem'), /^88 A number.* Unfinished, after 1 roll/);
  await press(draw, 'Open draw 1');
  await field(draw, 'Type or paste rolls').fill('4 4');
  await pressAll(draw, ['Start again', 'Undo']);
  await page.reload();
  await press(draw, 'Add');
  await shows(result, radice.number({ min: 1, max: 100, die: 6, rolls: '344' }).text);
});

test('in the attribute, each line is an item, commas and all; without storage, nothing is stored', async (t) => {
  const page = await site.openHost(t, '<radice-draw job="shuffle" count="1" items="Smith, Ann\nLi, Bo"></radice-draw>');
  await pressAll(page, ['Enter rolls', '6']);
  await shows(page.locator('[part=result]'), 'Li, Bo no. 2 in the list');
  assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);
  await page.evaluate(() => document.querySelector('radice-draw').clear());
  await shows(page.getByText('2 entrants'), /^2 entrants/);
  await shows(page.locator('summary', { hasText: 'Earlier' }), []);
});

test('a page that asks for a secret never resumes a public draw', async (t) => {
  const page = await site.openHost(t, '<radice-draw storage="x" bits="128" secret></radice-draw>');
  await page.getByRole('switch', { name: 'This number is a secret' }).click();
  await pressAll(page, ['Enter rolls', '6']);
  await page.reload();
  await page.getByRole('switch', { name: 'This number is a secret' }).click();
  await countIs(page, 1);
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
    await unfold(draw, 'Check the record');
    await field(draw, 'Paste a record').fill(record);
    await shows(verdictIn(draw), /holds so far/);
    await shows(result, [text, text]);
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
  await ask(draw, /^Your secret is ready/);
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
  await eventually(() => draw.getByLabel('Type or paste rolls').getAttribute('type'), 'password');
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
    await ask(draw, /^Your secret is ready/);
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
    await ask(draw, /^Your secret is ready/);
    await press(draw, 'Reveal');
    await pressAll(draw, ['Clear', 'Clear it']);
    assert.deepEqual(traces(await inside()), []);
  });
}

test('SHA-256 words appear only for a list that is declared finished', async (t) => {
  const { draw, result } = await open(t, { job: 'mnemonic', method: 'sha256' });
  await shows(draw.getByRole('listitem'), /Coldcard.*Advanced.*SeedSigner.*exactly 50.*Only Krux takes a d20/);
  await pressAll(draw, ['Enter rolls', 'Reveal']);
  await enterRolls(draw, ROLLS.slice(0, 50));
  await shows(draw.locator('[part=note]'), /50 rolls are taken by a Coldcard.*a SeedSigner and a Krux/);
  await enterRolls(draw, ROLLS.slice(50, 55));
  await shows(draw.locator('[part=note]'), /A SeedSigner takes exactly 50/);
  await ask(draw, /^Enough rolls/);
  await shows(result, []);
  await field(draw, 'Type or paste rolls').fill(ROLLS.slice(55));
  await press(draw, 'Finish');
  await shows(result.locator('li'), secrets.mnemonic({ words: 12, method: 'sha256', die: 6, rolls: ROLLS }).value);
});

test('a passphrase from a list of your own, which may hold no word twice', async (t) => {
  const { page, draw, result } = await open(t, { job: 'passphrase', words: '2', die: 'coin' });
  await unfold(draw, 'Your own word list');
  await field(draw, 'Words, one on each line').fill('oak\nelm\no\u00adak');
  await press(draw, 'Enter rolls');
  await shows(draw.getByRole('alert'), /“oak” twice, on lines 1 and 3/);
  await press(draw, 'Use each word once');
  await shows(draw.getByText('2 words'), /“oak” to “elm”/);
  const signed = [
    '-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n',
    '1\toak\n2\tash',
    '-----BEGIN PGP SIGNATURE-----\n\niQEz\n-----END PGP SIGNATURE-----',
  ];
  await openFile(draw, signed.join('\n'));
  await shows(draw.getByText('2 words'), /“oak” to “ash”/);
  await page.reload();
  await press(draw, 'Enter rolls');
  await pressAll(draw, ['Tails', 'Heads', 'Reveal']);
  await shows(result.locator('li'), ['ash', 'oak']);
  await ask(draw, /This passphrase is weak/);
});

test('every state fits a small phone, and passes axe', async (t) => {
  const { page, draw } = await open(t, { job: 'shuffle' }, { viewport: { width: 320, height: 4000 } });
  const check = async (state) => {
    await assertControlsFit(page, state);
    await assertAccessible(page, state);
  };
  await openFile(draw, `Name,Tickets\nAnn,3\n${'Long'.repeat(30)},1\nann,2`);
  for (const answer of ['A heading', /^Name/, 'Use this column', /^Tickets are in/]) {
    await draw.getByRole('button', { name: answer }).waitFor();
    await check(`before ${answer}`);
    await draw.getByRole('button', { name: answer }).click();
  }
  await check('a list');
  await press(draw, 'Enter rolls');
  await enterRolls(draw, '4 6 6 6');
  const record = await draw.getByRole('group', { name: 'The record' }).innerText();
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
