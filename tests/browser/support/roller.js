// What the tests of the Roll view share.
import { eventually, field, press } from './chromium.js';

export const MIRA = {
  id: 'mira',
  name: 'Mira',
  dialect: 'radice',
  variables: [{ id: 'str', name: 'str', value: '3' }],
  rolls: [
    ['Longsword', '1d20+@str, 1d8+@str'],
    ['Shove', '2d1+@str'],
    ['Perception', '1d1+@wis'],
    ['Fireball', '8d6[fire]'],
    ['Second Wind', '1d10+4'],
  ].map(([name, formula]) => ({ id: name, name, formula })),
};

/** An `init` script that fills the storage at the first load only, so that a reload finds what the page left. */
export const stored = ({ localStorage = {}, sessionStorage = {} }) => `if (!localStorage.getItem('filled')) {
  Object.assign(localStorage, ${JSON.stringify({ ...localStorage, filled: 'yes' })});
  Object.assign(sessionStorage, ${JSON.stringify(sessionStorage)});
}`;

export const withCharacters = (...characters) =>
  stored({
    localStorage: { 'radice:formulas': JSON.stringify({ version: 2, current: characters[0].id, characters }) },
  });

export const openRoll = (site, t, settings = {}, options = {}) =>
  site.open(t, `#/roll?${new URLSearchParams({ v: 1, ...settings })}`, options);

export const formulaIs = (page, expected) =>
  eventually(() => page.locator('radice-roller').evaluate((roller) => roller.formula), expected);
export const result = (page) => page.locator('[part=result]:visible');
export const tiles = (page) =>
  group(page, 'Saved rolls')
    .getByRole('button', { name: /^Roll / })
    .locator('b');
export const diceOf = (page) =>
  stage(page)
    .locator('[part=die]')
    .evaluateAll((dice) => dice.map((die) => die.ariaLabel));

export async function rollFormula(page, formula) {
  await field(page, 'Formula').fill(formula);
  await press(page, 'Roll');
}

/** Whether nothing covers the middle of an element, and all of it is on the screen. */
export const inView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, width, height, bottom } = element.getBoundingClientRect();
    const hit = element.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
    return top >= 0 && bottom <= innerHeight && element.contains(hit);
  });

export const group = (scope, name) => scope.getByRole('group', { name, exact: true });
export const useMyDice = (page) => page.getByRole('switch', { name: 'Use my dice' });
/** The box that shows the latest roll, with its name and number. */
export const stage = (page) => group(page, 'Result');
export const oddsOf = (page) => group(page, 'Odds');
export const soFar = (page) => group(page, 'Throws so far');
/** The entries of the history, latest first, and just their results. */
export const entries = (page) => page.getByRole('list', { name: /^History/ }).getByRole('listitem');
export const pastResults = (page) => entries(page).locator('> b');
export const again = (page, place = 0) => entries(page).nth(place).getByRole('button').click();
export const storedData = async (page, key) =>
  JSON.parse(await page.evaluate((name) => localStorage.getItem(name), key));
