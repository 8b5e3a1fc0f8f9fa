// The generated files that are committed, so that the package needs no build: the engine and the type declarations.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { compile } from './cmake.js';
import { packageBin, root, run, Stop } from './run.js';

const BANNER = '// Generated from cpp/ by `npm run engine`. Do not edit. NOTICES.md has the licences of its parts.\n';

/** @typedef {Map<string, string>} Files The text of each, by its path in the checkout. */

/**
 * @param {string} folder
 * @returns {Files} Under the paths that they have in web/types.
 */
function declarationsIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => name.endsWith('.d.ts'));
  return new Map(files.map((name) => [join('web/types', name), readFileSync(join(folder, name), 'utf8')]));
}

/** @returns {Promise<Files>} */
export async function buildEngine() {
  const folder = await compile('wasm');
  const glue = readFileSync(join(folder, 'radice.js'), 'utf8');
  // Emscripten's minimal runtime would leave its promise waiting for ever where WebAssembly is blocked.
  const started = 'ready()});';
  if (glue.split(started).length !== 2) throw new Stop(`The engine's glue no longer has one “${started}” to extend.`);
  // Base64 hides a binary's repeats from gzip, so it is deflated first: by a pinned package, to give the same bytes.
  const { deflateSync } = await import('fflate');
  const packed = Buffer.from(deflateSync(readFileSync(join(folder, 'radice.wasm')), { level: 9, mem: 12 }));
  return new Map([
    ['web/engine/glue.js', `${BANNER}${glue.replace(started, 'ready()}).catch(readyPromiseReject);')}\n`],
    ['web/engine/binary.js', `${BANNER}export default '${packed.toString('base64')}';\n`],
  ]);
}

/** @returns {Promise<Files>} A declaration whose source is gone has empty text. */
export async function buildTypes() {
  const folder = join(root, 'build', 'types');
  rmSync(folder, { recursive: true, force: true });
  await run(packageBin('tsc'), ['-p', 'tsconfig.types.json', '--outDir', relative(root, folder)]);
  const gone = [...declarationsIn(join(root, 'web/types')).keys()].map((path) => /** @type {const} */ ([path, '']));
  return new Map([...gone, ...declarationsIn(folder)]);
}

/** @param {Files} files */
export function writeGenerated(files) {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (text) writeFileSync(join(root, path), text);
    else rmSync(join(root, path));
  }
}

/** @param {Files} files */
export function checkGenerated(files) {
  const stale = [...files].filter(
    ([path, text]) => !existsSync(join(root, path)) || readFileSync(join(root, path), 'utf8') !== text,
  );
  if (stale.length === 0) return;
  const paths = stale.map(([path]) => path).join(', ');
  throw new Stop(`Not what the source builds: ${paths}. Run \`npm run engine\` and commit the result.`);
}
