// The hosted site's script in parts: one module that starts it, one for each view, one for the word lists, and one for
// all that they share.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../lib/run.js';
import { OPTIONS, replace, sourcePlugins } from './bundle.js';

/** @import { Plugin } from 'esbuild' */

const MAIN = 'web/page/main.js';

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
 * esbuild makes a module for each set of parts that share some code, which would be fifteen requests for one view.
 * Once every part imports all the shared code, there is only one such set.
 * @param {import('esbuild').Metafile} metafile Of a build without this.
 * @returns {Plugin}
 */
function shareEverything({ outputs }) {
  const parts = Object.values(outputs).flatMap(({ entryPoint }) => (entryPoint ? join(root, entryPoint) : []));
  const shared = Object.values(outputs).flatMap(({ entryPoint, inputs }) => (entryPoint ? [] : Object.keys(inputs)));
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
 * @returns {Promise<{ files: Record<string, string>, main: string, shared: string[], views: Record<string, string> }>}
 *   The files by name; and the names of the one to start with, of those that it imports, and of each view's.
 */
export async function bundleParts() {
  // The engine and the worker are files of their own.
  const early = `export * from ${JSON.stringify(join(root, 'web/page/early.js'))};`;
  const plugins = [...sourcePlugins(''), replace(/[\\/]engine[\\/]unpack\.js$/, early)];
  const { metafile, outputFiles } = await split([...plugins, shareEverything((await split(plugins)).metafile)]);
  const outputs = Object.entries(metafile.outputs);
  const [main] = outputs.flatMap(([name, { entryPoint }]) => (entryPoint === MAIN ? name : []));
  const shared = outputs.flatMap(([name, { entryPoint }]) => (entryPoint ? [] : name));
  const views = outputs.flatMap(([name, { entryPoint }]) =>
    entryPoint?.startsWith('web/page/views/') ? [[basename(entryPoint, '.js'), name]] : [],
  );
  const files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
  return { files, main, shared, views: Object.fromEntries(views) };
}
