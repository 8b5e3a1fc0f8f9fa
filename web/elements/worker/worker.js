// Says whether it is ready, then answers each job with one message.

import { load } from '../../lib/index.js';
import { perform } from './jobs.js';

load().then(
  (radice) => {
    self.onmessage = ({ data }) => self.postMessage(perform(radice, data));
    self.postMessage(true);
  },
  () => self.postMessage(false),
);
