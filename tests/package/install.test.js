// The package as its users get it: installed outside the checkout, with no install scripts.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { packageBin } from '../../scripts/lib/run.js';
import { readFiles, serve } from '../../scripts/site/serve.js';
import { enterRolls, press, shows, useSite } from '../browser/support/chromium.js';
import { examples } from '../browser/support/examples.js';
import { cloneInto, runIn, scratch } from './support/clone.js';

const folder = scratch();
const [clone, packed, fromGit] = ['clone', 'packed', 'git'].map((name) => join(folder, name));
const site = useSite();
let tarball;

async function install(project, source) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await runIn(project, 'npm', 'install', '--ignore-scripts', source);
}

before(async () => {
  await cloneInto(clone);
  const git = (...args) =>
    runIn(
      clone,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      ...args,
    );
  await git('init', '-q');
  await git('add', '.');
  await git('commit', '-q', '--no-verify', '-m', 'Test');
  tarball = join(folder, (await runIn(clone, 'npm', 'pack', '--silent', '--pack-destination', folder)).trim());
  await Promise.all([install(packed, tarball), install(fromGit, `git+${pathToFileURL(clone)}`)]);
});

const PROGRAM = `
  import { load, RadiceError } from 'radice';
  import { RadiceOdds } from 'radice/elements';
  import { load as loadSecrets } from 'radice/secrets';
  const [radice, secrets] = [await load(), await loadSecrets()];
  const passphrase = secrets.passphrase({ words: 1, die: 6, rolls: '1 2 3 4 5' });
  console.log(radice.roll('4d6kh3', { faces: [1, 3, 4, 6] }).total, radice.odds('2d6').mean, passphrase.done && passphrase.value[0], RadiceError.name, RadiceOdds.name);
`;

for (const [source, project] of [
  ['npm pack', packed],
  ['a git URL', fromGit],
]) {
  test(`from ${source}, the library and the command run`, async () => {
    assert.equal(
      await runIn(project, process.execPath, '--input-type=module', '-e', PROGRAM),
      '13 7 arousal RadiceError RadiceOdds\n',
    );
    const command = join(project, 'node_modules/.bin/radice');
    assert.equal(
      await runIn(project, command, ...'convert --from 6 --to 10 --method batch 2 1 5 6'.split(' ')),
      '2 9 4\n',
    );
  });
}

test('the types of all three entries check in a strict project', async () => {
  const typed = `${PROGRAM}
    const formula: string = new RadiceOdds().formula;
    // @ts-expect-error A formula is text.
    radice.roll(formula.length);`;
  writeFileSync(join(packed, 'typed.ts'), typed);
  await runIn(
    packed,
    packageBin('tsc'),
    ...'--noEmit --strict --module nodenext --target es2022 typed.ts'.split(' '),
  ).catch((error) => assert.fail(error.stdout));
});

test('publint finds nothing', async () => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  assert.deepEqual(messages, []);
});

test('a production Vite build with no settings runs, with its worker and its word list', async (t) => {
  const more = `document.body.insertAdjacentHTML('beforeend', '<radice-draw job="passphrase" words="1"></radice-draw>');`;
  writeFileSync(join(packed, 'main.js'), `${examples('embedding.md', 'js')[0]}${more}`);
  writeFileSync(
    join(packed, 'index.html'),
    '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="main.js"></script>',
  );
  await runIn(packed, packageBin('vite'), 'build');

  const [{ 'index.html': index }, assets] = [readFiles(join(packed, 'dist')), readFiles(join(packed, 'dist/assets'))];
  const built = await serve({
    'index.html': index,
    ...Object.fromEntries(Object.entries(assets).map(([name, bytes]) => [`assets/${name}`, bytes])),
  });
  t.after(() => built.close());
  const page = await site.open(t, built.url);
  await shows(page.locator('radice-odds .figures'), /^Mean 12\.24/);
  assert.equal(page.workers().length, 1);
  await press(page, 'Enter rolls');
  await enterRolls(page, '12345');
  await press(page, 'Reveal');
  await shows(page.locator('radice-draw [part=result]'), 'arousal');
});
