// The Roll view: the formula, the result, its odds and the history.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertControlsFit } from './support/accidents.js';
import {
  buttonOf,
  choose,
  downloaded,
  enterRolls,
  eventually,
  field,
  hasCount,
  heard,
  listen,
  press,
  pressAll,
  shows,
  useSite,
} from './support/chromium.js';
import {
  again,
  diceOf,
  entries,
  formulaIs,
  inView,
  oddsOf,
  openRoll,
  pastResults,
  result,
  rollFormula,
  stage,
  useMyDice,
} from './support/roller.js';

const site = useSite();
const open = (...rest) => openRoll(site, ...rest);

test('Roll works on the empty field, and the buttons build a formula', async (t) => {
  const page = await open(t);
  await press(page, 'Roll');
  await shows(result(page), /^\d+$/);
  await formulaIs(page, '1d20');
  const steps = [
    ['Clear the formula', ''],
    ['Add a d6', '1d6'],
    ['Add a d100', '1d6+1d100'],
    ['Add a d6', '2d6+1d100'],
    ['Count of d6: more', '3d6+1d100'],
    ['Keep highest: less', '3d6kh2+1d100'],
    ['Drop lowest: more', '3d6dl1+1d100'],
    ['Modifier: less', '3d6dl1+1d100-1'],
    ['Clear the formula', ''],
    ['Advantage', '2d20kh1'],
    ['Add a d20', '2d20kh1'],
    ['Disadvantage', '2d20kl1'],
    ['Disadvantage', '1d20'],
  ];
  for (const [button, formula] of steps) {
    await press(page, button);
    await formulaIs(page, formula);
  }
  await shows(page.getByRole('button', { name: 'Undo' }), []);

  await field(page, 'Formula').fill('a = d6; a*a');
  await press(page, 'Add a d4');
  await formulaIs(page, '1d4');
  await press(page, 'Undo');
  await formulaIs(page, 'a = d6; a*a');
});

test('the reading, or the error with its place and a dialect that reads it, appears while typing', async (t) => {
  const page = await open(t);
  await field(page, 'Formula').fill('4d6kh3');
  await shows(page.locator('.reading'), /highest/);
  await field(page, 'Formula').fill('2d6 + $ + 1');
  await shows(page.getByRole('alert').locator('mark'), '$');
  await rollFormula(page, '1d6/0');
  await shows(page.getByRole('alert'), /zero/i);

  await field(page, 'Formula').fill('4d6rr1mi2pl1');
  await press(page, 'Read it as Avrae');
  await shows(page.locator('.reading'), /^As Avrae reads it/);
  await eventually(() => page.url(), /dialect=avrae/);
});

test('a digital roll shows the dice that make its total, announces it, and tumbles unless motion is reduced', async (t) => {
  const page = await open(t, { formula: '4d6kh3+2' }, { init: listen });
  await field(page, 'Formula').press('Enter');
  await shows(result(page), /\d/);
  const dice = await diceOf(page);
  const kept = dice.filter((label) => !label.includes('dropped')).map((label) => Number(label.split(': ')[1]));
  const sum = kept[0] + kept[1] + kept[2] + 2;
  assert.deepEqual([dice.length, kept.length], [4, 3]);
  await shows(result(page), String(sum));
  await shows(page.getByRole('status').first(), `Roll 1: total ${sum}`);
  assert.equal((await heard(page))[0].rolls[0].total, sum);

  const animation = () =>
    page
      .locator('[part=die] svg')
      .first()
      .evaluate((die) => getComputedStyle(die).animationName);
  assert.equal(await animation(), 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  assert.equal(await animation(), 'tumble');
});

test('dropped, rerolled and exploded dice are marked by shape and in words', async (t) => {
  const page = await open(t, { formula: '2d6ro1!kh2', hand: '' });
  await pressAll(page, ['Roll', 1, 6, 3, 2]);
  await shows(result(page), '9');
  assert.deepEqual(await diceOf(page), ['d6: 1, rerolled', 'd6: 3', 'd6: 6, exploded', 'd6: 2, dropped']);
  await hasCount(page.locator('.strike'), 2);
  await shows(page.locator('.badge'), ['↻', '!']);
  await shows(page.locator('.working s'), ['1r', '2d']);
});

test('a word or a tuple is shown large, with its dice, its names and its odds', async (t) => {
  const page = await open(t, { hand: '', dice: 'd6 d10' });
  await press(page, 'Vampire');
  await field(page, 'Dice pool').fill('4');
  await press(page, 'Roll');
  await enterRolls(page, '10 3 10 1');
  await shows(result(page), 'Messy critical');
  await shows(page.locator('.handfuls .caption'), ['regular', 'hunger']);
  await shows(page.locator('.facts li'), ['tens: 2', 'successes: 4']);
  await shows(oddsOf(page).locator('[aria-current=true]'), /^Messy critical [\d.]+%$/);
  await shows(entries(page), /^Messy critical Vampire/);
  await assertAccessible(page);

  await pressAll(page, ['Shadowrun', 'Roll']);
  await enterRolls(page, '1 1 1 1 1 5 6 5');
  await shows(result(page), '3 hits, glitch');
  await shows(oddsOf(page), /hits, mean 2.67 .*The chance of 3 or more is 53.18%/);
  await press(oddsOf(page), 'Part 2');
  await shows(oddsOf(page).locator('[aria-current=true]'), /^glitch /);

  await useMyDice(page).uncheck();
  await press(page, 'Clear the formula');
  await rollFormula(page, 'd{"goblins":5}');
  await shows(result(page), 'goblins');
  assert.deepEqual(await diceOf(page), ['custom die: goblins']);
});

test('a list or a sweep shows every result, and the odds of whichever is chosen', async (t) => {
  const page = await open(t);
  await rollFormula(page, '2d1, 1d1+5');
  await shows(result(page), ['2', '6']);
  await choose(page, 'Odds of', '1d1 + 5');
  await shows(page.locator('.readout'), '6: 100%, always.');
  await rollFormula(page, 'ac = 1..4; 2d1+0 >= ac');
  await shows(page.locator('.results li'), ['ac 1 1', 'ac 2 1', 'ac 3 0', 'ac 4 0']);
  await shows(pastResults(page), ['1, 1, 0, 0', '2, 6']);
  await again(page, 1);
  await shows(result(page), ['2', '6']);
  // A word that looks like a sweep is only a word.
  await rollFormula(page, 'w = "a; n = 5..6;"; n = 1..2; (w, n+d1)');
  await shows(result(page), ['a; n = 5..6;, 2', 'a; n = 5..6;, 3']);
  await eventually(() => page.getByRole('combobox', { name: 'Odds of' }).inputValue(), /^w = "a; n = 5..6;"; n = 1; /);
  await useMyDice(page).check();
  await rollFormula(page, 'ac = 3..4; (d6) >= ac');
  await enterRolls(page, '3 3');
  await shows(stage(page), /ac 3 1 .* ac 4 0 /);
});

test('the total is in view after every roll, and no roll moves a button', async (t) => {
  const page = await open(t);
  const place = () => page.getByRole('button', { name: 'Roll', exact: true }).boundingBox();
  await field(page, 'Formula').waitFor();
  const before = await place();
  for (const formula of ['40d6', '1d20', '500d6', '12#8d6']) {
    await rollFormula(page, formula);
    await shows(page.locator('.heading .caption'), /^#/);
    assert.equal(await inView(result(page).first()), true, formula);
    assert.deepEqual(await place(), before, formula);
  }
  await rollFormula(page, '40d1');
  await buttonOf(page, 'Clear history').scrollIntoViewIfNeeded();
  await press(page, 'Roll 40d1 again');
  const pinned = page.locator('.reminder button');
  await shows(pinned, 'Roll #6 40');
  assert.equal(await inView(pinned), true);
  await pinned.click();
  await eventually(() => inView(result(page)), true);
});

test('a result that is taller than its box can be shown whole', async (t) => {
  const page = await open(t, { formula: '1d6' });
  const hidden = () => stage(page).evaluate((box) => box.scrollHeight - box.clientHeight);
  await press(page, 'Roll');
  await shows(result(page), /\d/);
  await hasCount(buttonOf(page, 'Show more of the result'), 0);
  await rollFormula(page, '100d6');
  await press(page, 'Show more of the result');
  await eventually(hidden, 0);
  await press(page, 'Show less of the result');
  await eventually(async () => (await hidden()) > 0, true);
});

test('the histogram marks the roll, and sets the history against what is expected', async (t) => {
  const page = await open(t, { formula: '5#1d4', hand: '', dice: 'd4' });
  await pressAll(page, ['Roll', 1, 3, 3, 4, 3]);
  await shows(page.locator('.readout'), '3: 25%, 1 in 4. You rolled it 3 times in 5; expected 1.25.');
  await shows(page.locator('.luck'), /The chance of 3 or more is 50%/);
  await hasCount(page.locator('circle.mark'), 3);
});

test('the odds are never those of another formula, and say when they are being worked out', async (t) => {
  // The worker is given its jobs only when the test says so.
  const init = () => {
    const { postMessage } = Worker.prototype;
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      if (JSON.stringify(message)?.includes('3d8')) window.held.push(() => postMessage.call(this, message));
      else postMessage.call(this, message);
    };
  };
  const page = await open(t, { formula: '2d6' }, { init });
  const odds = oddsOf(page);
  await shows(odds, /^Odds of 2d6, mean 7/);
  await field(page, 'Formula').fill('3d8');
  await shows(odds, 'Odds of 3d8 Working out the odds…');
  await eventually(() => page.evaluate(() => window.held.length), 1);
  await page.evaluate(() => window.held[0]());
  await shows(odds, /^Odds of 3d8, mean 13.5/);
  await field(page, 'Formula').fill('3d8 +');
  await shows(odds, /^The odds will appear here/);
});

test('the odds of exploding dice never call a possible total impossible, nor a likely one certain', async (t) => {
  const page = await open(t, { formula: '1d6!', hand: '' });
  await press(page, 'Roll');
  await enterRolls(page, `${'6 '.repeat(30)}1`);
  await shows(result(page), '181');
  await shows(page.locator('.luck'), /The chance of 181 or more is <[\d.e-]+%/);
  await shows(page.locator('.readout'), /^\d+: [\d.e-]+% to [\d.e-]+%, 1 in /);
  await pressAll(page, ['Roll', 1]);
  await shows(page.locator('.luck'), /The chance of 1 or more is >99.99%/);
});

test('history lasts through a reload, is exported as plain text, and can be had back', async (t) => {
  const page = await open(t, { formula: '-1d1 # =HYPERLINK("x")' });
  await press(page, 'Roll');
  await page.reload();
  await shows(stage(page), /^Your last roll -1/);
  await again(page);
  const totals = pastResults(page);
  await shows(totals, ['-1', '-1']);
  const { name, text } = await downloaded(page, () => press(page, 'Export CSV'));
  assert.equal(name, 'radice-history-v2.csv');
  assert.match(text, /^time,formula,total,text,comment,source,result,name,character\r\n/);
  assert.match(text, /Z,'-1d1,-1,"?'-[^\r]*,"'=HYPERLINK\(""x""\)",digital,-1,,\r\n$/);

  await press(page, 'Clear history');
  await rollFormula(page, '2d1');
  await press(page, 'Clear history');
  await rollFormula(page, '3d1');
  await pressAll(page, ['Undo', 'Undo']);
  await shows(totals, ['3', '2', '-1', '-1']);
});

test('on the narrowest phone, in the dark, long results fit and axe finds nothing', async (t) => {
  const page = await open(t, {}, { viewport: { width: 320, height: 568 }, colorScheme: 'dark' });
  await press(page, 'Genesys');
  await assertControlsFit(page, 'the questions');
  await assertAccessible(page, 'the questions');
  await press(page, 'Roll');
  await shows(result(page), /^\d+ (success|failure)/);
  await eventually(() => inView(result(page)), true);
  await page.locator('.odds[aria-busy=false]').waitFor();
  await assertControlsFit(page, 'a tuple');
  await assertAccessible(page, 'a tuple');
});
