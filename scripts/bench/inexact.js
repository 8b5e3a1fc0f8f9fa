// The calculators that work in floating point.
/** @import { Job, Measured } from './measure.js' */
import { spawnSync } from 'node:child_process';
import { onPath } from '../lib/run.js';
import { MEMORY_CAP_GB, measure, measureOurs, mustAgree, PATIENCE_MS, ratioText, table, timeText } from './measure.js';

/** @type {[dice: number, sides: number, kept?: number][]} */
const ROWS = [
  [100, 6],
  [1000, 6],
  [100, 100],
  [100, 20, 3],
  [50, 20, 25],
  [100, 10, 50],
  [100, 100, 50],
];

/** @type {Record<string, (dice: number, sides: number, kept: number | null) => Promise<Job>>} */
export const jobs = {
  async poolCalc(dice, sides, kept) {
    const [{ Die }, { average }] = await Promise.all([import('dice-pool-calc'), import('dice-pool-calc/stats')]);
    /** @type {(a: number, b: number) => number} */
    const add = (a, b) => a + b;
    /** @type {(best: string, face: number) => string} The best faces so far, each as one character. */
    const keep = (best, face) => [...best, String.fromCharCode(face)].sort().slice(-Number(kept)).join('');
    /** @param {string} best */
    const total = (best) => [...best].map((face) => face.charCodeAt(0)).reduce(add);
    const work = () =>
      kept ? Die.pool(keep, '', Die.nd(dice, sides)).interpret(total) : Die.pool(add, 0, Die.nd(dice, sides));
    return { work, answer: (die) => ({ mean: average(die) }) };
  },
  async yipe(dice, sides, kept) {
    const { roll } = await import('@yipe/dice/builder');
    // It caches more than it lets callers clear, so it runs once, after warming up on other dice.
    for (let other = 30; other < 40; other++) [roll(other, 7).toPMF(), roll(other, 7).keepHighest(other, 4).toPMF()];
    const pool = roll(dice, sides);
    return {
      work: () => (kept ? roll(1, sides).keepHighest(dice, kept) : pool).toPMF(),
      answer: (pmf) => ({ mean: pmf.mean() }),
      runs: 1,
    };
  },
};

/**
 * The time to start it is taken off.
 * @param {string} script
 * @returns {Measured | undefined}
 */
function dicelab(script) {
  /** @param {string} input */
  const timed = (input) => {
    const start = performance.now();
    const child = spawnSync('sh', ['-c', `ulimit -v ${MEMORY_CAP_GB * 2 ** 20}; exec dicelab --calc`], {
      input,
      encoding: 'utf8',
      timeout: PATIENCE_MS,
    });
    return { ms: performance.now() - start, child };
  };
  const { ms, child } = timed(script);
  if (child.status !== 0) return undefined;
  const rows = child.stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const mean =
    rows.reduce((sum, [outcome, chance]) => sum + outcome * chance, 0) / rows.reduce((sum, row) => sum + row[1], 0);
  return { ms: ms - timed('1').ms, firstMs: ms, peakMb: Number.NaN, answer: { mean } };
}

export async function benchInexact() {
  const hasDicelab = onPath('dicelab') !== undefined;
  if (!hasDicelab) console.log("\ndicelab is not on PATH, so it is left out. Debian's package is dicelab.");
  const caps = `${PATIENCE_MS / 1000} s and ${MEMORY_CAP_GB} GB`;
  const row = table(`Odds beside inexact calculators, each given ${caps}, with the ratio in brackets`, [
    'Formula',
    'Radice',
    'dice-pool-calc',
    '@yipe/dice',
    ...(hasDicelab ? ['dicelab'] : []),
  ]);
  for (const [dice, sides, kept] of ROWS) {
    const formula = `${dice}d${sides}${kept ? `kh${kept}` : ''}`;
    const ours = measureOurs(new URL('icepool.js', import.meta.url).href, 'odds', formula, null);
    const peers = Object.keys(jobs).map((name) => measure(import.meta.url, name, dice, sides, kept));
    if (hasDicelab) peers.push(dicelab(`sum ${kept ? `high ${kept} ` : ''}${dice}#d${sides}`));
    for (const peer of peers) if (peer) mustAgree(Math.abs(peer.answer.mean / ours.answer.mean - 1) < 1e-3, formula);
    row(
      `\`${formula}\``,
      timeText(ours),
      ...peers.map((peer) =>
        peer ? `${timeText(peer).replace(', NaN MB', '')} (${ratioText(peer, ours)})` : 'no answer',
      ),
    );
  }
}
