import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundle } from '../../scripts/site/bundle.js';
import { readFiles } from '../../scripts/site/serve.js';
import { dist } from '../../scripts/site/write.js';
import binary from '../../web/engine/binary.js';

const files = readFiles(dist);
const BUILT = ['radice.js', 'radice.html', Object.keys(files).find((name) => name.startsWith('app-'))];

test('radice alone, bundled and gzipped, is at most 200 kB, with no word list', async (t) => {
  const script = await bundle('web/lib/index.js', { format: 'esm' });
  const { length } = gzipSync(script);
  t.diagnostic(`radice: ${length} bytes gzipped`);
  assert.ok(length <= 200_000, `${length} bytes`);
  assert.doesNotMatch(script, /abdominal|abandon/);
});

for (const name of BUILT) {
  test(`${name} is at most 350 kB gzipped, and holds the engine once and the licences`, (t) => {
    const { length } = gzipSync(files[name]);
    t.diagnostic(`${name}: ${length} bytes gzipped`);
    assert.ok(length <= 350_000, `${length} bytes`);
    const text = String(files[name]);
    assert.equal(text.split(binary.slice(0, 60)).length, 2);
    for (const notice of [
      'Permission is hereby granted',
      'Google LLC',
      'Boost',
      'Paul Miller',
      'Electronic Frontier Foundation',
    ]) {
      assert.ok(text.slice(text.indexOf('/*!'), text.indexOf('function radiceEngine')).includes(notice), notice);
    }
  });
}

test('the embed is pure ASCII', () => {
  assert.equal(
    files['radice.js'].findIndex((byte) => byte > 126),
    -1,
  );
});
