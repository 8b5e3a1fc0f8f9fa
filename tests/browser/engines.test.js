// The main jobs in Chromium, Firefox and WebKit: on the served site, in the offline file, and in an embed.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readFiles, serve } from '../../scripts/site/serve.js';
import { dist } from '../../scripts/site/write.js';
import * as library from '../../web/lib/index.js';
import { eventually, hostPage, STRICT_POLICY } from './support/chromium.js';
import { assertNoFaults, inEachEngine, watched } from './support/engines.js';
import { asOldestBrowser } from './support/oldest.js';
import { playCharacter } from './support/roll-flow.js';

const ELEMENTS = `<radice-converter from="6" to="10"></radice-converter><radice-roller formula="1d20+5" hand dice="d20"></radice-roller>
  <radice-odds formula=""></radice-odds><radice-draw job="passphrase" words="1"></radice-draw><radice-fairness></radice-fairness>
  <radice-efficiency dice="4 12"></radice-efficiency>`;

const LINKS = {
  convert: 'from=6&to=10',
  roll: 'formula=1d20%2B5&hand=&dice=d20',
  odds: 'formula=',
  draw: 'job=passphrase&words=1',
  efficiency: 'dice=4+12',
};

function find([host, selector, text]) {
  const all = [...(document.querySelector(host)?.shadowRoot?.querySelectorAll(selector) ?? [])];
  const element = all.find((each) => !text || each.textContent.trim() === text);
  element?.scrollIntoView({ block: 'center' });
  return element;
}

function read([host, selector]) {
  const all = [...(document.querySelector(host)?.shadowRoot?.querySelectorAll(selector) ?? [])];
  return all.map((each) => each.textContent.replace(/\s+/g, ' ').trim()).join(' ');
}

/** What a user can do with one element. */
function userOf(driver, host) {
  const ready = async (selector, text) => {
    await eventually(() => driver.evaluate(read, [host, selector]).then((all) => all.includes(text ?? '')), true);
    await eventually(
      () =>
        driver.evaluate(
          ([name, css]) => Boolean(document.querySelector(name)?.shadowRoot?.querySelector(css)),
          [host, selector],
        ),
      true,
    );
    return [host, selector, text];
  };
  return {
    press: async (text, selector = 'button') => driver.click(find, await ready(selector, text)),
    type: async (selector, text) => driver.type(find, await ready(selector), text),
    sees: (selector, expected) => eventually(() => driver.evaluate(read, [host, selector]), expected),
  };
}

async function doMainJobs(driver, show) {
  await show('convert');
  const converter = userOf(driver, 'radice-converter');
  await converter.type('textarea', '2\n1\n5\n6\n');
  for (const result of ['2', '9', '4']) {
    await converter.press('Calculate');
    await converter.sees('[part=result]', result);
  }

  await show('roll');
  const roller = userOf(driver, 'radice-roller');
  await roller.press('Roll');
  await roller.press('17');
  await roller.sees('[part=result]', '22');
  await roller.press('Use my dice', 'label');
  await roller.press('Roll');
  await roller.sees('summary', /History \(2\)/);
  await roller.sees('[part=result]', /^([6-9]|1\d|2[0-5])$/);

  await show('odds');
  const odds = userOf(driver, 'radice-odds');
  await odds.type('.formula', '4d6kh3');
  await odds.sees('.figures', /Mean ?12\.24/);

  await show('draw');
  const draw = userOf(driver, 'radice-draw');
  await draw.press('Enter rolls');
  for (const face of '12345') await draw.press(face);
  await draw.press('Reveal');
  await draw.sees('[part=result]', 'arousal');
  const fairness = userOf(driver, 'radice-fairness');
  await fairness.type('textarea', '1 2 3\n');
  await fairness.sees('[part=result]', 'No verdict yet');

  await show('efficiency');
  await userOf(driver, 'radice-efficiency').sees('[aria-label^="d12 to d4"]', '86%');
}

/** Most of these are refused, each from another depth of the engine, so they try how a browser unwinds its stack. */
const HALF_TYPED = [
  'p = 3d6!; go(n) = if(n=0, p kh1, best(go(n-1), 2)); {(count(p=v), 1/(v-7)) for v in p}kh1',
  '&{template:default} {{attack=[[{1d20+?{Mod|2}}>9]]}} {{damage=[[2d6ro<2]]}}',
  '[[/r {2d6x, (1d4)d8r1}kh # fire]]',
  '!r (4d6rr1e6, 1d20)kh1 / 0',
  'function: f S:s { result: 1@S / 2 } loop N over {1..3} { output [f Nd4] + [g] }',
].flatMap((text) => Array.from(text, (_, last) => text.slice(0, last + 1)));

async function answersTo(texts, { load } = Radice) {
  const radice = await load();
  const answerOf = (text, dialect) => {
    try {
      return String(radice.oddsAll(text, { dialect }).map((odds) => odds.results));
    } catch (error) {
      return error.message;
    }
  };
  return radice.dialects().flatMap(({ id }) => texts.map((text) => answerOf(text, id)));
}

const files = readFiles(dist);
const folder = mkdtempSync(join(tmpdir(), 'radice-offline-'));
const places = {};
let server;

before(async () => {
  const host = watched(hostPage(ELEMENTS));
  const oldest = asOldestBrowser();
  server = await serve(
    {
      ...files,
      'index.html': watched(files['index.html']),
      'oldest.html': watched(files['index.html'], oldest),
      'host.html': host,
    },
    { base: '/dice/' },
  );
  const onDisk = (name, content) => {
    writeFileSync(join(folder, name), content);
    return pathToFileURL(join(folder, name)).href;
  };
  for (const name of ['radice.js', 'radice-editor.js']) onDisk(name, files[name]);
  Object.assign(places, {
    'the served site': server.url,
    'the offline file': onDisk('radice.html', watched(files['radice.html'])),
    'the served site, as the oldest browser': `${server.url}oldest.html`,
    'the offline file, as the oldest browser': onDisk('oldest.html', watched(files['radice.html'], oldest)),
    'an embed under a strict policy': `${server.url}host.html`,
    'an embed from disk': onDisk(
      'host.html',
      watched(hostPage(ELEMENTS, { policy: STRICT_POLICY.replace("'self'", 'file:') })),
    ),
  });
});

after(() => {
  server?.close();
  rmSync(folder, { recursive: true });
});

const PLACES = [
  'the served site',
  'the offline file',
  'the served site, as the oldest browser',
  'the offline file, as the oldest browser',
  'an embed under a strict policy',
  'an embed from disk',
];

inEachEngine((driver) => {
  for (const place of PLACES) {
    test(`converts, rolls, gives odds and draws in ${place}`, { timeout: 300_000 }, async () => {
      const isSite = place.startsWith('the');
      const go = (hash) => driver.evaluate((to) => location.assign(to), hash);
      await driver.goto(places[place]);
      await doMainJobs(driver, (view) => isSite && go(`#/${view}?v=1&${LINKS[view]}`));
      if (isSite) {
        await go('#/learn');
        await userOf(driver, 'learn-radice').sees('table', /13\.825/);
      }
      await eventually(() => driver.evaluate(() => window.workerAnswers > 0), true);
      await assertNoFaults(driver);
    });
  }

  test("plays a character's saved formula by hand, through a reload", { timeout: 300_000 }, async () => {
    await driver.goto(`${places['the served site']}#/roll`);
    await playCharacter(userOf(driver, 'radice-roller'), driver.reload);
    await assertNoFaults(driver);
  });

  test('shows the odds of words, of a tuple, of a sweep and of two', { timeout: 300_000 }, async () => {
    await driver.goto(`${places['the served site']}#/odds`);
    const odds = userOf(driver, 'radice-odds');
    const ask = (formula) =>
      driver.evaluate((to) => location.assign(to), `#/odds?${new URLSearchParams({ v: 1, formula })}`);
    await ask('if(1d4 = 4, "hit", "miss")');
    await odds.sees('.bar-list', /hit.*25%/);
    await ask('a = 1d2; (a, a + 1d2)');
    await odds.press('25%', '.two-way button');
    await odds.sees('.readout', /a = 1, part 2 = 2.*25%/);
    await ask('ac = 10..20; 1d20 >= ac');
    await odds.sees('.readout', /ac = 15.*30%/);
    await ask('ac = 10..12; plus = 0..2; 1d20 + plus >= ac');
    await odds.sees('.readout', /plus = 1/);
    await odds.press('Table');
    await odds.sees('table', /55%.*45%/);
    await assertNoFaults(driver);
  });

  test('refuses and accepts just what Node does', { timeout: 300_000 }, async () => {
    await driver.goto(places['an embed under a strict policy']);
    const answers = await driver.evaluate(answersTo, HALF_TYPED);
    assert.deepEqual(answers, await answersTo(HALF_TYPED, library));
  });

  test('the watcher does report a fault', { timeout: 60_000 }, async () => {
    await driver.goto(places['an embed under a strict policy']);
    await driver.evaluate(() => void document.body.append(Object.assign(new Image(), { src: 'icon.svg' })));
    await eventually(() => driver.evaluate(() => window.faults.join()), /icon\.svg/);
  });
});
