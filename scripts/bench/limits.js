/** @import { Job } from './measure.js' */
import { LIMIT_CASES, tryLimit } from './limit-cases.js';
import { figure, measureOurs, table } from './measure.js';

/** @type {Record<string, (name: string) => Job>} */
export const jobs = { limit: (name) => ({ work: () => tryLimit(name), runs: 1 }) };

export function benchLimits() {
  const row = table('At the limits, with the time to make the input', [
    'Limit',
    'Under it',
    'Slowest refusal',
    'Peak memory',
  ]);
  for (const name of Object.keys(LIMIT_CASES)) {
    const { answer, peakMb } = measureOurs(import.meta.url, 'limit', name);
    row(name, `${figure(answer.underMs)} ms`, `${figure(answer.slowestRefusalMs)} ms`, `${Math.round(peakMb)} MB`);
  }
}
