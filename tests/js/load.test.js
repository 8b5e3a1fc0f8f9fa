import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unpackBinary } from '../../web/engine/unpack.js';
import { memoryUsed, usesFallback } from '../../web/lib/engine.js';
import { load } from '../../web/lib/index.js';

test('load refuses a module that is not the engine, and can then be given the right one', async (t) => {
  const empty = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  for (const module of [null, 'engine.wasm', readFileSync(import.meta.filename), empty]) {
    await assert.rejects(load({ module }), { name: 'RadiceError', code: 'invalid', message: /radice\/engine\.wasm/ });
  }
  const module = new WebAssembly.Module(unpackBinary());
  const started = t.mock.method(WebAssembly, 'instantiate');
  const radice = await load({ module });
  assert.equal(radice.odds('2d6').mean, 7);
  assert.equal(await load(), radice);
  assert.deepEqual(
    started.mock.calls.map((call) => call.arguments[0] === module),
    [true],
  );
  assert.equal(usesFallback(), false);

  const before = memoryUsed();
  radice.sample('1', 5_000_000);
  assert.ok(memoryUsed() > before, 'it reports its memory as that grows');
});
