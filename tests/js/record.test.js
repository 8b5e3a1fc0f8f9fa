// The record of a public draw, its fingerprint, and what plain-text mail does to both.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { join, reopen, setAside } from '../../web/elements/draw/kept.js';
import { Run } from '../../web/elements/draw/run.js';
import { matchingWallets } from '../../web/elements/draw/wallets.js';
import { formatRecord } from '../../web/lib/records/format.js';
import { fingerprintIn, fingerprintOf, termsOf } from '../../web/lib/records/terms.js';
import * as records from '../../web/lib/records.js';
import { radice, refusal } from './support/radice.js';

const PUBLIC = { die: 'd20', debias: false, secret: false };
const FACES = Array.from({ length: 400 }, (_, place) => ((place * 7 + (place >> 2) + 12) % 20) + 1);
const shuffle = (items, more) => ({ job: 'shuffle', items, count: 2, ...PUBLIC, ...more });
const number = (more) => ({ job: 'number', base: 10, ...PUBLIC, ...more });

function recordOf(job, faces = FACES) {
  const run = new Run(undefined, job, faces);
  return formatRecord(job, faces.slice(0, run.draw.rollsUsed), run.drawn);
}

const SO_FAR = 'holds-so-far';
const changed = (record, fields) => JSON.stringify({ ...JSON.parse(record), ...fields });

function assertFails(text, reason) {
  const found = records.checkRecord(text);
  assert.deepEqual([found.verdict, reason.test(found.reason)], ['fails', true], `${found.reason}\n${text}`);
}

test('the terms and the record in the docs are those that Radice writes', () => {
  const page = readFileSync(new URL('../../docs/draws.md', import.meta.url), 'utf8');
  const [terms, record] = ['text', 'json'].map((kind) => new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 's').exec(page)[1]);
  const job = shuffle(['Ada', 'Bo', 'Cy'], { die: 'd6' });
  assert.equal(termsOf(job), terms);
  assert.equal(recordOf(job, [4]), record);
  assert.equal(fingerprintIn(record), createHash('sha256').update(terms).digest('hex'));
  assert.equal(
    termsOf(number({ min: '-5', max: '100', debias: true })),
    'radice-draw-terms 1\njob number\ndie d20\nmethod debias\nmin -5\nmax 100\nbase 10\n',
  );
});

test('whatever could change the result changes the fingerprint, and how a name is encoded does not', () => {
  const items = ['María', 'Bo Li', 'Cy'];
  const jobs = [
    shuffle(items),
    shuffle(['Bo Li', 'María', 'Cy']),
    shuffle(['Maria', 'Bo Li', 'Cy']),
    shuffle([...items, 'Cy']),
    shuffle(['María\n2 Bo Li', 'Cy']),
    shuffle(['María', 'Bo Li\n3 Cy']),
    shuffle(items, { count: 1 }),
    shuffle(items, { count: undefined }),
    shuffle(items, { die: 'd6' }),
    shuffle(items, { debias: true }),
    number({ min: '1', max: '100' }),
    number({ min: '0', max: '100' }),
    number({ min: '1', max: '100', base: 16 }),
    number({ bits: 100 }),
  ];
  assert.equal(new Set(jobs.map(fingerprintOf)).size, jobs.length);
  assert.equal(fingerprintOf(shuffle(['Mari\u0301a', ' Bo\u00a0 Li', 'Cy'])), fingerprintOf(jobs[0]));
});

test('a published fingerprint is found among other words, and part of one is not', () => {
  const grouped = fingerprintOf(shuffle(['a', 'b']));
  const digits = grouped.replaceAll(' ', '');
  const wrapped = `> ${grouped.slice(0, 35)}\n> ${grouped.slice(36)}`;
  for (const text of [grouped, `${digits}  terms.txt`, `Fingerprint: ${grouped.toUpperCase()}.`, wrapped]) {
    assert.equal(fingerprintIn(text), digits, text);
  }
  for (const text of ['', digits.slice(1), `${digits}0`, `${digits} or ${'0'.repeat(64)}`]) {
    assert.equal(fingerprintIn(text), undefined, text);
  }
});

test('a changed record is caught, even where two entrants have one name', () => {
  const record = recordOf(shuffle(['María García', 'María García', 'Bo'], { count: 1, die: 'd6' }), [3]);
  const { result, places } = records.checkRecord(record);
  assert.deepEqual([result, places], [['María García'], [2]]);
  for (const [fields, reason] of [
    [{ places: [1] }, /do not give the result/],
    [{ rolls: '1' }, /do not give the result/],
    [{ result: ['Bo'] }, /do not give the result/],
    [{ items: ['María García', 'María García', 'Eve'] }, /its own fingerprint/],
    [{ die: 'd3' }, /its own fingerprint/],
  ])
    assertFails(changed(record, fields), reason);
  for (const [text, message] of [
    [changed(record, { version: 4 }), /version 4.*newer Radice/],
    [changed(record, { version: '2' }), /version in this record/],
    [changed(record, { method: 'newer' }), /method in this record/],
    [changed(record, { fingerprint: undefined }), /fingerprint in this record/],
    [changed(record, { places: undefined }), /places in this record/],
    [changed(record, { items: [1, 2] }), /job in this record/],
    [changed(record, { rolls: '' }), /too few/],
    [record.slice(0, 120), /not a whole draw record/],
  ]) {
    assert.throws(() => records.checkRecord(text), message);
  }
  assert.equal(records.checkRecord(`${record}\nYou wrote:\n${record.replace(/^/gm, '> ')}`).verdict, SO_FAR);
});

test('a record holds only if everything that a reader can see in it is true', () => {
  const record = recordOf(shuffle(['Ada', 'Bo', 'Cy'], { die: 'd6' }), [4]);
  const first = (line) => record.replace('{', `{\n  ${line},`);
  assert.equal(records.checkRecord(changed(record, { version: 1 })).verdict, SO_FAR);
  for (const fields of [{ places: [1, 2] }, { fingerprint: '0'.repeat(64) }, { places: 'Ada' }])
    assertFails(changed(record, { version: 1, ...fields }), /do not give|own fingerprint/);
  for (const line of [
    '"winner": "Eve"',
    '"tickets": [1, 9, 1]',
    '"max": "9"',
    '"base": 10',
    '"__proto__": "Eve"',
    '"Result": null',
  ])
    assertFails(first(line), /no part of such a draw/);
  assertFails(changed(recordOf(number({ min: '1', max: '6' })), { items: ['Eve'] }), /“items”/);
  for (const line of ['"result": ["Ada", "Cy"]', '"\\u0072esult" : ["Ada"]', '"count": 2'])
    assertFails(first(line), /twice/);
  for (const rolls of ['Ada won\n4', '4 # or 1']) assertFails(changed(record, { rolls }), /not a roll/);

  const other = changed(record, { rolls: '5' });
  for (const second of [other, `> ${other}`, other.replaceAll('"', '“')])
    assertFails(`${record}\n${second}`, /2 records that differ/);
  for (const second of [
    other.slice(0, -9),
    other.slice(60),
    other.replace('radice-draw', 'radice-dram'),
    other.replaceAll('"', "'"),
    other.replaceAll('"', ''),
    changed(record, { rolls: '' }),
    changed(record, { version: 9 }),
  ]) {
    assertFails(`${record}\n${second}`, /too damaged/);
    assertFails(`${second}\n${record}`, /too damaged/);
  }
  const mail = `The result: see radice-draw.json.\n${termsOf(shuffle(['Ada', 'Bo']))}${record}`;
  assert.equal(records.checkRecord(mail).verdict, SO_FAR);
});

test('the library gives the terms, the record and its verdict, and the tickets are in all three', () => {
  const job = { items: ['Ada', 'Bo', 'Cy', 'Di'], tickets: [3, 1, 2, 0], die: 6 };
  const { text, fingerprint } = records.terms(job);
  assert.equal(
    text,
    'radice-draw-terms 2\njob shuffle\ndie d6\nmethod tickets\ncount 3\n1 3 Ada\n2 1 Bo\n3 2 Cy\n4 0 Di\n',
  );
  const record = records.record({ ...job, rolls: '4 6 6 6 6' });
  const { version, rolls, result } = JSON.parse(record);
  assert.deepEqual([version, rolls, result], [3, '4 6 6', ['Bo', 'Cy', 'Ada']]);
  assert.equal(records.checkRecord(record, { fingerprint }).verdict, 'holds');
  const forged = records.record({ ...job, tickets: [3, 2, 1, 0], rolls: '4 6 6 6 6' });
  assert.equal(records.checkRecord(forged, { fingerprint }).verdict, 'other-draw');
  assertFails(changed(record, { tickets: [3, 1, 2, 1] }), /fingerprint/);
  assert.equal(
    records.checkRecord(records.record({ bits: 8, base: 16, die: 'cards', rolls: 'KS QS' })).verdict,
    SO_FAR,
  );
  refusal('invalid', () => records.checkRecord(changed(record, { version: 2 })));
  refusal('invalid', () => records.checkRecord(record, { fingerprint: '' }));
  refusal('invalid', () => records.record({ ...job, rolls: '4' }));
  for (const wrong of [{ count: 4 }, { items: [1, 2, 3, 4] }, { max: 6 }])
    refusal('invalid', () => records.terms({ ...job, ...wrong }));
});

test('the rolls of every kind of source read back from a record', () => {
  const dice = ['coin', 'dF', '0-9', '00-90', 'd100', `d${10n ** 20n}`, 'cards', 'd4,d6,d20', 'coin,dF,00-90,d100,0-9'];
  for (const die of dice) {
    const run = new Run(undefined, number({ bits: 300, die }));
    while (!run.drawn) {
      const { kind, next, cards } = radice.source(die, run.faces);
      const index = (run.faces.length * 7 + 1) % Number(next.sides);
      const face = typeof next.first === 'bigint' ? next.last - BigInt(index) : next.first + index * next.step;
      run.add([kind === 'cards' ? cards.filter((card) => !card.seen)[index].face : face]);
    }
    const { verdict, result, notes } = records.checkRecord(recordOf(run.job, run.faces));
    assert.deepEqual([verdict, result, notes], [SO_FAR, run.drawn.result, []], die);
  }
});

const atSpaces = (width) => (text) => text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}|\\S+) `, 'g'), '$1\n');
const flowed = (text) => text.replace(/(?=.{41})(.{1,40} )/g, '$1\n');
const anywhere = (text) => text.replace(/.{50}(?=.)/gu, '$&\n');
const quoted = (text) => text.replace(/^/gm, '> ');
const curled = (text) =>
  text
    .replace(/(^|[\s[{])"/g, '$1“')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
const typeset = (text) => curled(text).replaceAll('--', '—').replaceAll('...', '…');
const MAILS = {
  'wrapped at 72': [atSpaces(72)],
  'wrapped at 30': [atSpaces(30)],
  'wrapped, with the space kept': [flowed, quoted],
  'wrapped inside words': [anywhere],
  'wrapped inside long words only': [atSpaces(50), anywhere],
  'quoted twice, and wrapped between': [quoted, atSpaces(40), quoted],
  curled: [curled],
  'indented with no-break spaces': [(text) => text.replaceAll('  ', '\u00a0 ')],
  'on one line': [(text) => text.replace(/\s+/g, ' ')],
  'all at once': [curled, atSpaces(60), quoted, (text) => text.replaceAll('\n', '\r\n')],
};
const sent = (record, steps) => steps.reduce((text, step) => step(text), `Hi {all}, "here" it is:\n${record}\nBye :-}`);

test('a record survives mail', () => {
  const items = [
    'María García',
    `Pat "Red" O'Brien`,
    'Zoë “Z” D’Arcy }, {',
    'A > B  -- wait... \\',
    'The Very Long Name of a Team That Goes On and On Well Past the Width of Any Mail',
    '山田太郎🎲'.repeat(12),
  ];
  for (const job of [
    shuffle(items, { count: undefined }),
    number({ bits: 512, base: 16 }),
    number({ min: '1', max: '9'.repeat(90) }),
  ]) {
    const record = recordOf(job);
    const expected = records.checkRecord(record);
    assert.equal(expected.fingerprint, fingerprintOf(job));
    for (const [name, steps] of Object.entries({ ...MAILS, typeset: [typeset] })) {
      const { verdict, fingerprint, faces, places } = records.checkRecord(sent(record, steps));
      const wanted = [SO_FAR, expected.fingerprint, expected.faces, expected.places];
      assert.deepEqual([verdict, fingerprint, faces, places], wanted, name);
    }
  }
});

test('any items are written so that they read back, from JSON and from a quoted and curled mail', () => {
  const item = fc.string({ unit: fc.constantFrom(...'ab é"\'“”‘’>{}[],:\\-.\n\t\u00a0\u200d🎲'), maxLength: 40 });
  const holds = (items) => {
    const record = recordOf(shuffle(items));
    assert.deepEqual(JSON.parse(record).items, items);
    const { verdict, fingerprint } = records.checkRecord(sent(record, [typeset, atSpaces(40), quoted]));
    assert.deepEqual([verdict, fingerprint], [SO_FAR, fingerprintOf(shuffle(items))]);
  };
  fc.assert(fc.property(fc.array(item, { minLength: 2, maxLength: 6 }), holds), { seed: 1, numRuns: 200 });
});

test('records of version 1 still check, after mail too', () => {
  const items = ['Ada Lovelace of the Analytical Engine Society', 'Bo “B” Li', `Cy "C" O'Neil`];
  const shuffled = `{
  "format": "radice-draw",
  "version": 1,
  "method": "exact",
  "job": "shuffle",
  "items": ${JSON.stringify(items)},
  "count": 2,
  "die": "d6",
  "rolls": "4",
  "result": ${JSON.stringify(items.slice(1))}
}\n`;
  const numbered = `{"format": "radice-draw", "version": 1, "method": "exact", "job": "number", "base": 10, "min": "1", "max": "100", "die": "d6", "rolls": "6 2 5", "result": ["88"]}`;
  assert.deepEqual(records.checkRecord(shuffled).job.items, items);
  assert.equal(records.checkRecord(changed(numbered, { result: ['89'] })).verdict, 'fails');
  for (const [name, steps] of Object.entries(MAILS)) {
    const { verdict, places } = records.checkRecord(sent(shuffled, steps));
    assert.deepEqual([verdict, places], [SO_FAR, [2, 3]], name);
    assert.equal(records.checkRecord(sent(numbered, steps)).verdict, SO_FAR, name);
  }
});

test('no roll that a draw has used can be taken back, with or without debiasing', () => {
  for (const [job, rolls, undoable] of [
    [number({ min: '1', max: '100', die: 'd6' }), [1, 1, 3, 6, 6], [1, 2, 0, 1, 0]],
    [number({ min: '1', max: '2', die: 'd6', debias: true }), [3, 3, 3, 4], [1, 0, 0, 0]],
    [shuffle(['a', 'b', 'c'], { tickets: [20, 10, 6], die: 'd6' }), [6, 6, 6, 6], [1, 0, 1, 0]],
  ]) {
    const run = new Run(undefined, job);
    for (const [place, face] of rolls.entries()) {
      run.add([face]);
      assert.equal(run.undoable, undoable[place], `after roll ${place + 1}`);
      assert.throws(() => run.takeBack(run.undoable + 1), /A draw has used/);
    }
    assert.throws(() => run.add([1]), /final/);
  }
});

test('the earlier draws are bounded, and an old copy of one that has gone on is never opened', () => {
  const kept = (roll, items = ['a', 'b']) => ({ job: shuffle(items), rolls: [roll], settled: 0 });
  const setAllAside = (all) =>
    all.reduce((draws, current) => setAside({ earlier: draws.earlier, current }), { earlier: [] }).earlier;
  const many = Array.from({ length: 25 }, (_, roll) => kept(roll));
  assert.deepEqual(setAllAside(many), many.slice(5).reverse());
  const long = [1, 2].map((roll) => kept(roll, ['a'.repeat(1_100_000), 'b']));
  assert.equal(setAllAside(long).length, 1);

  assert.deepEqual(reopen({ current: kept(1), earlier: [kept(2)] }, kept(2)), { current: kept(2), earlier: [kept(1)] });
  assert.throws(() => reopen({ current: { ...kept(2), rolls: [2, 3] }, earlier: [] }, kept(2)), /opened since/);
});

test('of two old tabs’ copies of one draw, only the one that went further reaches the device', () => {
  const kept = (rolls, max = '100') => ({ job: number({ min: '1', max }), rolls, settled: 0 });
  const [short, long, other] = [kept([1]), kept([1, 2]), kept([1], '99')];
  const holding = (current, ...earlier) => ({ current, earlier });
  assert.deepEqual(join(holding(long), holding(short, other)), holding(long, other));
  assert.deepEqual(join(holding(short, other), holding(long)), holding(long, other));
  assert.deepEqual(join(holding(null, long), holding(short)), holding(null, long));
  assert.deepEqual(join(holding(other), holding(long, { ...other })), holding(other, long));
});

test('only the wallets that would take the rolls are named', () => {
  const rolls = (sixes, count) => Array.from({ length: count }, (_, i) => (i < sixes ? 6 : 1 + (i % 5)));
  assert.match(matchingWallets('d6', rolls(15, 50), 50), /taken by a Coldcard.*, a SeedSigner and a Krux\.$/);
  assert.match(matchingWallets('d6', rolls(16, 50), 50), /taken by a SeedSigner and a Krux\. A Coldcard refuses/);
  assert.match(matchingWallets('d6', rolls(16, 51), 50), /taken by a Krux\. /);
});
