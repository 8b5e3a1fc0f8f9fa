import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { root } from '../../../scripts/lib/run.js';

/** As in a user's shell: without what `npm test`, the test runner or a git hook would pass down. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|NODE_TEST|GIT_)/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

export const runIn = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

/** A folder outside the checkout, for the tests of one file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'radice-package-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What a fresh clone would hold if the working tree were committed now. */
export async function cloneInto(folder) {
  const files = await runIn(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0'))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
}
