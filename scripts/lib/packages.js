import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/** @param {string} folder */
function manifest(folder) {
  const path = join(root, folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** Runs `npm ci` unless every package is there at its pinned version. */
export async function ensurePackages() {
  const { dependencies, devDependencies } = manifest('.');
  const pins = Object.entries({ ...dependencies, ...devDependencies });
  if (pins.every(([name, version]) => manifest(join('node_modules', name)).version === version)) return;
  await run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
