// Everything, from a fresh clone. With --all-browsers, it installs all three engines and fails if one can't run.
import { buildEngine, buildTypes, checkGenerated } from './lib/generated.js';
import { lintQuickly, tidy } from './lib/lint.js';
import { ensurePackages } from './lib/packages.js';
import { main, run } from './lib/run.js';
import { nativeTests, nodeTests, stage } from './lib/suites.js';
import { ensureToolchain } from './lib/toolchain.js';

await main(async () => {
  await stage('Packages and toolchain', () => Promise.all([ensurePackages(), ensureToolchain()]));
  const { ensureBrowsers } = await import('./browsers.js');
  const [missing] = await stage('Browsers, and the engine rebuilt and compared with the committed one', () =>
    Promise.all([ensureBrowsers({ all: process.argv.includes('--all-browsers') }), buildEngine().then(checkGenerated)]),
  );
  await stage('Formatting, Biome and types', async () => {
    await lintQuickly();
    checkGenerated(await buildTypes());
  });
  await stage('C++ tests and clang-tidy', () => Promise.all([nativeTests(), tidy()]));
  await stage('Site', () => run(process.execPath, ['scripts/build.js']));
  await stage('JavaScript, package and browser tests', () => nodeTests('js', 'package', 'browser'));
  console.log(
    missing.length > 0 ? `\nPassed, but not in ${missing.join(' or ')}, which can't run here.` : '\nAll passed.',
  );
});
