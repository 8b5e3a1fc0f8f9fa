// Fuzzes the parsers and the evaluators under sanitizers. Usage: npm run fuzz [-- seconds [target…]]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from './lib/cmake.js';
import { main, root, run, Stop } from './lib/run.js';

const TARGETS = readdirSync(join(root, 'tests/fuzz')).flatMap((name) => /^(.*)\.cpp$/.exec(name)?.[1] ?? []);
const WORDS = `d6 d% dF d{1,2} .. kh kl dh dl r ro ! !! !o !p min max >= <= <> f1 // ** floor( round( abs( if( a= ;a
  { } [x] [[ ]] 2# adv -L keep highest heads 00 10 .0 9007199254740991`.split(/\s+/);

/**
 * The inputs to start from, which are those of the vectors.
 * @param {string} target
 */
function seedsFor(target) {
  const file = target === 'rolls' ? 'convert.tsv' : 'roll.tsv';
  const rows = readFileSync(join(root, 'tests/vectors', file), 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  return rows.map((row, i) =>
    target === 'rolls' ? `${String.fromCharCode(i % 12, 1, i)}${row.split('\t')[3]}` : row.split('\t')[0],
  );
}

await main(async () => {
  const [seconds = '600', ...chosen] = process.argv.slice(2);
  if (!/^[1-9]\d*$/.test(seconds) || !chosen.every((name) => TARGETS.includes(name))) {
    throw new Stop(`Give the seconds for each target, then any of ${TARGETS.join(', ')}.`);
  }
  const folder = await compile('fuzz');
  const dictionary = join(folder, 'words.dict');
  writeFileSync(dictionary, WORDS.map((word) => `"${word}"\n`).join(''));
  for (const target of chosen.length > 0 ? chosen : TARGETS) {
    const corpus = join(folder, 'corpus', target);
    mkdirSync(corpus, { recursive: true });
    for (const [i, seed] of seedsFor(target).entries()) writeFileSync(join(corpus, `seed-${i}`), seed);
    console.log(`Fuzzing ${target} for ${seconds} s. An input that fails is saved in ${folder}.`);
    const limits = [`-max_total_time=${seconds}`, '-max_len=400', '-timeout=30', '-rss_limit_mb=3000'];
    const args = [
      corpus,
      ...limits,
      `-dict=${dictionary}`,
      `-artifact_prefix=${folder}/${target}-`,
      '-verbosity=0',
      '-print_funcs=0',
      '-print_final_stats=1',
    ];
    await run(join(folder, `fuzz_${target}`), args);
  }
});
