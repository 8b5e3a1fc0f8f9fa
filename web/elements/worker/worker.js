// Says whether it is ready, then answers each job.

import { load } from '../../lib/index.js';
import { perform } from './jobs.js';
import { sliced } from './slices.js';

load().then(
  (radice) => {
    self.onmessage = ({ data }) => {
      for (const message of sliced(perform(radice, data))) self.postMessage(message);
    };
    self.postMessage(true);
  },
  () => self.postMessage(false),
);
