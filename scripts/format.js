import { format } from './lib/lint.js';
import { ensurePackages } from './lib/packages.js';
import { main } from './lib/run.js';

await main(async () => {
  await ensurePackages();
  await format();
});
