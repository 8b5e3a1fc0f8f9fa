// The parts of the page that need no browser: printing a chance, links, and stored formats.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { spokenResult } from '../../web/elements/roller/result-text.js';
import { chanceOneIn, chancePercent } from '../../web/elements/shared/chance.js';
import { worthText } from '../../web/elements/shared/format.js';
import { formatLink, parseLink, shareLink } from '../../web/elements/shared/link.js';
import { Store } from '../../web/elements/shared/store.js';

test('only an exact chance is called never or always', () => {
  const printed = (chance) => [chancePercent(chance), chanceOneIn(chance)];
  assert.deepEqual(printed({ value: 5 / 36 }), ['13.89%', '1 in 7.2']);
  assert.deepEqual(printed({ value: 5 / 36, unresolved: 1e-12 }), ['13.89%', 'about 1 in 7.2']);
  assert.deepEqual(printed({ value: 0.125, unresolved: 0.125 }), ['12.5% to 25%', '1 in 8 to 1 in 4']);
  assert.deepEqual(printed({ value: 0, unresolved: 3.61e-5 }), ['<0.0037%', 'rarer than 1 in 27,027']);
  assert.deepEqual(
    [0, 1].map((value) => printed({ value })),
    [
      ['0%', 'never'],
      ['100%', 'always'],
    ],
  );
  for (const value of [0, 5e-324, 1e-20, 0.5, 0.9985, 1 - 1e-9, 1]) {
    for (const unresolved of [5e-324, 1e-20, 1e-4, 0.3, 0.999, 1]) {
      const chance = { value, unresolved };
      assert.doesNotMatch(chancePercent(chance), /(^| )(0|100)%|NaN|Infinity/, JSON.stringify(chance));
      assert.doesNotMatch(
        chanceOneIn(chance),
        /never|(^|to )always|than nearly|1 in 1( |$)|NaN|Infinity/,
        JSON.stringify(chance),
      );
    }
  }
});

test('a link is of version 2 only if an older copy would misread it, and never holds a local path', () => {
  assert.equal(formatLink('odds', { formula: 'd6' }), '#/odds?v=1&formula=d6');
  assert.deepEqual(parseLink(formatLink('odds', { dialect: 'avrae' })), {
    view: 'odds',
    settings: { dialect: 'avrae' },
  });
  assert.equal(formatLink('odds', { dialect: 'avrae' }), '#/odds?v=2&dialect=avrae');
  assert.equal(shareLink('https://example.org/dice/', 'odds', {}), 'https://example.org/dice/#/odds?v=1');
  for (const site of ['file:///home/ann/radice.html', 'content://downloads/7']) {
    assert.equal(shareLink(site, 'odds', {}), 'radice.html#/odds?v=1');
  }
});

test('stored data is migrated through each version, and rewritten only by a change', (t) => {
  const texts = new Map([['game:list', '{"version":1,"text":"a b"}']]);
  globalThis.localStorage = { getItem: (key) => texts.get(key) ?? null, setItem: (key, text) => texts.set(key, text) };
  t.after(() => delete globalThis.localStorage);
  const store = new Store(
    { storage: 'game', addController() {}, requestUpdate() {} },
    {
      area: 'device',
      name: 'list',
      version: 3,
      empty: { items: [] },
      isValid: ({ items }) => Array.isArray(items),
      migrations: { 1: ({ text }) => ({ words: text.split(' ') }), 2: ({ words }) => ({ items: words }) },
    },
  );
  assert.deepEqual(store.data, { items: ['a', 'b'] });
  assert.equal(texts.get('game:list'), '{"version":1,"text":"a b"}');
  // A change starts from what another tab has written since.
  texts.set('game:list', '{"version":2,"words":["c"]}');
  store.update(({ items }) => ({ items: [...items, 'd'] }));
  assert.equal(texts.get('game:list'), '{"version":3,"items":["c","d"]}');
});

test('one of what a game counts is singular, and any other name is left alone', () => {
  const parts = ['hits', 'successes', 'gear_banes', 'stress', 'bonus', 'stones'];
  const spoken = (value) => spokenResult({ result: parts.map(() => value), parts });
  assert.equal(spoken(1), '1 hit, 1 success, 1 gear bane, 1 stress, 1 bonus, 1 stones');
  assert.equal(spoken(2), '2 hits, 2 successes, 2 gear banes, 2 stress, 2 bonus, 2 stones');
});

test('a long link is compressed and comes back whole, and one that is cut short or too large is not opened', () => {
  const settings = { formula: Array.from({ length: 200 }, (_, n) => `output ${n}d6 named "Größe ${n} 🎲"`).join('\n') };
  const link = formatLink('odds', settings);
  assert.match(link, /^#\/odds\?v=3&z=[\w-]+$/);
  assert.ok(link.length < settings.formula.length / 3);
  assert.deepEqual(parseLink(link), { view: 'odds', settings });
  for (let end = link.indexOf('&'); end < link.length - 2; end += 7) {
    assert.deepEqual(parseLink(link.slice(0, end)), { view: 'odds', damaged: true });
  }
  for (const json of ['null', '["a"]', '{"formula":1}', `{"formula":"${'1'.repeat(2_000_000)}"}`]) {
    assert.ok(parseLink(`#/odds?v=3&z=${deflateRawSync(json).toString('base64url')}`).damaged);
  }
});

test('the worth of a play has places enough for its choice, and a cost never reads as none', () => {
  assert.deepEqual([worthText(446.5708), worthText(2.24138), worthText(0)], ['446.57', '2.2414', '0']);
  const options = [{ mean: 25.72 }, { mean: 2.24138 }];
  assert.deepEqual([worthText(2.24138, options), worthText(0.001, options)], ['2.24', 'under 0.01']);
});
