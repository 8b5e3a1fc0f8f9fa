// Generated formulas that ask many things of a few pools, and rules with a running total. Every sequence of faces goes
// through `roll`, which shares no method with `odds`. support/search.js says how to search for longer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { radice, range, tally } from './support/radice.js';
import { assertNone, RUNS_FACTOR, seededChoices } from './support/search.js';

/** Each pool, and the sides of the dice that it throws. */
const FIRST_POOLS = [
  ['3d3', [3, 3, 3]],
  ['2d4', [4, 4]],
  ['4d2', [2, 2, 2, 2]],
  ['3d3dl1', [3, 3, 3]],
  ['join(d2, d4, 3, d3)', [2, 4, 3]],
  ['{d4/2, 1, d3-2}', [4, 3]],
  ['{2 of 2d2kh1}', [2, 2, 2, 2]],
  ['{v for v in 2d4 where v>1}', [4, 4]],
];
const SECOND_POOLS = [
  ['1d4', [4]],
  ['2d2', [2, 2]],
  ['join(d3, 2)', [3]],
  ['0d3', []],
];

/** Makes formulas that roll nothing but their two pools. Each part is at most `size` levels deep. */
class Questions {
  pools = ['p', 'q'];
  values = [];
  names = 0;

  constructor(below) {
    this.below = below;
  }

  /** One of the choices. A function is called only if it is the one. */
  pick(...choices) {
    const chosen = choices[this.below(choices.length)];
    return typeof chosen === 'function' ? chosen() : chosen;
  }

  relation = () => this.pick('=', '<>', '<', '<=', '>', '>=');
  keep = () => this.pick('kh', 'kh', 'kl', 'dh', 'dl') + this.pick(1, 1, 2, 0, '(count(q>1))');
  known = () => this.pick(this.below(4), ...this.values, ...this.values.slice(-1));
  test = (size) => `${this.value(size)} ${this.relation()} ${this.value(this.below(2) * size)}`;

  /** The text that `write` makes with so many new names for values. */
  withNames(count, write) {
    const names = range(count).map(() => `n_${this.names++}`);
    this.values.push(...names);
    const text = write(...names);
    this.values.length -= count;
    return text;
  }

  pool(size) {
    if (size <= 0) return this.pick(...this.pools);
    const [a, b] = [this.pool(size - 1), this.pool(0)];
    const where = () => this.pick('', '', () => ` where ${this.test(size - 1)}`);
    const made = this.pick(
      a,
      `join(${a}, ${b})`,
      `sets(${a})`,
      `without(${a}, ${b})`,
      `without(${b}, ${a})`,
      () => this.withNames(1, (v) => `{${this.value(size - 1)} for ${v} in ${this.pick(a, '1..3')}${where()}}`),
      () => this.withNames(2, (x, y) => `{${this.value(size - 1)} for (${x}, ${y}) in pairs(${a}, ${b})${where()}}`),
    );
    return this.pick(made, `(${made} ${this.keep()})`, `(${made} ${this.keep()}${this.keep()})`);
  }

  value(size) {
    const count = (target) => `count(${this.pool(size - 1)} ${this.relation()} ${target})`;
    if (size <= 0)
      return this.pick(this.known, this.known, count(this.known()), `(${this.pool(0)} ${this.keep()} + 0)`);
    const inner = () => this.value(size - 1);
    const bestTuple = () =>
      this.pick(
        () => `pairs(${this.pool(size - 1)}, ${this.pool(0)})`,
        () => this.withNames(1, (v) => `{(${inner()}, ${v}) for ${v} in ${this.pick('p', '1..3')}}`),
      ) + this.pick(' kh1', ' kl1', ' kh2', '');
    return this.pick(
      () => `(${this.pool(size)} + 0)`,
      () => `(${this.pool(size)} + 0)`,
      () => count(inner()),
      () => `run(${this.pool(size - 1)})`,
      () => `(${inner()} ${this.pick('+', '-', '*', '+', '-', '*', '/', '//', '%')} ${inner()})`,
      () => `${this.pick('max', 'min')}(${inner()}, ${inner()})`,
      () => `${this.pick('abs', 'floor')}(${inner()})`,
      () => `if(${this.test(size - 1)}, ${inner()}, ${inner()})`,
      () => `(${this.test(size - 1)} ${this.pick('and', 'or')} ${this.test(0)})`,
      () => ((tuple) => this.withNames(2, (x, y) => `((${x}, ${y}) = ${tuple}; ${x}*9 + ${y})`))(bestTuple()),
    );
  }

  /** A rule that takes dice off its first pool until none is left. */
  rule() {
    [this.pools, this.values] = [['a', 'b'], ['t']];
    const call = () =>
      `go(a ${this.pick('dh1', 'dl1')}, ${this.pick('b', 'b dh1', 'without(b, a)')}, ${this.value(1)})`;
    return `go(a, b, t) = if(count(a)=0, ${this.value(1)}, ${this.test(1)}, ${call()}, ${call()}); go(p, q, 1)`;
  }

  formula = () => (this.below(5) === 0 ? this.rule() : `${this.value(1 + this.below(3))} + ${this.value(1)}`);
}

/** Makes comparisons of the best or worst entries, and questions that see only a few of the dice on one face. */
class NarrowQuestions extends Questions {
  made = () =>
    this.pick('p', 'p', 'q', 'join(p, q)', 'sets(p)', () =>
      this.withNames(
        1,
        (v) => `{${this.pick(`4-${v}`, `${v}%2`, `2*${v}`)} for ${v} in p${this.pick('', ` where ${v}>1`)}}`,
      ),
    );
  end = () =>
    this.pick(
      `${this.made()} ${this.pick('kh1', 'kl1')}`,
      () => `${this.pick('max', 'min')}(${this.end()}, ${this.known()})`,
    );
  part = () =>
    this.pick(
      () => `((${this.end()}) ${this.relation()} (${this.pick(this.known, this.end)}))`,
      () => `(${this.made()} ${this.keep()})`,
      () => `count(${this.made()} ${this.pick('', this.keep)} = ${this.known()})`,
      () => `run(${this.made()})`,
    );
  formula = () => `${this.part()} + 10*${this.part()}`;
}

const everySequence = (sides) =>
  sides.reduce((all, size) => all.flatMap((faces) => range(size, 1).map((face) => [...faces, face])), [[]]);

/** What `find` gives, or else the code of its refusal. */
function answerOrCode(find) {
  try {
    return find();
  } catch (error) {
    if (error.name !== 'RadiceError') throw error;
    return error.code;
  }
}

/** Holds the odds of generated formulas against their rolls. `make` gives a formula, and its equally likely rolls. */
function checkAgainstRolls(runs, make) {
  const below = seededChoices();
  const faults = [];
  let answered = 0;
  for (const _ of range(runs * RUNS_FACTOR)) {
    const { formula, sequences, used = (faces) => faces } = make(below);
    const rolled = answerOrCode(() => {
      const counts = new Map();
      for (const faces of sequences) tally(counts, radice.roll(formula, { faces: used(faces) }).total);
      return [...counts].sort(([a], [b]) => a - b).join(' ');
    });
    const weighed = answerOrCode(() => {
      const { outcomes, weights, denominator } = radice.odds(formula);
      const ways = weights.map((weight) => Number(weight * BigInt(sequences.length)) / Number(denominator));
      answered++;
      return outcomes.map((outcome, i) => [outcome, ways[i]]).join(' ');
    });
    if (rolled !== weighed) faults.push(`${formula}: rolls give ${rolled}, but the odds ${weighed}`);
  }
  assertNone(faults);
  assert.ok(answered > runs * RUNS_FACTOR * 0.7, `Only ${answered} were answered.`);
}

const aboutPools = (Maker) => (below) => {
  const [p, q] = [FIRST_POOLS, SECOND_POOLS].map((pools) => pools[below(pools.length)]);
  const formula = `p = ${p[0]}; q = ${q[0]}; ${new Maker(below).formula()}`;
  return { formula, sequences: everySequence([...p[1], ...q[1]]) };
};

test('the walk gives the weights of every sequence of faces, and fails only if a roll does', () => {
  checkAgainstRolls(300, aboutPools(Questions));
});

test('so it does where it forgets a front, or folds once for many counts', () => {
  checkAgainstRolls(300, aboutPools(NarrowQuestions));
});

test('a rule with a running total gives the weights of every sequence of faces', () => {
  checkAgainstRolls(100, (below) => {
    const pick = (...choices) => choices[below(choices.length)];
    // A call throws one d3, and takes from n what `taken` has for that face.
    const taken = range(3).map(() => pick(1, 1, 2, 3, 9));
    const [stride, start] = [pick(1, 1, 5), 1 + below(5)];
    const next = (face) => `go(n-${taken[face]}, t + ${stride * (below(5) - 2)})`;
    const body = `if(n<=0, ${pick('t', 't*t - n', 't%3', '6/t')}, (r = d3; if(r=1, ${next(0)}, r=2, ${next(1)}, ${next(2)})))`;
    const used = (faces, left = start) =>
      left <= 0 ? [] : [faces[0], ...used(faces.slice(1), left - taken[faces[0] - 1])];
    return {
      formula: `go(n, t) = ${body}; go(${start}, ${below(7) - 3})`,
      sequences: everySequence(Array(start).fill(3)),
      used,
    };
  });
});
