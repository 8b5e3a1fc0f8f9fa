// Rebuilds the committed engine and type declarations.
import { buildEngine, buildTypes, writeGenerated } from './lib/generated.js';
import { ensurePackages } from './lib/packages.js';
import { main } from './lib/run.js';

await main(async () => {
  await ensurePackages();
  writeGenerated(await buildEngine());
  writeGenerated(await buildTypes());
});
