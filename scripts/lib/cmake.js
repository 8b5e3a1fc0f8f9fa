// The three builds that CMakeLists.txt describes, each in its own folder under build/.
import { join } from 'node:path';
import { root } from './run.js';
import { ensureToolchain, runTool, toolPath, toolsPrefix } from './toolchain.js';

/** @typedef {'wasm' | 'native' | 'fuzz'} Build */

/**
 * @param {Build} kind
 * @returns {Promise<string>} The build's folder.
 */
async function configureAfresh(kind) {
  await ensureToolchain();
  const folder = join(root, 'build', kind);
  const args = ['-S', root, '-B', folder, '-G', 'Ninja', `-DBOOST_PARENT=${join(toolsPrefix, 'include')}`];
  if (kind === 'wasm') {
    await runTool('emcmake', ['cmake', ...args], { quiet: true });
  } else {
    const compiler = [`-DCMAKE_CXX_COMPILER=${toolPath('clang++')}`, `-DCMAKE_PREFIX_PATH=${toolsPrefix}`];
    await runTool('cmake', [...args, ...compiler, `-DRADICE_FUZZ=${kind === 'fuzz' ? 'ON' : 'OFF'}`], { quiet: true });
  }
  return folder;
}

/** @type {Partial<Record<Build, Promise<string>>>} */
const configured = {};

/**
 * Once for each build, as two runs of CMake in one folder spoil each other.
 * @param {Build} kind
 */
export function configure(kind) {
  configured[kind] ??= configureAfresh(kind);
  return configured[kind];
}

/**
 * @param {Build} kind
 * @returns {Promise<string>} The build's folder.
 */
export async function compile(kind) {
  const folder = await configure(kind);
  await runTool('ninja', ['-C', folder, '--quiet', '-k', '0'], { quiet: true });
  return folder;
}
