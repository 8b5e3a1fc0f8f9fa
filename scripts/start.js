// `npm start`: builds the site and serves it on loopback. It needs only Node. PORT chooses the port.
import { main, Stop } from './lib/run.js';
import { serve } from './site/serve.js';
import { writeSite } from './site/write.js';

/** Saved formulas belong to an address, so it should be the same from one day to the next. */
const USUAL_PORT = 4620;

await main(async () => {
  const chosen = process.env.PORT;
  if (chosen && !(/^\d+$/.test(chosen) && Number(chosen) < 65536)) {
    throw new Stop(`PORT is “${chosen}”, but must be a number from 0 to 65535.`);
  }
  const files = await writeSite();
  const { url } = await serve(files, { port: Number(chosen || USUAL_PORT) }).catch((error) => {
    if (chosen) throw new Stop(`Could not listen on port ${chosen} (${error.code}). Choose another PORT.`);
    return serve(files);
  });
  console.log(`Radice is at ${url} (Ctrl+C stops it)`);
});
