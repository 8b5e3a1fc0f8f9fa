// The loop for daily work: rebuilds what changed, updates the committed engine, and runs the tests that need no browser.
import { buildEngine, writeGenerated } from './lib/generated.js';
import { ensurePackages } from './lib/packages.js';
import { main } from './lib/run.js';
import { nativeTests, nodeTests, stage } from './lib/suites.js';

await main(async () => {
  await ensurePackages();
  await stage('Engine', async () => writeGenerated(await buildEngine()));
  await stage('C++ and JavaScript tests', () => Promise.all([nativeTests(), nodeTests('js')]));
});
