// The builds that CMakeLists.txt describes, each in its own folder under build/.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './run.js';
import { ensureToolchain, runTool, toolPath, toolsPrefix } from './toolchain.js';

const CLANG = [`-DCMAKE_CXX_COMPILER=${toolPath('clang++')}`, `-DCMAKE_PREFIX_PATH=${toolsPrefix}`];

/** This keeps Binaryen from inlining a large function into its only caller. engine.cmake says why. */
export const BINARYEN_INLINING = '--one-caller-inline-max-function-size=40';

/** The command that configures each. */
const BUILDS = {
  wasm: ['emcmake', 'cmake', `-DCODE_GENERATOR=${toolPath('clang-23')}`, `-DBINARYEN_INLINING=${BINARYEN_INLINING}`],
  fallback: ['emcmake', 'cmake', '-DRADICE_FALLBACK=ON'],
  native: ['cmake', ...CLANG],
  fuzz: ['cmake', ...CLANG, '-DRADICE_FUZZ=ON'],
  coverage: ['cmake', ...CLANG, '-DRADICE_COVERAGE=ON'],
};

/** @typedef {keyof typeof BUILDS} Build */

/**
 * @param {Build} kind
 * @param {string} [source] A copy of the source, to use in place of the checkout.
 * @returns {Promise<string>} The build's folder.
 */
export async function configure(kind, source = root) {
  await ensureToolchain();
  const folder = join(source, 'build', kind);
  const [program, ...settings] = BUILDS[kind];
  const boost = `-DBOOST_PARENT=${join(toolsPrefix, 'include')}`;
  await runTool(program, [...settings, '-S', source, '-B', folder, '-G', 'Ninja', boost], { quiet: true });
  return folder;
}

/**
 * @param {Build} kind
 * @param {string} [source]
 * @returns {Promise<string>} The build's folder.
 */
export async function compile(kind, source) {
  const folder = await configure(kind, source);
  await runTool('ninja', ['-C', folder, '--quiet', '-k', '0'], { quiet: true });
  return folder;
}

/**
 * Does some work with a copy of the engine's source, at a path that no build has had before.
 * @param {(source: string) => Promise<unknown>} work
 */
export async function withCleanCopy(work) {
  const source = mkdtempSync(join(tmpdir(), 'radice-source-'));
  try {
    for (const path of ['CMakeLists.txt', 'package.json', 'cpp', 'scripts/cmake']) {
      cpSync(join(root, path), join(source, path), { recursive: true });
    }
    await work(source);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
}
