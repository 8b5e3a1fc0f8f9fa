// A second, plain implementation of docs/notation.md, on random formulas over the whole grammar. Each part is
// { text, value(table) }, where table.choose(faces) picks a face, and table.names holds the values of names.
import { range } from './radice.js';
import { add, divide, floor, multiply, negate, order, Refused, ratio } from './rational.js';

export class Unresolved extends Error {}

const RELATIONS = { '=': [0], '<>': [-1, 1], '<': [-1], '<=': [-1, 0], '>': [1], '>=': [0, 1] };
const holds = (relation, a, b) => RELATIONS[relation].includes(order(a, b));
const sum = (values) => values.reduce(add, ratio(0));

function power(base, [exponent, below]) {
  if (below !== 1n) throw new Refused('invalid');
  const [top, bottom] = exponent < 0n ? divide(ratio(1), base) : base;
  const size = exponent < 0n ? -exponent : exponent;
  if (size > 8n) throw new Refused('large');
  return [top ** size, bottom ** size];
}

const OPERATORS = {
  '+': add,
  '-': (a, b) => add(a, negate(b)),
  '*': multiply,
  '/': divide,
  '//': (a, b) => floor(divide(a, b)),
  '%': (a, b) => add(a, negate(multiply(b, floor(divide(a, b))))),
  '^': power,
};
const FUNCTIONS = {
  '-': negate,
  floor,
  ceil: (a) => negate(floor(negate(a))),
  abs: (a) => (a[0] < 0n ? negate(a) : a),
  round: (a) => (a[0] < 0n ? negate(FUNCTIONS.round(negate(a))) : floor(add(a, ratio(1, 2)))),
};
const DICE = {
  d2: [1, 2],
  d3: [1, 2, 3],
  d4: [1, 2, 3, 4],
  dF: [-1, 0, 1],
  'd{0,0,5}': [0, 0, 5],
  'd{-2..-1,900}': [-2, -1, 900],
};

function wholeNumber([top, bottom], least) {
  if (bottom !== 1n || top < least) throw new Refused('invalid');
  if (top > 12n) throw new Refused('large');
  return Number(top);
}

/** What one die becomes under a reroll or an explosion. */
function extend(kind, meets, die, faces, table) {
  if (!meets(Number(die[0]))) return [die];
  // Rerolling until a condition fails is one choice among the faces that fail it.
  if (kind === 'r') return [ratio(table.choose(faces.filter((face) => !meets(face))))];
  if (kind === 'ro') return [ratio(table.choose(faces))];
  const extras = [];
  do {
    if (extras.length === table.depth) throw new Unresolved();
    extras.push(table.choose(faces));
  } while (kind !== '!o' && meets(extras.at(-1)));
  const dice = [die, ...extras.map((face) => ratio(kind === '!p' ? face - 1 : face))];
  return kind === '!!' ? [sum(dice)] : dice;
}

export class Generator {
  names = [];

  /** `below(n)` gives a random whole number under n. */
  constructor(below) {
    this.below = below;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  number(value = this.below(5)) {
    return { text: String(value), value: () => ratio(value) };
  }

  /** A count, a size, an amount or a target. */
  amount(size, least) {
    if (size <= 0 || this.below(5) > 0) return this.number(least + this.below(3));
    const inner = this.below(3) > 0 ? this.pick([...this.names, this.term(0, 0)]) : this.expression(size - 1);
    return { text: `(${inner.text})`, value: inner.value };
  }

  selection(size) {
    const [kind, amount] = [this.pick(['kh', 'kl', 'dh', 'dl']), this.amount(size, this.pick([0, 1, 1, 1]))];
    const apply = (dice, _, table) => {
      const count = Math.min(wholeNumber(amount.value(table), 0), dice.length);
      const sign = kind === 'kh' || kind === 'dl' ? -1 : 1;
      const ranked = range(dice.length).sort((a, b) => sign * order(dice[a], dice[b]));
      const kept = ranked.slice(0, kind[0] === 'k' ? count : dice.length - count);
      return dice.filter((_die, i) => kept.includes(i));
    };
    return { kind, text: kind + amount.text, apply };
  }

  modifier(size) {
    const kind = this.pick(['keep', 'keep', 'keep', 'keep', 'r', 'ro', '!', '!', '!!', '!p', '!o', 'min', 'max']);
    if (kind === 'keep') return this.selection(size);
    const target = 1 + this.below(3);
    if (kind[0] === 'm') {
      const beyond = (die) => order(die, ratio(target)) === (kind === 'min' ? -1 : 1);
      return { kind, text: kind + target, apply: (dice) => dice.map((die) => (beyond(die) ? ratio(target) : die)) };
    }
    const relation = this.pick([null, null, '', '<=', '>=', '>', '<>']);
    const test = (faces) => {
      const wanted = relation === null ? Math[kind[0] === 'r' ? 'min' : 'max'](...faces) : target;
      return (value) => holds(relation || '=', ratio(value), ratio(wanted));
    };
    return {
      kind,
      text: relation === null ? `${kind} ` : kind + relation + target,
      endless: (faces) => !kind.endsWith('o') && faces.every(test(faces)),
      apply: (dice, faces, table) => dice.flatMap((die) => extend(kind, test(faces), die, faces, table)),
    };
  }

  term(size, modifierCount = this.pick([0, 0, 1, 1, 1, 2, 2, 3])) {
    const count = this.amount(size, this.pick([0, 1, 1, 1, 1, 2]));
    const sides = this.below(6) === 0 ? this.amount(size, 2) : undefined;
    const name = this.pick(Object.keys(DICE));
    // Neighbours of one kind would join into one condition.
    const modifiers = range(modifierCount)
      .map(() => this.modifier(size))
      .filter((one, i, all) => !one.endless || one.kind !== all[i - 1]?.kind);
    const dice = (table) => {
      const number = wholeNumber(count.value(table), 0);
      const faces = sides ? range(wholeNumber(sides.value(table), 1), 1) : DICE[name];
      if (modifiers.some((modifier) => modifier.endless?.(faces))) throw new Refused('endless');
      return modifiers.reduce(
        (pool, modifier) => modifier.apply(pool, faces, table),
        range(number).map(() => ratio(table.choose(faces))),
      );
    };
    const text = count.text + (sides ? `d${sides.text}` : name) + modifiers.map((modifier) => modifier.text).join('');
    return { text, dice, value: (table) => sum(dice(table)) };
  }

  group(size) {
    const pooled = this.below(2) === 0;
    const entries = range(2 + this.below(2)).map(() =>
      pooled ? this.term(size - 1, this.below(2)) : this.expression(size - 1),
    );
    const selections = range((pooled ? 1 : 0) + this.below(2)).map(() => this.selection(size - 1));
    const dice = (table) => {
      const all = entries.flatMap((entry) => (pooled ? entry.dice(table) : [entry.value(table)]));
      return selections.reduce((pool, selection) => selection.apply(pool, [], table), all);
    };
    const text = `{${entries.map((entry) => entry.text).join(pooled ? '+' : ', ')}}${selections.map((one) => one.text).join('')}`;
    return { text, dice, value: (table) => sum(dice(table)) };
  }

  counted(pool, size) {
    const [relation, target, fails] = [this.pick(Object.keys(RELATIONS)), this.amount(size, 1), this.below(3) === 0];
    const value = (table) => {
      const [dice, wanted] = [pool.dice(table), target.value(table)];
      return ratio(
        dice.filter((die) => holds(relation, die, wanted)).length -
          dice.filter((die) => fails && holds('<=', die, ratio(1))).length,
      );
    };
    return { text: `(${pool.text} ${relation}${target.text}${fails ? 'f<=1' : ''})`, value };
  }

  expression(size) {
    const kind = this.below(size > 0 ? 16 : 6);
    if (kind === 0) return this.pick([this.number(), { text: '1.5', value: () => ratio(3, 2) }]);
    if (kind <= 2 && this.names.length > 0) return this.pick(this.names);
    if (kind <= 4) return this.term(size);
    if (kind === 5) return this.counted(this.term(size), size);
    if (kind <= 7) return this.group(size);
    if (kind === 8) return this.counted(this.group(size), size);
    const [a, b, c] = range(3).map(() => this.expression(size - 1));
    if (kind === 9) {
      const name = this.pick(Object.keys(FUNCTIONS));
      return { text: `(${name}(${a.text}))`, value: (table) => FUNCTIONS[name](a.value(table)) };
    }
    if (kind === 10)
      return {
        text: `if(${a.text}, ${b.text}, ${c.text})`,
        value: (table) => (a.value(table)[0] === 0n ? c : b).value(table),
      };
    if (kind === 11) {
      const name = this.pick(['min', 'max']);
      return {
        text: `${name}(${a.text}, ${b.text})`,
        value: (table) => [a.value(table), b.value(table)].sort(order)[name === 'min' ? 0 : 1],
      };
    }
    if (kind === 12) {
      const relation = this.pick(Object.keys(RELATIONS));
      return {
        text: `((${a.text})${relation}${b.text})`,
        value: (table) => ratio(holds(relation, a.value(table), b.value(table)) ? 1 : 0),
      };
    }
    const sign = this.pick(['+', '+', '-', ...Object.keys(OPERATORS)]);
    return { text: `(${a.text} ${sign} ${b.text})`, value: (table) => OPERATORS[sign](a.value(table), b.value(table)) };
  }

  formula() {
    const definitions = ['a', 'b', 'c'].slice(0, this.pick([0, 0, 0, 1, 1, 2, 3])).map((name) => {
      const { text, value } = this.below(2) === 0 ? this.term(0, this.below(2)) : this.expression(1);
      this.names.push({ text: name, value: (table) => table.names[name] });
      return { name, text: `${name} = ${text}; `, value };
    });
    const body = this.expression(this.pick([1, 1, 2, 3]));
    const value = (table) => {
      table.names = {};
      for (const definition of definitions) table.names[definition.name] = definition.value(table);
      return body.value(table);
    };
    return { text: [...definitions, body].map((part) => part.text).join(''), value };
  }
}

/** Every sequence of faces, with its chance and what the model makes of it. Null if there are more than `most`. */
export function everyRoll(formula, depth, most) {
  const rolls = [];
  const choices = [];
  do {
    const faces = [];
    let ways = 1n;
    const choose = (options) => {
      choices[faces.length] ??= { index: 0, of: options.length };
      ways *= BigInt(options.length);
      faces.push(options[choices[faces.length].index]);
      return faces.at(-1);
    };
    try {
      rolls.push({ total: formula.value({ choose, depth }), faces, chance: ratio(1, ways) });
    } catch (error) {
      if (!(error instanceof Refused || error instanceof Unresolved)) throw error;
      if (error.message === 'large') return null;
      rolls.push({ refused: error instanceof Refused && error.message, faces, chance: ratio(1, ways) });
    }
    if (rolls.length > most || ways > BigInt(most) ** 2n) return null;
    while (choices.length > 0 && ++choices.at(-1).index === choices.at(-1).of) choices.pop();
  } while (choices.length > 0);
  return rolls;
}
