// The hosted site's script in parts: one module that starts it, one for each view, one for the word lists, and three for
// what they share.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../lib/run.js';
import { OPTIONS, replace, sourcePlugins } from './bundle.js';

/** @import { Plugin } from 'esbuild' */

const MAIN = 'web/page/main.js';
/** Charts, and the entry of rolls. */
const KEPT_APART = ['web/elements/chart/histogram.js', 'web/elements/shared/roll-entry.js'];

/** Chromium then compiles the file's functions in the background as it arrives, and not each when it is first called. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad';

/** @param {Plugin[]} plugins */
const split = (plugins) =>
  build({
    ...OPTIONS,
    absWorkingDir: root,
    entryPoints: { app: MAIN },
    bundle: true,
    format: 'esm',
    splitting: true,
    outdir: '.',
    entryNames: 'app-[hash]',
    chunkNames: 'app-[name]-[hash]',
    banner: { js: COMPILE_AHEAD },
    metafile: true,
    write: false,
    plugins,
  });

/**
 * esbuild makes a module for each set of parts that share some code, which would be fifteen requests for one view. This
 * makes every part import the shared code, so that it becomes one module. The two large pieces that many views lack stay apart.
 * @param {import('esbuild').Metafile} metafile Of a build without this.
 * @returns {Plugin}
 */
function shareEverything({ outputs }) {
  const parts = Object.values(outputs).flatMap(({ entryPoint }) => (entryPoint ? join(root, entryPoint) : []));
  const shared = Object.values(outputs).flatMap(({ entryPoint, inputs }) =>
    entryPoint || KEPT_APART.some((path) => path in inputs) ? [] : Object.keys(inputs),
  );
  const imports = shared.map((path) => `import {} from ${JSON.stringify(join(root, path))};`).join('');
  return {
    name: 'share-everything',
    setup: (plugin) =>
      plugin.onLoad({ filter: /\.js$/ }, ({ path }) =>
        parts.includes(path) ? { contents: `${readFileSync(path, 'utf8')}\n${imports}` } : undefined,
      ),
  };
}

/**
 * @returns {Promise<{ files: Record<string, string>, main: string, shared: string[], views: Record<string, string[]> }>}
 *   The files by name; and the names of the one to start with, of those that it imports, and of the others that each view needs.
 */
export async function bundleParts() {
  // The engine and the worker are files of their own.
  const early = `export { getWebAssembly } from ${JSON.stringify(join(root, 'web/page/early.js'))};`;
  const plugins = [...sourcePlugins(''), replace(/[\\/]engine[\\/]unpack\.js$/, early)];
  const { metafile, outputFiles } = await split([shareEverything((await split(plugins)).metafile), ...plugins]);
  const outputs = Object.entries(metafile.outputs);
  const [main] = outputs.flatMap(([name, { entryPoint }]) => (entryPoint === MAIN ? name : []));
  const importsOf = (/** @type {string} */ name) =>
    metafile.outputs[name].imports.flatMap(({ kind, path }) => (kind === 'import-statement' ? path : []));
  const shared = importsOf(main);
  const views = outputs.flatMap(([name, { entryPoint }]) => {
    const needed = [name, ...importsOf(name).filter((other) => !shared.includes(other))];
    return entryPoint?.startsWith('web/page/views/') ? [[basename(entryPoint, '.js'), needed]] : [];
  });
  const files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
  return { files, main, shared, views: Object.fromEntries(views) };
}
