// Makes one classic script that holds the engine once. The engine is a function in it: the page calls it,
// and the worker is started from its source text.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../lib/run.js';

/** @type {import('esbuild').BuildOptions} */
const OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  write: false,
  legalComments: 'none',
};

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 */
export async function bundle(entry, options) {
  const { outputFiles = [] } = await build({ ...OPTIONS, entryPoints: [entry], ...options });
  return outputFiles[0].text;
}

/**
 * @param {RegExp} filter
 * @param {string} contents
 * @returns {import('esbuild').Plugin}
 */
const replace = (filter, contents) => ({
  name: 'replace',
  setup: (plugin) => plugin.onLoad({ filter }, () => ({ contents })),
});

/**
 * esbuild leaves tagged templates and regular expressions as they are. `<!--` would upset an inline script.
 * @param {string} script
 */
const escaped = (script) =>
  script
    .replace(/[^\n -~]/g, (unit) => (unit === '\t' ? unit : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`))
    .replace(/<(?=!--|\/?script)/gi, '\\x3c');

export const licences = () =>
  ['LICENSE', 'NOTICES.md'].map((file) => readFileSync(join(root, file), 'utf8')).join('\n');

/**
 * @param {string} entry
 * @param {string} [condition] The script does nothing unless this holds.
 * @returns {Promise<string>} Pure ASCII.
 */
export async function bundleWithEngine(entry, condition = 'true') {
  const engine = await bundle('web/engine/radice.js', { globalName: 'engine' });
  const useEngine = replace(/[\\/]web[\\/]engine[\\/]radice\.js$/, 'export default radiceEngine();');
  const worker = await bundle('web/elements/worker/worker.js', { plugins: [useEngine] });
  const useBlob = replace(
    /[\\/]worker[\\/]spawn\.js$/,
    `let url;
    export function spawn() {
      url ??= URL.createObjectURL(new Blob([String(radiceEngine), ${JSON.stringify(worker)}], { type: 'text/javascript' }));
      return new Worker(url);
    }`,
  );
  const main = await bundle(entry, { plugins: [useEngine, useBlob] });
  const notice = licences().replaceAll('\r', '').replaceAll('*/', '* /').replaceAll('©', '(c)');
  return escaped(
    `/*!\n${notice}*/\nif(${condition})(()=>{function radiceEngine(){${engine}return engine.default}\n${main}})();\n`,
  );
}
