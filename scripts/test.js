// Everything, from a fresh clone. With --all-browsers, it needs all three engines, and as root installs them.
// With --thorough, it also runs the slowest checks, which docs/architecture.md lists.
import {
  buildBundles,
  buildEngine,
  buildFallback,
  buildTypes,
  checkGenerated,
  digestSources,
} from './lib/generated.js';
import { lintQuickly } from './lib/lint.js';
import { ensurePackages } from './lib/packages.js';
import { inBackground, main, run, Stop } from './lib/run.js';
import { libraryTest, nativeTests, nodeTests, stage } from './lib/suites.js';
import { tidy } from './lib/tidy.js';
import { ensureToolchain } from './lib/toolchain.js';

/** @type {string[]} */
const failed = [];

/**
 * Runs stages one after another. One that fails is reported at once, and does not stop the others.
 * @param {Record<string, () => Promise<unknown>>} stages
 */
async function inTurn(stages) {
  for (const [title, work] of Object.entries(stages)) {
    await stage(title, work).catch((error) => {
      console.error(`\n${error instanceof Stop ? error.message : error.stack}`);
      failed.push(title);
    });
  }
}

await main(async () => {
  const thorough = process.argv.includes('--thorough');
  // tests/js/support/thorough.js reads this.
  if (thorough) process.env.RADICE_THOROUGH = '1';
  const { ensureBrowsers } = await import('./browsers.js');
  const all = process.argv.includes('--all-browsers');
  const browsers = ensurePackages().then(() => ensureBrowsers({ all }));
  const [missing] = await stage('Packages, browsers and toolchain', () => Promise.all([browsers, ensureToolchain()]));

  // The JavaScript tests run on the committed engine, so they need not wait for any compiler. They often wait for a
  // browser instead, and the compilers, at a lower priority, take up that time. There are two lines of compilers, so that
  // one has work for both cores while the other links.
  await Promise.all([
    inTurn({
      'Formatting, lints and types': lintQuickly,
      'The committed bundles and types': async () =>
        checkGenerated(new Map([...(await buildBundles()), ...(await buildTypes())])),
      Site: () => run(process.execPath, ['scripts/build.js']),
      'JavaScript, package and browser tests': () => nodeTests('package', 'browser', 'js'),
    }),
    inBackground(() =>
      inTurn({
        // Two clean builds of one source have differed in a few bytes, so it is the source's digest that is compared.
        'The engine builds, and the committed one is of this source': async () => {
          await buildEngine();
          checkGenerated(digestSources());
        },
        // The tests run the committed fallback in any case, and it refuses to start unless it was made with this engine.
        ...(thorough && {
          'The committed fallback': async () => checkGenerated(await buildFallback()),
        }),
        'C++ tests': nativeTests,
      }),
    ),
    inBackground(() => inTurn({ ...(thorough && { 'The C++ library, installed': libraryTest }), 'clang-tidy': tidy })),
  ]);
  if (!thorough) console.log('\nThe slowest checks were NOT RUN. Add --thorough before a release.');
  if (failed.length > 0) throw new Stop(`Failed: ${failed.join('; ')}.`);
  console.log(
    missing.length > 0 ? `\nPassed, but not in ${missing.join(' or ')}, which can't run here.` : '\nAll passed.',
  );
});
