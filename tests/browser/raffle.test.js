// A raffle in the Draw view: who is in it, its tickets, and its record.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { load } from '../../web/lib/index.js';
import * as records from '../../web/lib/records.js';
import { EVENTBRITE, GOOGLE_FORMS } from '../js/support/exports.js';
import { assertControlsFit, doubleTap, openFile, pasteInto } from './support/accidents.js';
import {
  buttonOf,
  choose,
  downloaded,
  enterRolls,
  field,
  hasCount,
  hasFocus,
  heard,
  openTab,
  press,
  pressAll,
  shows,
  unfold,
  useSite,
} from './support/chromium.js';
import { ask, drawOpener, ITEMS, inSight, ROLLS, SMALL_PHONE, verdictIn } from './support/draw.js';

const open = drawOpener(useSite());
const radice = await load();
const command = fileURLToPath(new URL('../../web/cli/radice.js', import.meta.url));

const questionIn = (draw) => draw.getByRole('group', { name: 'A question about the list' });
const tableIn = (draw) => draw.getByRole('table', { name: 'Entrants' });
const namesIn = (draw) => tableIn(draw).getByRole('rowheader');
const summaryIn = (draw) => draw.getByText(/^[\d,]+ entrants?\b.*\.$/).first();
const like = (draw, name) => draw.getByRole('button', { name });

test('a raffle from a form’s export, by touch on a small phone, and its record checks in the command', async (t) => {
  const { page, draw } = await open(t, { job: 'shuffle', count: '2' }, SMALL_PHONE);
  await openFile(draw, EVENTBRITE, 'orders.csv');
  await inSight(questionIn(draw));
  await shows(draw.getByRole('table', { name: 'The list' }).getByRole('rowheader'), ['1', '2', '3', '4', '5']);
  await buttonOf(draw, 'Enter rolls').tap();
  await hasFocus(questionIn(draw));
  await shows(questionIn(draw), /^Is the first row, “Order #,Order Date.*a heading or an entrant\?/);
  await doubleTap(buttonOf(draw, 'A heading'));
  await hasCount(questionIn(draw).getByRole('button', { pressed: true }), 0);
  for (const name of [/^First Name/, /^Last Name/]) await like(draw, name).tap();
  await inSight(buttonOf(draw, 'Join these 2 columns'));
  await buttonOf(draw, 'Join these 2 columns').tap();
  await shows(questionIn(draw), /^Row 5, “TOTALS/);
  for (const name of ['Leave it out', /Quantity/]) await like(draw, name).tap();
  await shows(tableIn(draw).getByRole('row'), [
    'Row Entrant Tickets Chance of first place',
    '2 María A 3 50%',
    '3 Bo B 1 16.67%',
    '4 Cy C 2 33.33%',
    '5 3 orders 6',
  ]);
  await assertControlsFit(page);

  await buttonOf(draw, 'Enter rolls').tap();
  const { fingerprint } = records.terms({ items: ['María A', 'Bo B', 'Cy C'], tickets: [3, 1, 2], count: 2, die: 6 });
  await draw.getByText(fingerprint, { exact: true }).waitFor();
  for (const key of '46') await buttonOf(draw, key).tap();
  await ask(draw, 'Bo B no. 2 in the list Cy C no. 3 in the list');
  const { text: input } = await downloaded(page, () => buttonOf(draw, 'Download record').tap());
  const checked = spawnSync(process.execPath, [command, 'check', '--fingerprint', fingerprint], {
    input,
    encoding: 'utf8',
  });
  assert.deepEqual([checked.status, checked.stdout.slice(0, 17)], [0, 'The record holds.']);
  await unfold(draw, 'Who is in the draw');
  await shows(draw.getByRole('group', { name: '3 entrants' }), /^1\. María A \(3 tickets\) 2\. Bo B \(1 ticket\)/);
});

test('a typed list needs no answer; a pasted one does, and the keyboard follows the questions', async (t) => {
  const { page, draw } = await open(t, { job: 'shuffle' });
  await field(draw, ITEMS).pressSequentially('Ann');
  await press(draw, 'Enter rolls');
  await shows(draw.getByRole('alert'), /only one item/);
  await field(draw, ITEMS).pressSequentially('\nBo\nCy');
  await shows(namesIn(draw), ['Ann', 'Bo', 'Cy']);
  await hasCount(questionIn(draw), 0);

  await press(draw, 'Clear list');
  await pasteInto(field(draw, ITEMS), 'Kundschaft\nAnn\n=====\nBo');
  await buttonOf(draw, 'A heading').press('Enter');
  await shows(questionIn(draw), /^Row 3, “=====”, has no letter or digit/);
  await hasFocus(questionIn(draw));
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await shows(summaryIn(draw), /^2 entrants, and 1 left out/);
  await press(draw, 'Change my answers');
  await shows(questionIn(draw), /Kundschaft/);
  await press(draw, 'Undo');
  await shows(namesIn(draw), ['Ann', 'Bo', 'Cy']);
});

test('rows that are left out and repeats stay so through an edit, and in a new tab', async (t) => {
  const { page, draw } = await open(t, { job: 'shuffle', count: '1' });
  await field(draw, ITEMS).pressSequentially('Ann\nBo\nCy\nann');
  await shows(draw.getByRole('group', { name: 'Repeats' }), 'Ann: rows 1, 4');
  await draw.getByRole('switch', { name: 'Keep one of each' }).click();
  await draw.getByRole('checkbox', { name: 'Row 2, Bo' }).click();
  await field(draw, ITEMS).press('ControlOrMeta+Home');
  await field(draw, ITEMS).pressSequentially('Zed\n');
  await draw.getByRole('checkbox', { name: 'Row 3, Bo', checked: false }).waitFor();
  const later = (await openTab(page, '#/draw?v=1&job=shuffle')).locator('radice-draw');
  await page.close();
  await pressAll(later, ['Enter rolls', '1']);
  await ask(later, /^Zed .* Ann .* Cy no. 3 in the list$/);
});

test('in 100,000 rows, any one can be found and left out', async (t) => {
  const { page, draw } = await open(t, { job: 'shuffle', count: '1', die: '99999' });
  const rows = Array.from(
    { length: 100_000 },
    (_, i) => `2026-03-01 09:15:02,Entrant ${i + 1},entrant${i + 1}@example.org`,
  );
  await openFile(draw, `Time,Name,Email\n${rows.join('\n')}`);
  await press(draw, 'A heading');
  for (const name of [/^Email/, 'Use this column']) await like(draw, name).click();
  await shows(namesIn(draw), /^entrant1@.* entrant5@\S+ entrant99998@.* entrant100000@example.org$/);
  await field(draw, 'Find an entrant, or a row by its number').fill('Entrant 54321');
  await page.keyboard.press('Enter');
  await draw.getByRole('checkbox', { name: /^Row 54322,/ }).click();
  await shows(summaryIn(draw), /^99,999 entrants/);
  await press(draw, 'Enter rolls');
  await enterRolls(draw, '54321');
  await ask(draw, /^entrant54322@/);
  await shows(draw.locator('[part=note]'), /too large to store/);
  await pressAll(draw, ['Start again', 'Undo']);
  await ask(draw, /^entrant54322@/);
});

test('a file in an older encoding is read only when the user names it; tickets can be chosen later', async (t) => {
  const { draw } = await open(t, { job: 'shuffle' }, SMALL_PHONE);
  await openFile(draw, Buffer.from(GOOGLE_FORMS, 'latin1'));
  await shows(draw.getByRole('alert'), /line 2.*not in UTF-8/);
  await inSight(like(draw, /^It is Western/));
  for (const name of [/^It is Western/, 'A heading', /^Your name/, 'Use this column']) await like(draw, name).click();
  await shows(namesIn(draw), ['María A', 'B, Bo', 'Cy "C"']);
  await choose(draw, 'Tickets', '2');
  await shows(questionIn(draw), /^Row 2.*no whole number of tickets/);
});

test('a public draw convinces a doubter, and a rewritten list does not', async (t) => {
  const items = ['María García', '<b>Bo</b>', 'Cy "C" }', 'María García', '=1+1'];
  const { page, draw, result } = await open(t, { job: 'shuffle', count: '2', debias: '' });
  const drawFrom = async (list) => {
    await field(draw, ITEMS).fill(`${list.join('\r\n')}\n\n`);
    await pressAll(draw, ['An entrant', 'Enter rolls']);
    const fingerprint = await draw.getByRole('code').innerText();
    const { text: terms } = await downloaded(page, () => press(draw, 'Download its text'));
    assert.equal(createHash('sha256').update(terms).digest('hex'), fingerprint.replaceAll(' ', ''));
    await enterRolls(draw, ROLLS);
    return { fingerprint, record: (await downloaded(page, () => press(draw, 'Download record'))).text };
  };
  const { fingerprint, record } = await drawFrom(items);
  const places = radice.shuffle({ items: [1, 2, 3, 4, 5], count: 2, die: 6, rolls: ROLLS, debias: true }).value;
  const names = places.map((place) => items[place - 1]);
  const winners = places.map((place) => `${items[place - 1]} no. ${place} in the list`);
  await shows(result.getByRole('listitem'), winners);
  assert.doesNotMatch(page.url(), /Garc/);
  assert.deepEqual(await heard(page), [{ job: 'shuffle', result: names, places, record }]);
  await press(draw, 'Start again');
  const forged = await drawFrom(items.toReversed());
  await press(draw, 'Start again');

  await unfold(draw, 'Check the record');
  await draw
    .getByLabel('Open a record’s file')
    .setInputFiles({ name: 'draw.json', mimeType: 'application/json', buffer: Buffer.from(record) });
  await shows(verdictIn(draw), /^The record holds so far.*compare its fingerprint/);
  await shows(draw.getByRole('code'), fingerprint);
  await shows(draw.getByRole('group', { name: /^Its / }), [
    items.map((item, index) => `${index + 1}. ${item}`).join(' '),
    JSON.parse(record).rolls,
  ]);
  await shows(result.getByRole('listitem'), winners);
  await field(draw, 'The fingerprint that was published').fill(fingerprint);
  for (const [text, expected] of [
    [forged.record, /^This is not the draw that was announced/],
    [`You wrote:\n${record.replaceAll('"', '”').replace(/^/gm, '> ')}\nRegards`, /^The record holds\./],
    [record.replace('=1+1', 'Eve'), /^This record does not hold/],
    [record.replace('{', '{ "result": ["Eve"],'), /^This record does not hold.*twice/],
  ]) {
    await field(draw, 'Paste a record').fill(text);
    await shows(verdictIn(draw), expected);
  }
  await field(draw, 'Paste a record').fill(record.slice(0, 80));
  await shows(draw.getByRole('alert'), /not a whole draw record/);
});
