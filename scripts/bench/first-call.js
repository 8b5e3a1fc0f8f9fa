// The first call of a formula, in a process that six other formulas have warmed. That is what a person waits for, as
// nobody asks the same question twice.
/** @import { Job, Measured } from './measure.js' */
import { digestOf } from './icepool.js';
import { measureOurs } from './measure.js';

/** Each takes another way through the engine, and none is a row of a benchmark. */
const OTHERS = [
  '30d8 + 2d4!',
  '12d12kh4 - 7d6dl2dh1',
  'p = 9d8; count(p>=5) + count(p=8)',
  'a = 5d8; b = 3d10; sets(a) kh1 + count(a < b kl1)',
  'p = 6d8; {(count(p>=v)*v, v) for v in 2..7}kh1',
  'go(hp, t) = if(hp<=0, t, go(hp - d8, t+1)); go(30, 0)',
];
/** About half of all first calls lose some milliseconds to V8's compiler threads, so the median needs many. */
const PROCESSES = 11;
const LIBRARY = new URL('../../web/lib/index.js', import.meta.url).href;

/** @type {Record<string, (library: string, formula: string, depth: number | null, more: string[]) => Promise<Job>>} */
export const jobs = {
  async odds(library, formula, depth, more) {
    const radice = await (await import(library)).load();
    for (const other of [...OTHERS, ...more]) radice.odds(other);
    return { work: () => radice.odds(formula, { depth: depth ?? undefined }), answer: digestOf, runs: 1 };
  },
};

/**
 * The median of a few processes. Its answer is a digest of the chances.
 * @param {string} formula
 * @param {{ depth?: number, library?: string, more?: string[] }} [options] `library` is the URL of the module that has
 *   `load`, and `more` has further formulas to warm it with.
 * @returns {Measured}
 */
export function measureFirstCall(formula, { depth, library = LIBRARY, more = [] } = {}) {
  const runs = Array.from({ length: PROCESSES }, () =>
    measureOurs(import.meta.url, 'odds', library, formula, depth, more),
  );
  return runs.sort((a, b) => a.ms - b.ms)[PROCESSES >> 1];
}
