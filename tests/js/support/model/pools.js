// The model's dice, modifiers, groups and questions about pools. See expressions.js for the shape of a part.
// A modifier is { text, apply(entries, faces, table, scope) }, which gives the entries that are still kept.
import { range } from '../radice.js';
import { atom, bind, LEVEL, listed, oneValue, passes, patternText, textAt } from './expressions.js';
import { add, order, Refused, ratio } from './rational.js';
import { TooMany, Unresolved } from './table.js';
import { holds, isPool, keyOf, rank, wholeNumber } from './values.js';

const ZERO = ratio(0);

/** A count, a size or an amount, which is a whole number of at least `least`. */
function amountOf(part, table, scope, least = 0) {
  const amount = wholeNumber(oneValue(part, table, scope), least);
  if (amount > 20) throw new TooMany();
  return amount;
}

/** Of equal entries the earlier is kept, and those that are kept stay in their order. */
export const selection = (kind, amount) => ({
  text: kind + amount.text,
  apply(entries, _, table, scope) {
    const count = Math.min(amountOf(amount, table, scope), entries.length);
    const sign = kind === 'kh' || kind === 'dl' ? -1 : 1;
    const ranked = range(entries.length).sort((a, b) => sign * rank(entries[a], entries[b]));
    const kept = ranked.slice(0, kind[0] === 'k' ? count : entries.length - count);
    return entries.filter((_, i) => kept.includes(i));
  },
});

export const clamp = (kind, bound) => ({
  text: kind + bound,
  apply: (dice) => dice.map((die) => (order(die, ratio(bound)) === (kind === 'min' ? -1 : 1) ? ratio(bound) : die)),
});

/** The test of a reroll or an explosion. With no conditions, it is for the lowest or the highest face. */
function triggerOf(kind, conditions, faces, table, scope) {
  const extreme = [...faces].sort(order).at(kind[0] === 'r' ? 0 : -1);
  const tests = conditions.map(({ relation, target }) => [relation || '=', oneValue(target, table, scope)]);
  if (tests.length === 0) tests.push(['=', extreme]);
  return (value) => tests.some(([relation, target]) => holds(relation, value, target));
}

/** A reroll (r, ro) or an explosion (!, !o, !!, !p), with at most `cap` new dice in the whole term. */
export function throwAgain(kind, conditions, cap) {
  const written = conditions.map(({ relation, target }) => kind + relation + target.text).join('') || kind;
  const apply = (dice, faces, table, scope) => {
    const meets = triggerOf(kind, conditions, faces, table, scope);
    let left = cap ?? Number.POSITIVE_INFINITY;
    return dice.flatMap((die) => {
      if (kind === 'r' && cap === undefined)
        return [meets(die) ? table.throwUntil(faces, (face) => !meets(face)) : die];
      if (kind[0] === '!' && kind !== '!o' && cap === undefined && faces.every(meets)) throw new Refused('endless');
      const chain = [die];
      for (; left > 0 && meets(chain.at(-1)) && !(kind.endsWith('o') && chain.length > 1); left--) {
        if (kind[0] === '!' && cap === undefined && chain.length > table.settings.depth) throw new Unresolved();
        chain.push(table.throwDie(faces));
      }
      if (kind[0] === 'r') return [chain.at(-1)];
      if (kind === '!!') return [chain.reduce(add)];
      return chain.map((face, i) => (kind === '!p' && i > 0 ? add(face, ratio(-1)) : face));
    });
  };
  return { text: cap === undefined ? written : `${written} cap ${cap}`, apply };
}

export const unique = () => ({
  text: 'u',
  apply(dice, faces, table) {
    const earlier = [];
    const isNew = (face) => !earlier.some((die) => holds('=', die, face));
    for (const die of dice) earlier.push(isNew(die) ? die : table.throwUntil(faces, isNew));
    return earlier;
  },
});

export const sorting = (text) => ({ text, apply: (dice) => dice });

/** `u` and the sorts take no space before them. After a letter or a `!`, any other modifier needs one. */
const modifiersText = (modifiers) =>
  modifiers.reduce(
    (text, one) => text + (/[a-z!]$|cap \d$/.test(text) && !/^[us]/.test(one.text) ? ' ' : '') + one.text,
    '',
  );

const modified = (modifiers, entries, faces, table, scope) =>
  modifiers.reduce((kept, modifier) => modifier.apply(kept, faces, table, scope), entries);

/** A die is { text, faces(table, scope), zero }. */
export const sizedDie = (sides) => ({
  text: `d${sides.text}`,
  faces: (table, scope) => range(amountOf(sides, table, scope, 1), 1).map((face) => ratio(face)),
  zero: ZERO,
});

export const term = (count, die, modifiers) => ({
  countable: true,
  ...atom(count.text + die.text + modifiersText(modifiers), (table, scope) => {
    const number = amountOf(count, table, scope);
    const faces = die.faces(table, scope);
    const dice = range(number).map(() => table.throwDie(faces));
    return { entries: modified(modifiers, dice, faces, table, scope), zero: die.zero };
  }),
});

export const draw = (count, deck) =>
  atom(`draw(${count.text}, ${deck.text})`, (table, scope) => {
    const number = amountOf(count, table, scope);
    const cards = [...deck.faces(table, scope)];
    if (number > cards.length) throw new Refused('invalid');
    const entries = range(number).map(() => cards.splice(cards.indexOf(table.throwDie(cards)), 1)[0]);
    return { entries, zero: deck.zero };
  });

/** `inside` is { text, entries(table, scope) }, from one of the four functions below. */
export const group = (inside, selections, zero) => ({
  countable: true,
  ...atom(`{${inside.text}}${modifiersText(selections)}`, (table, scope) => ({
    entries: modified(selections, inside.entries(table, scope), [], table, scope),
    zero,
  })),
});

export const entryList = (parts) => ({
  text: listed(parts),
  entries: (table, scope) => parts.map((part) => oneValue(part, table, scope)),
});

/** One entry that is a sum of dice pools them, if the group keeps or drops. */
export const pooledSum = (terms) => ({
  text: terms.map((one) => one.text).join(' + '),
  entries: (table, scope) => terms.flatMap((one) => one.value(table, scope).entries),
});

export const repeated = (count, entry) => ({
  text: `${count.text} of ${entry.text}`,
  entries: (table, scope) => range(amountOf(count, table, scope)).map(() => oneValue(entry, table, scope)),
});

export const forEach = (entry, pattern, source, where) => ({
  text: `${entry.text} for ${patternText(pattern)} in ${source.text}${where ? ` where ${where.text}` : ''}`,
  entries: (table, scope) =>
    [...source.value(table, scope).entries]
      .sort((a, b) => rank(a, b, table.settings.words))
      .flatMap((value) => {
        const inner = bind(scope, pattern, value);
        return !where || passes(where, table, inner) ? [oneValue(entry, table, inner)] : [];
      }),
});

/** The whole numbers from one value to another, as the source of `forEach`. */
export const span = (first, last) =>
  atom(`${first.text}..${last.text}`, (table, scope) => {
    const [from, to] = [first, last].map((end) => amountOf(end, table, scope));
    return { entries: range(Math.max(to - from + 1, 0), from).map((whole) => ratio(whole)) };
  });

/** A keep or a drop after a name or a function. */
export const kept = (pool, selections) =>
  atom(`${pool.text} ${modifiersText(selections)}`, (table, scope) => {
    const { entries, zero } = pool.value(table, scope);
    return { entries: modified(selections, entries, [], table, scope), zero };
  });

export const join = (parts, zero) =>
  atom(`join(${listed(parts)})`, (table, scope) => ({
    entries: parts
      .map((part) => part.value(table, scope))
      .flatMap((value) => (isPool(value) ? value.entries : [value])),
    zero,
  }));

export const sets = (pool) =>
  atom(`sets(${pool.text})`, (table, scope) => {
    const keys = pool.value(table, scope).entries.map(keyOf);
    return { entries: [...new Set(keys)].map((key) => ratio(keys.filter((one) => one === key).length)), zero: ZERO };
  });

export const run = (pool) =>
  atom(`run(${pool.text})`, (table, scope) => {
    const wholes = pool.value(table, scope).entries.flatMap(([top, bottom]) => (bottom === 1n ? [top] : []));
    const lengthFrom = (first) => (wholes.includes(first) ? 1 + lengthFrom(first + 1n) : 0);
    return ratio(Math.max(0, ...wholes.map(lengthFrom)));
  });

export const size = (pool) =>
  atom(`count(${pool.text})`, (table, scope) => ratio(pool.value(table, scope).entries.length));

function passing(pool, relation, target, failing, table, scope) {
  const { entries } = pool.value(table, scope);
  const wanted = oneValue(target, table, scope);
  const failures = failing === undefined ? [] : entries.filter((entry) => holds('<=', entry, ratio(failing)));
  return ratio(entries.filter((entry) => holds(relation, entry, wanted)).length - failures.length);
}

export const count = (pool, relation, target) =>
  atom(`count(${pool.text} ${relation} ${textAt(LEVEL.sum, target)})`, (table, scope) =>
    passing(pool, relation, target, undefined, table, scope),
  );

/** A comparison straight after dice or a group, less the entries of `failing` or under. */
export const counted = (pool, relation, target, failing) => ({
  text: `${pool.text} ${relation}${target.text}${failing === undefined ? '' : `f<=${failing}`}`,
  level: LEVEL.comparison,
  value: (table, scope) => passing(pool, relation, target, failing, table, scope),
});
