// `npm run build`: writes the site, the offline file and the embed to dist/.
import { gzipSync } from 'node:zlib';
import { main } from './lib/run.js';
import { writeSite } from './site/write.js';

/** @param {string | Buffer} content */
const kilobytes = (content) => `${Math.round(Buffer.byteLength(content) / 1000)} kB`;

await main(async () => {
  const files = await writeSite();
  console.log('dist/index.html   the site');
  for (const [name, about] of [
    ['radice.html', 'the offline file'],
    ['radice.js', 'the embed'],
  ]) {
    console.log(
      `dist/${name.padEnd(13)}${about}: ${kilobytes(files[name])}, ${kilobytes(gzipSync(files[name]))} gzipped`,
    );
  }
  console.log(`SHA-256 ${files['radice.html.sha256']}`.trim());
});
