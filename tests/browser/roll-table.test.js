// The Roll view at the table: advantage, attacks, answers to queries, and a game's rules with symbol dice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertControlsFit } from './support/accidents.js';
import {
  buttonOf,
  choose,
  enterRolls,
  eventually,
  field,
  hasCount,
  hasFocus,
  hasValue,
  press,
  pressAll,
  shows,
  unfold,
  useSite,
} from './support/chromium.js';
import {
  again,
  diceOf,
  formulaIs,
  MIRA,
  oddsOf,
  openRoll,
  result,
  rollFormula,
  stage,
  useMyDice,
  withCharacters,
} from './support/roller.js';

const site = useSite();
const openMira = (t, settings, options) => openRoll(site, t, settings, { init: withCharacters(MIRA), ...options });
const d20s = async (page) => (await diceOf(page)).filter((die) => die.startsWith('d20')).length;

test('advantage goes to the next roll, whatever starts it, or that roll says why not', async (t) => {
  const page = await openMira(t);
  const steps = [
    ['With advantage', () => press(page, 'Roll Longsword'), /^Longsword, with advantage #1/, 2],
    [undefined, () => press(page, 'Roll Longsword'), /^Longsword #2/, 1],
    ['With disadvantage', () => again(page), /^Longsword, with disadvantage #3/, 2],
    ['With advantage', () => rollFormula(page, '1d20+1'), /^Roll, with advantage #4/, 2],
    ['With advantage', () => rollFormula(page, '2d20kh1'), /^#5 This roll has advantage already/, 2],
    ['With disadvantage', () => press(page, 'Roll'), /#6 That cancels this roll’s own advantage/, 1],
    ['With advantage', () => press(page, 'Roll Fireball'), /^Fireball #7 Rolled without advantage, as it has no/, 0],
    [undefined, () => press(page, 'Roll Longsword'), /^Longsword #8/, 1],
  ];
  for (const [edge, roll, said, dice] of steps) {
    if (edge) await press(page, edge);
    await roll();
    await shows(stage(page), said);
    assert.equal(await d20s(page), dice, String(said));
  }
});

test('a roll that is cancelled or refused leaves the advantage for the next', async (t) => {
  const page = await openMira(t, { hand: '', dice: 'd8 d20', formula: '1d' });
  await pressAll(page, ['With advantage', 'Roll', 'Roll Perception', 'Cancel', 'Roll Longsword', 'Cancel this roll']);
  await press(page, 'Roll Longsword');
  await enterRolls(page, '4 15 2');
  await shows(result(page), ['18', '5']);
  await page.getByRole('button', { name: 'With advantage', exact: true, pressed: false }).waitFor();
});

test('an attack is set up in a form, and one tap rolls to hit and its damage, doubled on a critical', async (t) => {
  const page = await openMira(t, { hand: '', dice: 'd6 d20' }, { viewport: { width: 360, height: 640 } });
  await pressAll(page, ['Edit characters and rolls', 'Add an attack']);
  await field(page, 'Name of the roll').fill('Maul');
  await field(page, 'Bonus to hit').fill('@str+2');
  await field(page, 'Damage dice').fill('2d6+@str');
  await shows(page.getByRole('alert'), /^“@str” has no dice, and would be doubled/);
  await field(page, 'Damage dice').fill('2d6');
  await field(page, 'Damage bonus').fill('@str');
  await choose(page, 'Critical on', '19');
  await assertControlsFit(page);
  await assertAccessible(page);
  await field(page, 'Damage bonus').press('Enter');
  for (const [edge, throws, expected] of [
    [[], '12 3 4', '17 to hit, 10 damage'],
    [['With advantage'], '2 19 1 2 3 4', '24 to hit, 13 damage, critical hit'],
    [[], '1', '6 to hit, 0 damage, miss'],
  ]) {
    await pressAll(page, [...edge, 'Roll Maul']);
    await enterRolls(page, throws);
    await shows(result(page), expected);
  }
  await press(oddsOf(page), 'damage');
  // Of 20 attacks, 17 do 2d6+3 and two do 4d6+3.
  await shows(oddsOf(page), /^Odds of Maul .* damage, mean 10.2 /);
  await press(oddsOf(page), 'outcome');
  await shows(oddsOf(page), /critical hit 10%/);

  await page.reload();
  await pressAll(page, ['Edit characters and rolls', 'Edit Maul']);
  await hasValue(field(page, 'Bonus to hit'), '@str+2');
  await field(page, 'Armour class').fill('18');
  await pressAll(page, ['Done', 'Roll Maul', 12]);
  await shows(result(page), '17 to hit, 0 damage, miss');
});

test('the form shows the formula that an answer makes, and asks where that runs into a number', async (t) => {
  const page = await openRoll(site, t, { v: 2, formula: '1d20?{Mod|+0}', dialect: 'roll20' });
  await pressAll(page, ['Roll', 'Mod: more']);
  await page.getByText(/^Rolls 1d20 ?\+ ?1$/).waitFor();
  await field(page, 'Mod').fill('1');
  await page.getByText('Rolls 1d201').waitFor();
  await field(page, 'Mod').press('Enter');
  await buttonOf(page, 'Roll 1d201').waitFor();
  await hasFocus(page.getByRole('button', { name: /^Roll 1d20 ?\+ ?1$/ }));
  await page.keyboard.press('Enter');
  await shows(stage(page), /1d20 \[\d+\] ?\+ ?1 = /);
  await press(page, 'Roll');
  await hasValue(field(page, 'Mod'), '+1');
  // An answer that is cancelled does not reach the reading or the odds.
  await field(page, 'Mod').fill('7');
  await pressAll(page, ['Cancel', 'Roll']);
  await hasValue(field(page, 'Mod'), '+1');
});

test('a link that answers a query by its prompt offers that answer', async (t) => {
  const page = await openRoll(site, t, { v: 2, formula: '1d1 + ?{Edge|None,0|Some,10}', variables: '{"Edge":"10"}' });
  await pressAll(page, ['Roll', 'Roll']);
  await shows(result(page), '11');
});

test('Genesys shows a count for each kind of die and symbols by name, with its rules folded away', async (t) => {
  const page = await openRoll(site, t, { hand: '', dice: 'd8 d12' }, { viewport: { width: 360, height: 640 } });
  await pressAll(page, ['Genesys', 'Roll']);
  await enterRolls(page, '4 1 7 7 8');
  await shows(result(page), '2 successes, 2 threats');
  assert.deepEqual(
    (await diceOf(page)).map((die) => die.replace('custom die: ', '')),
    ['2 successes', 'blank', 'success, advantage', '2 threats', 'failure, threat'],
  );
  await hasCount(field(page, 'Formula'), 0);
  await assertControlsFit(page);
  await assertAccessible(page);

  // The counts on show are the answers, so Roll asks nothing more.
  await useMyDice(page).uncheck();
  await pressAll(page, ['Boost: more', 'Roll']);
  await eventually(async () => (await diceOf(page)).length, 6);
  await eventually(() => page.url(), /^(?!.*hand=)/);
  await page.reload();
  await buttonOf(page, 'Ability: less').waitFor();
  await unfold(page, 'The rules');
  await field(page, 'Formula').waitFor();
});

test('by keyboard, Tab goes from count to count, the arrows step one, and an example leaves the focus on Roll', async (t) => {
  const page = await openRoll(site, t, {}, { viewport: { width: 1360, height: 800 } });
  await buttonOf(page, 'Genesys').press('Enter');
  await hasFocus(field(page, 'Ability'));
  for (const key of ['Tab', 'ArrowUp', 'ArrowUp', 'Tab', 'Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await hasFocus(buttonOf(page, 'Roll'));
  await hasValue(field(page, 'Proficiency'), '3');
  await hasValue(field(page, 'Difficulty'), '1');
  await buttonOf(page, 'Fireball').press('Enter');
  await shows(stage(page), /^Fireball #2/);
  await hasFocus(buttonOf(page, 'Roll'));
});

test('a formula that outgrows its line goes on in the editor, at the same place', async (t) => {
  const page = await openRoll(site, t);
  await field(page, 'Formula').focus();
  await page.keyboard.type('a = 2d1;');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('a * 3');
  await formulaIs(page, 'a = 2d1;\na * 3');
  await page.keyboard.press('Enter');
  await shows(result(page), '6');
});
