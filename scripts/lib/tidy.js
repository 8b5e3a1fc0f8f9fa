// clang-tidy, and the static analyser that runs inside it.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { configure } from './cmake.js';
import { root, Stop } from './run.js';
import { runTool, toolsPrefix } from './toolchain.js';

const CPP_FOLDERS = ['cpp', 'tests/cpp', 'tests/fuzz'];

export const cppFiles = (folders = CPP_FOLDERS) =>
  folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.[ch]pp$/.test(name))
      .map((name) => join(folder, name)),
  );

/** @param {string[]} folders */
const sourcesIn = (folders) => cppFiles(folders).filter((name) => name.endsWith('.cpp'));

/**
 * Checks some units, as many at a time as there are cores, and fails with all that was found.
 * @param {string[][]} units The first file of each is checked, with the others included in it.
 * @param {string[]} options For clang-tidy.
 */
async function check(units, options) {
  // Configuring the engine's build also makes Emscripten lay out its headers.
  const boost = join(await configure('wasm'), 'boost-only');
  // clang-tidy has a prefix of its own, and must read the standard library of the compiler.
  const compiler = ['-ccc-install-dir', join(toolsPrefix, 'bin')];
  const common = [...compiler, '-std=c++20', '-Icpp', '-isystem', boost];
  const sysroot = join(toolsPrefix, 'lib/emscripten-4.0.9/cache/sysroot');
  const wasm = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    '-isystem',
    join(sysroot, 'include/compat'),
  ];
  const native = ['-Icpp/api/include', '-Itests/cpp', '-isystem', join(toolsPrefix, 'include'), '-DVECTORS=""'];
  const waiting = [...units];
  /** @type {string[]} */
  const complaints = [];
  const worker = async () => {
    for (let unit = waiting.pop(); unit; unit = waiting.pop()) {
      const [file, ...others] = unit;
      const included = others.flatMap((other) => ['-include', other]);
      const flags = [...common, ...(file.startsWith('cpp/bindings') ? wasm : native), ...included];
      await runTool('clang-tidy', ['--quiet', ...options, file, '--', ...flags], { quiet: true }).catch((error) =>
        complaints.push(error.message),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (complaints.length > 0) throw new Stop(complaints.join('\n'));
}

/** Each folder is one unit, as in scripts/cmake/units.cmake, but each fuzzer is a program of its own. */
export function tidy(folders = CPP_FOLDERS) {
  /** @type {Map<string, string[]>} */
  const units = new Map();
  for (const file of sourcesIn(folders)) {
    const unit = file.startsWith('tests/fuzz') ? file : dirname(file);
    units.set(unit, [...(units.get(unit) ?? []), file]);
  }
  return check([...units.values()], []);
}

/**
 * The analyser looks only at a unit's first file, so each file is a unit. That also shows that each compiles alone.
 * @param {string[]} folders
 * @returns {Promise<number>} How many files it read.
 */
export async function analyse(folders) {
  const units = sourcesIn(folders).map((file) => [file]);
  await check(units, ['--checks=-*,clang-analyzer-*']);
  return units.length;
}
