import { compile } from './lib/cmake.js';
import { lintQuickly, tidy } from './lib/lint.js';
import { ensurePackages } from './lib/packages.js';
import { main } from './lib/run.js';

await main(async () => {
  await ensurePackages();
  await lintQuickly();
  await compile('wasm');
  await tidy();
});
