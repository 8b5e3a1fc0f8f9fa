import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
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

const open = (t, settings = {}, options = {}) =>
  site.open(t, `#/roll?${new URLSearchParams({ v: 1, ...settings })}`, options);
const formulaIs = (page, expected) => eventually(() => field(page, 'Formula').inputValue(), expected);
const total = (page) => page.locator('[part=result]');
const diceOf = (page) => page.locator('[part=die]').evaluateAll((dice) => dice.map((die) => die.ariaLabel));

async function throwByHand(page, faces) {
  await press(page, 'Roll');
  for (const face of faces) await press(page, String(face));
}

test('the buttons build a formula', async (t) => {
  const page = await open(t);
  const steps = [
    ['Add a d6', '1d6'],
    ['Add a d6', '2d6'],
    ['Count of d6: more', '3d6'],
    ['Keep highest: less', '3d6kh2'],
    ['Drop lowest: more', '3d6dl1'],
    ['Modifier: less', '3d6dl1-1'],
    ['Add a d100', '3d6dl1+1d100-1'],
    ['Count of d100: less', '3d6dl1-1'],
    ['Clear the formula', ''],
    ['Advantage', '2d20kh1'],
    ['Disadvantage', '2d20kl1'],
    ['Disadvantage', '1d20'],
  ];
  for (const [button, formula] of steps) {
    await press(page, button);
    await formulaIs(page, formula);
  }
});

test('the reading, or the error with its place, appears while typing', async (t) => {
  const page = await open(t);
  await field(page, 'Formula').fill('4d6kh3');
  await shows(page.locator('.reading'), /highest/);
  await field(page, 'Formula').fill('2d6 + $ + 1');
  await shows(page.getByRole('alert').locator('mark'), '$');
  await field(page, 'Formula').fill('1d6/0');
  await press(page, 'Roll');
  await shows(page.getByRole('alert'), /zero/i);
});

test('a digital roll shows the dice that make its total, and announces it', async (t) => {
  const page = await open(t, { formula: '4d6kh3+2' }, { init: listen });
  await field(page, 'Formula').press('Enter');
  await shows(total(page), /\d/);
  const dice = await diceOf(page);
  const kept = dice.filter((label) => !label.includes('dropped')).map((label) => Number(label.split(': ')[1]));
  const sum = kept[0] + kept[1] + kept[2] + 2;
  assert.deepEqual([dice.length, kept.length], [4, 3]);
  await shows(total(page), String(sum));
  await shows(page.locator('.unseen[role=status]'), `Roll 1: total ${sum}`);
  assert.equal((await heard(page))[0].rolls[0].total, sum);
});

test('dice tumble, but not under reduced motion', async (t) => {
  const page = await open(t, { formula: '1d20' });
  await press(page, 'Roll');
  const animation = () => page.locator('[part=die] svg').evaluate((die) => getComputedStyle(die).animationName);
  assert.equal(await animation(), 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  assert.equal(await animation(), 'tumble');
});

test('dropped, rerolled and exploded dice are marked by shape and in words', async (t) => {
  const page = await open(t, { formula: '2d6ro1!kh2', hand: '' });
  await throwByHand(page, [1, 6, 3, 2]);
  await shows(total(page), '9');
  assert.deepEqual(await diceOf(page), ['d6: 1, rerolled', 'd6: 3', 'd6: 6, exploded', 'd6: 2, dropped']);
  assert.equal(await page.locator('.strike').count(), 2);
  await shows(page.locator('.badge'), ['↻', '!']);
});

test('a d20 is rolled with a d6, and percentile as tens and ones', async (t) => {
  const page = await open(t, { formula: '1d20+5' });
  await page.getByRole('switch', { name: 'Use my dice' }).check();
  await throwByHand(page, [6]);
  await shows(page.locator('.ask'), 'Throw your d6');
  await enterRolls(page, '6 6');
  await shows(page.getByRole('alert'), /one throw at a time/);
  await enterRolls(page, '6');
  await shows(total(page), '25');

  await press(page, 'd100');
  await field(page, 'Formula').fill('d%, d%');
  await throwByHand(page, ['00', '0', '00', '7']);
  await shows(total(page), ['100', '7']);
});

test('the histogram marks the roll, and sets the history against what is expected', async (t) => {
  const page = await open(t, { formula: '5#1d4', hand: '', dice: 'd4' });
  await throwByHand(page, [1, 3, 3, 4, 3]);
  await shows(page.locator('.readout'), '3: 25%, 1 in 4. You rolled it 3 times in 5; expected 1.25.');
  await shows(page.getByText('is at percentile'), /Your 3 is at percentile 75%/);
  assert.equal(await page.locator('circle.mark').count(), 3);
});

test('every example rolls, and has odds', async (t) => {
  const page = await open(t);
  await unfold(page, 'Examples');
  const examples = await page
    .getByRole('group', { name: /D&D 5e|Other games/ })
    .getByRole('button')
    .all();
  assert.equal(examples.length, 13);
  for (const [index, example] of examples.entries()) {
    await example.click();
    await shows(page.locator('.unseen[role=status]'), new RegExp(`^Roll ${index + 1}: total`));
    await page.locator('[aria-busy=false] .chart').waitFor();
    await shows(page.locator('[part=error], [part=note]'), []);
  }
});

test('history lasts through a reload but not into another tab, and is exported as plain text', async (t) => {
  const page = await open(t, { formula: '-1d1 # =HYPERLINK("x")' });
  await press(page, 'Roll');
  await page.reload();
  await page.getByRole('button', { name: /again$/ }).click();
  await shows(page.locator('.entries b'), ['-1', '-1']);
  const { text } = await downloaded(page, () => press(page, 'Export CSV'));
  assert.match(text, /Z,'-1d1,-1,"?'-[^\r]*,"'=HYPERLINK\(""x""\)",digital\r\n$/);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByText('No rolls yet.').waitFor();
  await press(page, 'Clear history');
  await page.reload();
  await page.getByText('No rolls yet.').waitFor();
});

test('saved formulas reach other tabs, and markup in a name, a label or a comment stays text', async (t) => {
  const markup = '<img src=x onerror=alert(1)>';
  const page = await open(t, { formula: `2d1[${markup}] # ${markup}` });
  const other = await page.context().newPage();
  await other.goto(new URL('#/roll', page.url()).href);
  await unfold(other, 'Saved formulas');
  await unfold(page, 'Saved formulas');
  for (let times = 0; times < 2; times += 1) {
    await field(page, 'Name for this formula').fill(markup);
    await press(page, 'Save');
  }
  await shows(page.getByRole('alert'), /is taken/);
  await press(other, `Roll ${markup}`);
  await shows(other.locator('.stage'), /<img src=x onerror=alert\(1\)>: 2/);
  assert.equal(await other.locator('img').count(), 0);

  await press(other, `Delete ${markup}`);
  await other.getByRole('button', { name: 'Put back' }).click();
  const stored = JSON.parse(await other.evaluate(() => localStorage.getItem('radice:formulas')));
  assert.deepEqual(stored, { version: 1, items: [{ name: markup, formula: `2d1[${markup}] # ${markup}` }] });
});

for (const stored of ['{"version":2,"items":[]}', '{"version":1,"items":[null]}', '{"version":1,"ite', 'null']) {
  test(`storage that holds ${stored} is left as it is until the user replaces it`, async (t) => {
    const text = JSON.stringify(stored);
    const init = `localStorage.setItem('radice:formulas', ${text}); sessionStorage.setItem('radice:history', ${text});`;
    const page = await open(t, { formula: '3d1' }, { init });
    const read = () =>
      page.evaluate(() => [localStorage.getItem('radice:formulas'), sessionStorage.getItem('radice:history')]);
    await press(page, 'Roll');
    await unfold(page, 'Saved formulas');
    await press(page, 'Save');
    await shows(page.locator('[part=note]'), /saved formulas is damaged.*history is damaged/);
    assert.deepEqual(await read(), [stored, stored]);
    await page.getByRole('button', { name: 'Replace it' }).first().click();
    assert.deepEqual(await read(), ['{"version":1,"items":[{"name":"3d1","formula":"3d1"}]}', stored]);
  });
}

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
  await press(page, 'Roll');
  await shows(page.locator('.entries b'), ['3']);
  await shows(page.locator('[part=note]'), /blocked or full/);
});
