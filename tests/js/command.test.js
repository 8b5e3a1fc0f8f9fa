import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const command = fileURLToPath(new URL('../../web/cli/radice.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'radice-'));
after(() => rmSync(cwd, { recursive: true }));

const run = (line, input = '') =>
  spawnSync(process.execPath, [command, ...line.split(' ')], { cwd, input, encoding: 'utf8' });
const CONVERT = 'convert --from 6 --to 10 --method batch';

function fails(status, message, line, input) {
  const ran = run(line, input);
  assert.deepEqual([ran.status, ran.stdout], [status, ''], line);
  assert.match(ran.stderr, message);
  return ran.stderr;
}

test('rolls come from arguments, a file or standard input, in any usual encoding', () => {
  assert.equal(run(`${CONVERT} 2 1 5 6`).stdout, '2 9 4\n');
  const text = 'Würfe\r\n2\r\n1\r\n5\r\n6\r\n';
  const utf16 = (start) => Buffer.from(start + text, 'utf16le');
  const forms = [
    Buffer.from(`\uFEFF${text}`),
    utf16('\uFEFF'),
    utf16('\uFEFF').swap16(),
    utf16(''),
    Buffer.from('W\xfcrfe\r2\x961\xa05 6', 'latin1'),
  ];
  for (const bytes of forms) {
    writeFileSync(join(cwd, 'rolls.csv'), bytes);
    const { stdout, stderr } = run(`${CONVERT} rolls.csv`);
    assert.equal(stdout, '2 9 4\n');
    assert.match(stderr, /Note: .*Würfe/);
  }
  assert.deepEqual(JSON.parse(run(`${CONVERT} --json`, utf16('\uFEFF')).stdout).results, [2, 9, 4]);
});

test('what cannot be read names the cause', () => {
  fails(1, /no such file/, `${CONVERT} missing.txt`);
  fails(1, /folder/, `${CONVERT} --file .`);
  fails(1, /workbook.*Save it as CSV/, CONVERT, 'PK\x03\x04');
  fails(1, /cut short/, CONVERT, Buffer.from('\uFEFF2 1', 'utf16le').subarray(0, -1));
  fails(1, /Roll 3, on line 2, is 7/, CONVERT, '1 2\n7');
  fails(2, /no option --too/, 'convert --from 6 --too 10');
  fails(2, /--to a value/, 'convert --from 6 --to');
  fails(2, /whole number/, 'efficiency --from 6 --to 20 --count 1.5');
  fails(2, /not a command/, 'constructor');
});

test('a formula may begin with a minus, and an error marks its place', () => {
  assert.equal(run('roll -1d4+2dF --faces 3,-1,0').stdout, '-1d4 [3] + 2dF [-1, 0] = -4\n');
  assert.equal(run('roll 9d20 --seed -x').stdout, run('roll --seed=-x 9d20').stdout);
  assert.equal(JSON.parse(run('roll 2#d6 --json').stdout).length, 2);
  fails(1, /\n {2}1d6\+oops\n {6}\^{4}\n/, 'roll 1d6+oops');
});

test('odds come as a table, as JSON and as CSV', () => {
  assert.match(run('odds 4d6kh3').stdout, /\n +18 +1\.62% +1\.62% +100\.00% +█+\nMean 12\.2446/);
  assert.equal(JSON.parse(run('odds 30d6 --json').stdout).denominator, String(6n ** 30n));
  assert.equal(
    run('odds -d2 --csv').stdout,
    'outcome,weight,denominator,exactly,at_least,at_most\r\n-2,1,2,0.5,1,0.5\r\n-1,1,2,0.5,0.5,1\r\n',
  );
});

test('draws say when they need more rolls', () => {
  assert.equal(run('number --min -5 --max 0 2').stdout, '-4\n');
  fails(3, /at least 48 more/, 'number --bits 128 1 2');
  writeFileSync(join(cwd, 'names.txt'), '\uFEFFa, b\r\nc\r\n\r\nd\r\n');
  assert.equal(run('shuffle --list names.txt --count 2 2').stdout, 'a, b\nd\n');
  assert.match(run('fairness 1 2 3').stdout, /Too few rolls/);
});

test('secret rolls come from standard input only, and are never repeated', () => {
  assert.equal(run('passphrase --words 1', '1 2 3 4 5').stdout, 'arousal\n');
  assert.equal(run('mnemonic --die 0-1', '0 '.repeat(128)).stdout, `${'abandon '.repeat(11)}about\n`);
  for (const verb of ['passphrase', 'mnemonic', 'number --bits 8 --secret']) {
    assert.doesNotMatch(fails(2, /standard input/, `${verb} 12345`), /12345/);
    assert.doesNotMatch(fails(1, /Roll 2 is not a face/, verb, '1 987'), /987/);
  }
});

test('every command has help', () => {
  const verbs = [...run('--help').stdout.matchAll(/^ {2}(\w+)/gm)].map(([, verb]) => verb);
  assert.equal(verbs.length, 9);
  for (const verb of verbs) assert.ok(run(`${verb} --help`).stdout.startsWith(`Usage: radice ${verb} `));
});
