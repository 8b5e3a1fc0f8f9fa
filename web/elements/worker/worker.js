// Takes the engine from a message and says whether it is ready. Then it answers each job.

import { efficiency } from '../../lib/conversion.js';
import { memoryUsed, takeHandover } from '../../lib/engine.js';
import * as odds from '../../lib/odds.js';
import { attempt } from '../shared/problem.js';
import { perform } from './jobs.js';
import { sliced } from './slices.js';

/** @type {import('./jobs.js').Calls} The rest of the API would only add size. */
const calls = { ...odds, efficiency };

/**
 * A browser compiles each function of the engine when it is first called, and shares the result between threads. So
 * these spare the page that work, which would hold it at the first formula, die or mistake that is typed.
 * @type {(() => unknown)[]}
 */
const REHEARSALS = [
  () => efficiency({ from: 'd6', to: 'd20' }),
  ...['4d6kh3+2', '4d', '4d6k+', '2d10!>8 # name', '2#d6, d8'].map((formula) => () => odds.oddsAll(formula)),
];

/** Each is a task of its own, so that a job waits for one at most. */
function rehearse() {
  const next = REHEARSALS.shift();
  if (!next) return;
  attempt(next);
  setTimeout(rehearse);
}

/** @param {MessageEvent} event */
function answer({ data }) {
  const found = perform(calls, data);
  self.postMessage({ memoryUsed: memoryUsed() });
  for (const message of sliced(found)) self.postMessage(message);
}

/** @type {Promise<void> | undefined} */
let starting;

// The hosted site hands the engine over early too, when nothing listens yet for the reply.
self.onmessage = ({ data }) => {
  starting ??= takeHandover(data).then(() => void setTimeout(rehearse));
  starting.then(
    () => {
      if (data.early) return;
      self.onmessage = answer;
      self.postMessage(true);
    },
    () => data.early || self.postMessage(false),
  );
};
self.onmessageerror = () => self.postMessage(false);
