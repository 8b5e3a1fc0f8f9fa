import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { readFiles } from '../../scripts/site/serve.js';
import { dist } from '../../scripts/site/write.js';
import { cloneInto, env, runIn, scratch } from './support/clone.js';

const clone = scratch();
await cloneInto(clone);

test('npm start, in a fresh clone, installs, builds the same bytes and serves them on loopback', async (t) => {
  // In a process group of its own, so that the server stops with npm.
  const npm = spawn('npm', ['start'], {
    cwd: clone,
    env: { ...env, PORT: '0' },
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(async () => {
    if (npm.exitCode !== null) return;
    process.kill(-npm.pid);
    await once(npm, 'exit');
  });
  let url;
  for await (const line of createInterface(npm.stdout)) {
    url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (url) break;
  }
  assert.ok(url, 'it prints the address');
  assert.match(await (await fetch(url)).text(), /<radice-converter>/);
  assert.equal((await fetch(`${url}package.json`)).status, 404);

  const [theirs, ours] = [readFiles(join(clone, 'dist')), readFiles(dist)];
  assert.ok('radice.html' in theirs);
  for (const [name, bytes] of Object.entries(theirs))
    assert.ok(ours[name]?.equals(bytes), `${name} is the same in both builds`);

  const busy = runIn(clone, 'env', `PORT=${new URL(url).port}`, 'npm', 'start');
  await assert.rejects(busy, /Could not listen on port \d+ \(EADDRINUSE\)/);
});
