// How many rolls each job takes. These are counts, and the same on every machine.
import { load } from '../../web/lib/index.js';
import { table } from './measure.js';

const TRIALS = 2000;
const UNEVEN_D6 = 'd{1,1,1,2,2,2,3,3,3,4,4,4,5,5,5,5,6,6,6,6}';

export async function benchThrift() {
  const radice = await load();
  /** @type {(to: number | bigint, count: number, method?: 'naive' | 'classic' | 'thrifty') => string} */
  const rolls = (to, count, method = 'classic') =>
    String(radice.efficiency({ from: 6, to, count, method }).meanRolls?.toFixed(2));

  const counts = [1, 10, 100];
  const method = table('Mean d6 rolls for d20 results, computed', ['Method', ...counts.map(String)]);
  for (const name of /** @type {const} */ (['naive', 'classic', 'thrifty']))
    method(`\`${name}\``, ...counts.map((count) => rolls(20, count, name)));
  method('Known in advance', ...counts.map((count) => rolls(20n ** BigInt(count), 1)));

  const job = table('Mean d6 rolls for one job, computed but for the last', ['Job', 'Rolls']);
  job('`2d20kh1` by hand', rolls(400, 1));
  job('`1d4+1d8` by hand', rolls(32, 1));
  job('128 bits', rolls(2n ** 128n, 1));
  job(
    'A deck of 52',
    rolls(
      Array.from({ length: 52 }, (_, i) => BigInt(i + 1)).reduce((a, b) => a * b),
      1,
    ),
  );
  let used = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const thrown = radice.sample(UNEVEN_D6, 200, { seed: String(trial) });
    used += radice.number({ bits: 128, die: 6, rolls: thrown, debias: true }).rollsUsed;
  }
  job(
    `128 bits with \`debias\`, from a die with weights 3, 3, 3, 3, 4, 4 (${TRIALS} trials)`,
    (used / TRIALS).toFixed(1),
  );
}
