import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from '../lib/packages.js';
import { root } from '../lib/run.js';

export const dist = join(root, 'dist');

/** Builds dist/ from the committed engine, first installing any package that is missing. */
export async function writeSite() {
  await ensurePackages();
  const { siteFiles } = await import('./files.js');
  const files = await siteFiles();
  mkdirSync(dist, { recursive: true });
  // Only old builds are removed: a host's own files here, such as CNAME, stay.
  for (const name of readdirSync(dist))
    if (/^(app|engine|gate|site|start|whole|worker)-(\w+-)?\w{8,12}\.(js|css|wasm)$/.test(name))
      rmSync(join(dist, name));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dist, name), content);
  return files;
}
