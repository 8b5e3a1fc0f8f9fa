// The page's session moves rolls in and out of the pool, and is stored between actions. None of that may bias it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { facesOf } from '../../web/elements/converter/runs.js';
import { NO_SESSION, Session } from '../../web/elements/converter/session.js';
import { load } from '../../web/lib/index.js';

const radice = await load();

/** Does each action to a session that has just come back from storage. */
function play(...actions) {
  return actions.reduce((data, action) => {
    const session = new Session(data);
    action(session);
    const stored = JSON.parse(JSON.stringify(session.save()));
    assert.ok(Session.isValid(stored));
    return stored;
  }, NO_SESSION);
}

const target = (to, method = 'thrifty') => ({ to: radice.die(to), method });

test('every pair of d3 results comes from equally many sequences, through a mix of every action', () => {
  const counts = new Map();
  for (let sequence = 0; sequence < 4 * 5 * 4 * 5; sequence += 1) {
    const [first, second, third, fourth] = radice.split({ dice: [4, 5, 4, 5], value: sequence });
    const { results } = play(
      (session) => session.add('d4,d5', [first, 5, 4]),
      (session) => session.takeBack(2),
      (session) => session.drawOne(target(3, 'classic')),
      (session) => session.add('d4,d5', [second, third]),
      (session) => session.drawAll(target(3, 'classic')),
      (session) => session.feed('d4,d5', [fourth], target(3, 'classic')),
    );
    const drawn = facesOf(results, 'd3');
    if (drawn.length >= 2) counts.set(`${drawn[0]} ${drawn[1]}`, (counts.get(`${drawn[0]} ${drawn[1]}`) ?? 0) + 1);
  }
  assert.equal(counts.size, 9);
  assert.equal(new Set(counts.values()).size, 1);
});

const spread = (index, sides) => 1 + (((index * index) % 1009) % sides);

/** Presses Calculate until it gives nothing more. A rejection is not the end while rolls wait. */
const calculateOnAndOn = (goal) => (session) => {
  for (let kind = 'drawn'; kind === 'drawn' || kind === 'rejected'; ) kind = session.drawOne(goal);
};

test('Convert all gives what Calculate gives again and again, for every four rolls, and no more than was forecast', () => {
  for (const goal of [target(10), target(10, 'classic'), target(4)]) {
    const forecasts = new Set();
    let most = 0;
    for (let sequence = 0; sequence < 5 ** 4; sequence += 1) {
      const entered = play((session) => session.add('d5', radice.split({ dice: [5, 5, 5, 5], value: sequence })));
      const [all, single] = [new Session(entered), new Session(entered)];
      forecasts.add(JSON.stringify(all.forecast(goal)));
      all.drawAll(goal);
      calculateOnAndOn(goal)(single);
      assert.deepEqual(all.save(), single.save());
      most = Math.max(most, all.fresh.length);
    }
    // One forecast for all the sequences tells nothing of the pool's value.
    assert.deepEqual([...forecasts], [JSON.stringify({ count: most, exact: true })]);
  }
});

test('so it does for rolls too many for the pool, after a part of a handful or deck, and after a rejection', () => {
  for (const [from, length, faceAt] of [
    ['d4,d6,d20', 3600, (index) => spread(index, [4, 6, 20][index % 3])],
    ['cards', 2400, (index) => 1 + ((index * 19) % 52)],
    [`d${2n ** 64n}`, 200, (index) => 2n ** 60n + BigInt(index * index)],
    ['d6', 4000, (index) => (index < 900 ? 1 : spread(index, 6))],
  ]) {
    const rolls = Array.from({ length }, (_, index) => faceAt(index));
    const goal = target(1_000_003);
    const entered = [
      (session) => session.add(from, rolls.slice(0, 5)),
      (session) => session.add(from, rolls.slice(5)),
      (session) => assert.ok(session.save().waiting > 0),
      (session) => session.takeBack(3),
    ];
    const kept = ({ pool, results, waiting, stepCount }) => ({ pool: pool.state.value, results, waiting, stepCount });
    const all = play(...entered, (session) => session.drawAll(goal));
    assert.deepEqual(kept(all), kept(play(...entered, calculateOnAndOn(goal))));
    assert.ok(all.waiting === 0 && facesOf(all.results, goal.to.name).length > 350);
  }
});

test('after a reshuffle, every card can come again, and every result is still equally common', () => {
  const counts = new Map();
  for (let first = 1; first <= 52; first += 1) {
    const dealt = play(
      (session) => session.add('cards', [first]),
      (session) => session.reshuffle(),
    );
    assert.equal(dealt.deckStart, 1);
    for (let second = 1; second <= 52; second += 1) {
      const session = new Session(dealt);
      session.add('cards', [second]);
      assert.equal(session.undoable, 1);
      session.drawOne(target(52 * 52));
      counts.set(session.fresh[0].value, (counts.get(session.fresh[0].value) ?? 0) + 1);
    }
  }
  assert.equal(counts.size, 52 * 52);
});
