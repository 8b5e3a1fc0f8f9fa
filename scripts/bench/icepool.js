/** @import { Odds } from '../../web/lib/index.js' */
/** @import { Job } from './measure.js' */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { load } from '../../web/lib/index.js';
import { figure, measureOurs, measureProgram, mustAgree, PATIENCE_MS, ratioText, table, timeText } from './measure.js';

/** @type {[formula: string, icepool: string, depth?: number][]} */
const ROWS = [
  ['100d6', '100 @ d(6)'],
  ['1000d6', '1000 @ d(6)'],
  ['100d100', '100 @ d(100)'],
  ['50d20kh25', 'd(20).highest(50, 25)'],
  ['100d10kh50', 'd(10).highest(100, 50)'],
  ['100d100kh50', 'd(100).highest(100, 50)'],
  ['100d20kh3', 'd(20).highest(100, 3)'],
  ['20d20dl5dh5', 'd(20).middle(20, 10)'],
  ['10d10!!kh5', 'd(10).explode(depth=9).highest(10, 5)', 9],
  ['10d10!kh5', 'd(10).explode_to_pool(10, depth=9).highest(5).sum()'],
  ['10d6!', '10 @ d(6).explode(depth=9)', 9],
  ['100d10>=8', '100 @ (d(10) >= 8)'],
  ['(2d10)d20', '(2 @ d(10)) @ d(20)'],
];

/** @type {typeof ROWS} Others of the same kinds, which are not in the geometric mean. */
const MORE_ROWS = [
  ['60d8+40d12', '60 @ d(8) + 40 @ d(12)'],
  ['40d12r1kl20', 'd(12).reroll([1], depth="inf").lowest(40, 20)'],
  ['40d10ro<3kh20', 'd(10).reroll([1, 2], depth=1).highest(40, 20)'],
  ['{3d12+4d10+5d8+6d6}kh5', 'Pool({d(12): 3, d(10): 4, d(8): 5, d(6): 6}).highest(5).sum()'],
  ['{10d12+10d10+10d8}kh15', 'Pool({d(12): 10, d(10): 10, d(8): 10}).highest(15).sum()'],
  ['{5d12+5d10+5d8}dl3dh3', 'Pool({d(12): 5, d(10): 5, d(8): 5})[3:-3].sum()'],
  ['30d10dl10dh10', 'd(10).middle(30, 10)'],
  ['60d10>=6f1', '60 @ d(10).map(lambda x: (x >= 6) - (x == 1))'],
];

// Icepool caches what it computes, so each run is in a new fork of a process that has only imported it.
const PYTHON = `
import hashlib, json, math, multiprocessing, resource, statistics, sys, time
from icepool import Pool, d
sys.setrecursionlimit(10_000)

def once():
    start = time.perf_counter()
    die = eval(sys.argv[1])
    ms = 1000 * (time.perf_counter() - start)
    unit = math.gcd(*die.quantities())
    rows = ",".join(f"{int(outcome)}:{weight // unit:x}" for outcome, weight in die.items())
    answer = {"mean": float(die.mean()), "digest": hashlib.sha256(rows.encode()).hexdigest()}
    return {"ms": ms, "peakMb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "answer": answer}

runs = []
while len(runs) < 9 and sum(run["ms"] for run in runs) < 1500:
    with multiprocessing.get_context("fork").Pool(1) as child:
        try:
            runs.append(child.apply_async(once).get(${PATIENCE_MS / 1000}))
        except multiprocessing.TimeoutError:
            print("null")
            sys.exit()
print(json.dumps({**runs[0], "ms": statistics.median(run["ms"] for run in runs)}))
`;

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

/** @param {Odds} odds */
function digestOf({ outcomes, weights }) {
  const unit = weights.reduce(gcd);
  const rows = weights.map((weight, i) => `${outcomes[i]}:${(weight / unit).toString(16)}`);
  return createHash('sha256').update(rows.join()).digest('hex');
}

/** @type {Record<string, (formula: string, depth: number | null) => Promise<Job>>} */
export const jobs = {
  async odds(formula, depth) {
    const radice = await load();
    return {
      work: () => radice.odds(formula, { depth: depth ?? undefined }),
      answer: (odds) => ({ mean: odds.mean, digest: digestOf(odds) }),
    };
  },
};

export async function benchIcepool() {
  const version = spawnSync('python3', ['-c', 'import icepool; print(icepool.__version__)'], { encoding: 'utf8' });
  const found = version.status === 0;
  if (!found)
    console.log('\npython3 cannot import icepool, so Radice is timed alone. Install it with: pip install icepool');
  const row = table('Exact odds', [
    'Formula',
    'Radice',
    'Its first call',
    ...(found ? [`Icepool ${version.stdout.trim()}`, 'Ratio'] : []),
  ]);
  let logSum = 0;
  for (const entry of [...ROWS, ...MORE_ROWS]) {
    const [formula, python, depth] = entry;
    const ours = measureOurs(import.meta.url, 'odds', formula, depth);
    const peer = found ? (measureProgram('python3', ['-c', PYTHON, python]) ?? undefined) : undefined;
    // Icepool stops a die at the depth and keeps its total, where Radice leaves that roll out.
    const explodes = formula.includes('!');
    if (peer)
      mustAgree(
        explodes ? Math.abs(ours.answer.mean - peer.answer.mean) < 1e-4 : ours.answer.digest === peer.answer.digest,
        formula,
      );
    if (ROWS.includes(entry)) logSum += Math.log((peer?.ms ?? PATIENCE_MS) / ours.ms);
    const name = `\`${formula}\`${depth ? `, depth ${depth}` : ''}`;
    row(name, timeText(ours), `${figure(ours.firstMs)} ms`, ...(found ? [timeText(peer), ratioText(peer, ours)] : []));
  }
  if (found)
    console.log(
      `\nGeometric mean of the first ${ROWS.length}: ${figure(Math.exp(logSum / ROWS.length))} (target 100; each 10)`,
    );
}
