// Whole macros and AnyDice programs, in the Roll view and in <radice-roll>.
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
  hasFocus,
  press,
  pressAll,
  shows,
  useSite,
} from './support/chromium.js';
import {
  again,
  diceOf,
  entries,
  inView,
  oddsOf,
  openRoll,
  result,
  stage,
  storedData,
  useMyDice,
} from './support/roller.js';

const site = useSite();
const MACRO = `&{template:default} {{name=Greataxe}} {{by=@{character_name}}} {{attack=[[1d20+@{str}+@{pb}]]}}
{{damage=[[1d12+@{str}]] <i>slashing</i>}} {{save=[[8+@{pb}]]}}`;

test('a pasted macro is offered its dialect, asks for its variables together, and is one card, entry and saved roll', async (t) => {
  const page = await openRoll(site, t, { hand: '', dice: 'd12 d20' }, { viewport: { width: 360, height: 640 } });
  await field(page, 'Formula').fill(MACRO);
  await eventually(() => inView(buttonOf(page, 'Read it as Roll20')), true);
  await press(page, 'Read it as Roll20');
  await hasFocus(buttonOf(page, 'Roll'));
  await press(page, 'Roll');
  await field(page, '@str').fill('3');
  await field(page, '@pb').fill('2');
  await field(page, '@character_name (optional)').fill('Mira');
  await press(page, 'Roll');
  await enterRolls(page, '14 6');
  await shows(stage(page).getByRole('term'), ['by', 'attack', 'damage', 'save']);
  await shows(stage(page).getByRole('definition'), ['Mira', '19', '9 <i>slashing</i>', '10']);
  await shows(entries(page), ['19, 9, 10 Greataxe attack: 19; damage: 9; save: 10 Again']);
  await shows(oddsOf(page).getByRole('option'), [`attack: 1d20 + 3 + 2`, 'damage: 1d12 + 3']);
  await assertControlsFit(page);
  await assertAccessible(page);

  await useMyDice(page).uncheck();
  await pressAll(page, ['Save a roll', 'Done', 'With advantage', 'Roll Greataxe']);
  await shows(stage(page), /^Greataxe, with advantage #2 by Mira attack/);
  assert.equal((await diceOf(page)).length, 3);
  await again(page, 1);
  await hasCount(entries(page), 3);
  const { text } = await downloaded(page, () => press(page, 'Export CSV'));
  assert.match(text, /,damage,hand,9,Greataxe,\r\n/);
  const [{ dialect, rolls }] = (await storedData(page, 'radice:formulas')).characters;
  assert.deepEqual([dialect, rolls.map(({ formula }) => formula)], ['roll20', [MACRO]]);
});

test('a macro in another system’s dialect is offered its own, in a saved roll too', async (t) => {
  const page = await openRoll(site, t, { v: 2, dialect: 'avrae' });
  await press(page, 'Save a roll');
  await field(page, 'Name of the roll').fill('Burn');
  await field(page, 'Formula').fill('Each takes [[/r 2d1[fire] # burning]]{Fire damage}');
  await pressAll(page, ['Read it as Foundry', 'Done', 'Roll Burn']);
  await shows(stage(page), /^Burn #1 Each takes 2 /);
});

test('a macro’s title and fields stay text in the card, the history and the CSV', async (t) => {
  const formula =
    '&{template:default} {{name==1+1 <img src=x>}} {{@SUM(A1)=[[2d1]] **bold** [x](https://example.org)}}';
  const page = await openRoll(site, t, { v: 2, dialect: 'roll20', formula });
  await press(page, 'Roll');
  await shows(stage(page).getByRole('definition'), ['2 **bold** [x](https://example.org)']);
  await shows(entries(page), /^2 =1\+1 <img src=x> @SUM\(A1\)/);
  await hasCount(page.locator('radice-roller').locator('img, a'), 0);
  const { text } = await downloaded(page, () => press(page, 'Export CSV'));
  assert.match(text, /,'@SUM\(A1\),digital,2,'=1\+1 <img src=x>,\r\n$/);
});

test('an inline roll shows a macro as a card, and its text stays text', async (t) => {
  const macro = '&{template:default} {{name=Bite}} {{damage=[[2d1]] &lt;img src=x&gt;}} {{again=$[[0]]}}';
  const page = await site.openHost(
    t,
    `<p>It attacks: <radice-roll dialect="roll20" formula="${macro}"></radice-roll></p>`,
  );
  await press(page, 'Roll Bite');
  await shows(page.getByRole('definition'), ['2 <img src=x>', '2']);
  await hasCount(page.locator('img'), 0);
  await assertAccessible(page);
});

test('an AnyDice program rolls each output, with its name and its odds, and no dice', async (t) => {
  const page = await openRoll(site, t);
  await field(page, 'Formula').fill('loop N over {1..2} { output Nd1 + 10 named "[N] dice" }');
  await pressAll(page, ['Read it as AnyDice', 'Roll']);
  await shows(result(page), ['11', '12']);
  await shows(stage(page), /1 dice .* 2 dice/);
  assert.deepEqual(await diceOf(page), []);
  await choose(page, 'Odds of', { index: 1 });
  await shows(oddsOf(page), /mean 12 /);
  await again(page);
  await hasCount(entries(page), 2);
});
