// The command's `roll` and `odds`. docs.test.js runs the examples of docs/command.md too.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const command = fileURLToPath(new URL('../../web/cli/radice.js', import.meta.url));
const run = (args, input = '') => spawnSync(process.execPath, [command, ...args], { input, encoding: 'utf8' });

/** The cells of each line that a command prints, without the bars. */
function cells(args, input) {
  const { status, stdout, stderr } = run(args, input);
  assert.equal(status, 0, stderr);
  return stdout.split('\n').map((line) => line.replace(/█+$/, '').trim().split(/ {2,}/));
}

function fails(status, message, args, input) {
  const ran = run(args, input);
  assert.deepEqual([ran.status, ran.stdout], [status, ''], args.join(' '));
  assert.match(ran.stderr, message);
}

test('only a certain chance reads 100%, and only an impossible one 0%', () => {
  const rows = cells(['odds', '500d6']).slice(2, -2);
  assert.equal(rows.length, 2501);
  const rounded = rows.flatMap(([total, ...chances]) =>
    chances.filter((one) => /^(10)?0\.00%/.test(one)).map(() => total),
  );
  assert.deepEqual(rounded, ['500', '3000']);
  const beside = cells(['odds', 'd2!', 'd4', '--depth', '1']);
  assert.deepEqual(beside.slice(2, 5), [
    ['2', '<25.01%', '25.00%'],
    ['3', '25.00%', '25.00%'],
    ['4', '<25.01%', '25.00%'],
  ]);
  assert.match(beside.at(-2)[0], /past a depth of 1: up to 0.250 of all rolls/);
});

test('arguments are one formula if they read as one, and else stand side by side', () => {
  assert.equal(run(['odds', 'd2', '+d2']).stdout, run(['odds', 'd2+d2']).stdout);
  assert.equal(run(['odds', '(d2)', 'd2']).stdout, run(['odds', '(d2)d2']).stdout);
  const table = [
    ['Total', 'Coin', '1d3'],
    ['1', '50.00%', '33.33%'],
    ['2', '50.00%', '33.33%'],
    ['3', '0.00%', '33.33%'],
  ];
  assert.deepEqual(cells(['odds', 'd2 # Coin', 'd3']).slice(0, 4), table);
  assert.deepEqual(
    cells(['odds', '--file', '-'], '# Coin\r\nn = 1;\r\nd2*n\r\n---\r\nd3\r\n---\r\n').slice(0, 4),
    table,
  );
  assert.deepEqual(cells(['odds', 'ac = 2..3; d4>=ac # A', 'ac = 2..3; d4+ac # B']).slice(0, 3), [
    ['ac', 'A', 'B (mean)'],
    ['2', '75.00%', '4.5'],
    ['3', '50.00%', '5.5'],
  ]);
});

test('tuples have a table for each part, and columns in CSV', () => {
  const formula = 'hit = d2-1; (hit, if(hit, "=yes", "no"))';
  assert.deepEqual(
    cells(['odds', formula])
      .map(([first]) => first)
      .slice(1, 7),
    ['Result', '(0, no)', '(1, =yes)', '', 'hit', '0'],
  );
  assert.equal(
    run(['odds', formula, '--csv']).stdout,
    'outcome,weight,denominator,exactly,at_least,at_most,hit,part_2\r\n"(0, no)",1,2,0.5,,,0,no\r\n"(1, =yes)",1,2,0.5,,,1,\'=yes\r\n',
  );
  fails(2, /Leave out --chance/, ['odds', formula, '--chance', 'at-most']);
});

test('a sweep is an array in JSON, even of one value', () => {
  for (const verb of ['roll', 'odds']) {
    assert.deepEqual(
      JSON.parse(run([verb, 'n = 2..2; d(n)', '--json']).stdout).map(({ values }) => values),
      [{ n: 2 }],
    );
  }
});

test('faces may be words and tuples', () => {
  const args = [
    'roll',
    'd{"a dragon", "rats"}, d{"a dragon", "rats"}, d{(1,-1), (0,1)}',
    '--faces',
    '"a dragon" rats (1, -1)',
  ];
  assert.deepEqual(
    JSON.parse(run([...args, '--json']).stdout).map(({ result }) => result),
    ['a dragon', 'rats', [1, -1]],
  );
  assert.match(run([...args, '--csv']).stdout, /^result,text,comment\r\na dragon,/);
  fails(2, /Face 2 is not a whole number/, ['roll', '2d6', '--faces', '1,l']);
});

test('variables are set by name, and a slip is pointed out', () => {
  const ran = run([
    'roll',
    '?{Magic bonus|0} + @hit',
    '--set',
    '@hit=2*@str',
    '--set',
    'str=-1',
    '--set',
    'magic=1',
    '--json',
  ]);
  assert.equal(JSON.parse(ran.stdout).total, -2);
  assert.equal(ran.stderr, 'Note: No variable is called magic, so its --set changes no result.\n');
  fails(1, /--set str=3/, ['roll', 'd20+@str']);
  fails(2, /a name and a value/, ['roll', 'd20', '--set', 'str']);
  fails(2, /two values/, ['roll', 'd20', '--set', 'a=1', '--set', 'a=2']);
});

test('an error names the command’s own option, and its line in a file', () => {
  fails(1, /--dialect roll20/, ['odds', '4d6mt']);
  fails(1, /--depth/, ['odds', '5000d100!']);
  fails(1, /\n {2}Line 4: a \+ oops\n {14}\^{4}\n/, ['odds', '--file', '-'], 'd6\n---\na = d6;\na + oops\n');
  fails(2, /several formulas/, ['roll', '--file', '-'], 'd6\n---\nd8');
  fails(2, /not both/, ['odds', 'd6', '--file', '-']);
  fails(1, /There is no formula/, ['odds', '--file', '-'], '\n');
});

test('CSV that is too large for one string is streamed', async () => {
  const child = spawn(process.execPath, [command, 'odds', '8000d{0:3, 1:99999997}', '--csv']);
  const [first] = await once(child.stdout, 'data');
  child.stdout.destroy();
  assert.match(String(first), /^outcome,weight/);
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('an empty seed, as an unset shell variable gives, is refused', () => {
  for (const seed of [['--seed', ''], ['--seed='], ['--seed', ' ']])
    fails(2, /--seed is empty/, ['roll', 'd20', ...seed]);
});

test('a macro is shown as a chat shows it, and its text stays text in CSV', () => {
  const macro = '/em swings\u001b[2J\n{{name=Axe}} {{=1+1=[[1d20+@{str}]]}} {{@damage=[[-1d12]] slashing}}';
  const args = ['roll', '--dialect', 'roll20', '--set', 'str=3', '--faces', '11,7', '--file', '-'];
  const lines = run(args, macro).stdout.split('\n');
  assert.deepEqual(lines.slice(0, 4), ['Axe', 'swings [2J', '1+1=[14]', '@damage: [-7] slashing']);
  assert.deepEqual(
    run([...args, '--csv'], macro)
      .stdout.split('\r\n')
      .slice(1, 3),
    ['14,1d20 [11]+3 = 14,', "-7,'-1d12 [7] = -7,'@damage"],
  );
  assert.deepEqual(JSON.parse(run([...args, '--json'], macro).stdout).title, [{ text: 'Axe' }]);
  fails(1, /--dialect roll20/, ['roll', '/em swings for [[1d20]]']);
});

test('the words of a sweep keep the order of the formula, though its first value lacks one', () => {
  const [, headings] = cells(['odds', 'n = 1..2; p = (n)d2; if(count(p = 2) = 2, "both", p kh1 = 2, "one", "none")']);
  assert.deepEqual(headings, ['n', 'both', 'one', 'none']);
});
