import assert from 'node:assert/strict';
import { createCipheriv, createHash } from 'node:crypto';
import { test } from 'node:test';
import { codes, radice, range, refusal } from './support/radice.js';

const roll = (formula, ...faces) => radice.roll(formula, { faces });
const marks = ['kept', 'dropped', 'rerolled', 'exploded', 'compounded'];
const sketch = ({ dice }) =>
  dice.map((die) => [die.term, die.face, die.value, ...marks.filter((mark) => die[mark])].join(' '));

test('a result lists every die, an extra one right after the die that made it', () => {
  assert.deepEqual(sketch(roll('2d6r1!kh2 + 1d4!!', 1, 3, 6, 2, 4, 1)), [
    '0 1 1 rerolled',
    '0 6 6 kept exploded',
    '0 2 2 dropped',
    '0 3 3 kept',
    '1 4 5 kept exploded',
    '1 1 1 compounded',
  ]);
  assert.deepEqual(
    roll('3d10>=8f1', 9, 1, 4).dice.map((die) => die.counted),
    [1, -1, 0],
  );
  assert.deepEqual(sketch(roll('{2d6, 1d8}kh1', 1, 2, 7)), ['0 1 1 dropped', '0 2 2 dropped', '1 7 7 kept']);
  assert.deepEqual(roll('(1d4)dF + d%', 1, 0, 50).terms, [
    { text: '1d4', kind: 'numbered', start: 1, end: 4 },
    { text: '(1d4)dF', kind: 'fate', start: 0, end: 7 },
    { text: '1d%', kind: 'percentile', start: 10, end: 12 },
  ]);
});

test('of many equal dice, the earlier are kept', () => {
  for (const count of [4, 40]) {
    for (const keep of ['kh2', 'kl2', `dl${count - 2}`, `dh${count - 2}`]) {
      const { dice } = roll(`${count}d6${keep}`, ...Array(count).fill(3));
      assert.deepEqual(
        dice.map((die) => die.kept),
        range(count).map((i) => i < 2),
      );
    }
  }
});

test('totals by label carry signs and factors, and leave out what is dropped', () => {
  const labels = (...args) => Object.fromEntries(roll(...args).labels.map(({ label, total }) => [label, total]));
  assert.deepEqual(labels('(1d8+3)[slashing] + 1d6[fire] + 1d4[fire] - 1d4[cold]', 5, 2, 3, 1), {
    slashing: 8,
    fire: 5,
    cold: -1,
  });
  assert.deepEqual(labels('(1d8[a] + 1d6[b]) * 2', 5, 2), { a: 10, b: 4 });
  assert.deepEqual(labels('floor(2d6[fire] / 2) + 1', 3, 4), { fire: 3 });
  assert.deepEqual(labels('{2d6[a] + 1d8[b]}kh2', 1, 4, 3), { a: 4, b: 3 });
  assert.deepEqual(labels('{1d6[a], 1d8[b]}kh1', 1, 4), { a: 0, b: 4 });
});

test('what people type has one standard spelling', () => {
  const spellings = {
    '4d6dl1': ['4D6-L', '4d6 - l', '4d6, drop lowest', '4d6 drop the lowest die', '４ｄ６ｄ１', '4 d 6 dl'],
    '4d6kh3': ['4W6K3', '4d6 keep highest 3', '4d6 keep the 3 highest', '/r [[4d6kh3]]', '[[!roll 4d6kh 3]] # stats'],
    '2d20kh1 + 5': ['d20+5 adv', '1d20 + 5 with Advantage', '[[d20+5]] stealth adv'],
    '1d8 + 2d20kl1 + 1d20': ['d8+d20+d20 dis'],
    '3d6 * 10': ['3d6x10', '3d6 × 10', '3d6 X 10 gold'],
    '5d10>=8f1': ['5d10 ≥ 8 f1', '5d10>=8f=1'],
    '3d6! >=5': ['3d6! >= 5'],
    '5 + -1d4': ['5+-d4', '5 + − − − 1d4'],
  };
  for (const [standard, typed] of Object.entries(spellings)) {
    for (const text of [standard, ...typed]) assert.deepEqual(radice.describe(text).formulas, [standard], text);
  }
  assert.deepEqual(radice.describe('2#d20 adv, 2d6 fire, cold').formulas, ['2d20kh1', '2d20kh1', '2d6']);
});

test('words that start like a modifier are a comment', () => {
  for (const word of [
    'radiant',
    'kobold',
    'fire',
    'damage',
    'magic missile',
    'xp',
    'cold',
    'Hunter’s mark',
    '(force)',
    '火',
  ]) {
    const rolled = roll(`2d6 ${word}`, 1, 2);
    assert.deepEqual([rolled.total, rolled.comment, codes(rolled)], [3, word, ['trailing-text']]);
  }
});

test('an error points at the place and suggests the mend', () => {
  const faults = [
    ['2d6 >= 7', 'ambiguous', '2d6 >= 7', '(2d6)>= 7'],
    ['dc = 7; 2d6>=dc', 'ambiguous', '2d6>=dc', '(2d6)>=dc'],
    ['{1d6, 1d6}>=7', 'ambiguous', '{1d6, 1d6}>=7', '({1d6, 1d6})>=7'],
    ['1d20>=15+2', 'ambiguous', '1d20>=15+2', '1d20>=(15+2)'],
    ['1d20 != 5', 'ambiguous', '!=', '1d20<>5'],
    ['3+1d4d6', 'ambiguous', 'd6', '(1d4)d6'],
    ['2d6!!>=7', 'ambiguous', '!!>=7', '(2d6!!)>=7'],
    ['1d6*1,000', 'ambiguous', '1,000', 'comma'],
    ['1d20+STR', 'syntax', 'STR', 'STR = 3'],
    ['(1d6 + (2)', 'syntax', '(', 'Add )'],
    ['1d20+3kh1', 'syntax', 'kh1', '4d6kh3+2'],
    ['8d6 fire, half on a save', 'syntax', 'half', '#'],
    ['🎲 1d6', 'syntax', '🎲', '2d6+3'],
    ['1 + 4dFr<2', 'endless', 'r<2', 'ro'],
    ['2d6 adv', 'invalid', 'adv', '{2d6, 2d6}kh1'],
    ['1 + 2^0.5', 'invalid', '2^0.5', 'floor'],
  ];
  for (const [formula, code, place, mend] of faults) {
    const { start, end, message } = refusal(code, () => radice.roll(formula), formula);
    assert.equal(formula.slice(start, end), place);
    assert.ok(message.includes(mend), message);
  }
});

test('a computed die that would never end is refused before it is rolled', () => {
  refusal('endless', () => roll('1d(1d2)!', 1));
  assert.equal(roll('1d(1d2)!', 2, 2, 1).total, 3);
});

test('values are exact up to the limit, and refused past it', () => {
  assert.equal(roll('9007199254740990 + 1d6', 1).total, Number.MAX_SAFE_INTEGER);
  assert.equal(roll('0.1 + 0.2').total, 0.3);
  assert.equal(roll('(-1)^9007199254740991 + 2^-2').total, -0.75);
  assert.ok(Object.is(roll('-0d6').total, 0));
  for (const formula of ['2^53', '1/3^34', '9007199254740992', '99999d{9007199254740991}'])
    refusal('limit', () => radice.roll(formula), formula);
});

test('a seed keys ChaCha20 with its SHA-256, and each die takes one word', () => {
  for (const seed of ['', 'radice', 'dés 🎲']) {
    const key = createHash('sha256').update(seed).digest();
    const stream = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(4000));
    const faces = range(1000).map((i) => Math.floor((stream.readUInt32LE(4 * i) * 20) / 2 ** 32) + 1);
    assert.deepEqual(
      radice.roll('1000d20', { seed }).dice.map((die) => die.face),
      faces,
    );
    assert.deepEqual(Array.from(radice.sample('d20', 1000, { seed })), faces);
    assert.deepEqual(
      radice.rollAll('1000#d20', { seed }).map(({ total }) => total),
      faces,
    );
  }
});

test('without crypto there is no fallback', (t) => {
  const failing = t.mock.method(globalThis.crypto, 'getRandomValues', () => {
    throw new Error('no entropy');
  });
  refusal('unsupported', () => radice.sample('d6', 100_000));
  failing.mock.restore();
  t.mock.getter(globalThis, 'crypto', () => undefined);
  refusal('unsupported', () => radice.roll('d6'));
  assert.equal(roll('d6', 4).total, 4);
});

test('random words are fetched in blocks', (t) => {
  const fetched = t.mock.method(globalThis.crypto, 'getRandomValues');
  radice.sample('4d6', 100_000);
  assert.ok(fetched.mock.callCount() >= 24 && fetched.mock.callCount() <= 26);
});

test('many formulas in turn keep their own meanings, and results share nothing', () => {
  for (const i of [...range(100), ...range(100)]) {
    if (i % 7 === 0) refusal('syntax', () => radice.roll(`${i}+`));
    assert.equal(roll(`d6+${i % 23}`, 1).total, 1 + (i % 23));
  }
  roll('1d6r1', 2).notes[0].code = 'changed';
  assert.deepEqual(codes(roll('1d6r1', 2)), ['reroll-repeats']);
});
