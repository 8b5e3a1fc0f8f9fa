// util.parseArgs would read the formula -1d4, and the value of --min -5, as options.

/** A command line that can't be understood. */
export class UsageError extends Error {}

export class Arguments {
  /** @type {Map<string, string[]>} The values of each option, in order. */
  options = new Map();
  /** @type {string[]} */
  positionals = [];

  /** @param {string} name */
  flag(name) {
    return this.options.has(name);
  }

  /** @param {string} name */
  text(name) {
    return this.options.get(name)?.[0];
  }

  /**
   * Every value of a repeatable option.
   * @param {string} name
   */
  all(name) {
    return this.options.get(name) ?? [];
  }

  /**
   * @template {string | number} Choice
   * @param {string} name
   * @param {ReadonlyArray<Choice>} choices
   * @returns {Choice | undefined}
   */
  choice(name, choices) {
    const value = this.text(name);
    const found = choices.find((choice) => String(choice) === value?.trim().toLowerCase());
    if (value !== undefined && found === undefined)
      throw new UsageError(`Give --${name} one of ${choices.join(', ')}.`);
    return found;
  }

  /**
   * @param {string} one
   * @param {string} other
   */
  refuseBoth(one, other) {
    if (this.flag(one) && this.flag(other)) throw new UsageError(`Give --${one} or --${other}, but not both.`);
  }

  /** @param {string} name */
  required(name) {
    const value = this.text(name);
    if (value === undefined) throw new UsageError(`Give --${name}, as in --${name} 6.`);
    return value;
  }

  /** @param {string} name */
  big(name) {
    const value = this.text(name)?.trim();
    if (value === undefined) return undefined;
    if (/^(0x[\da-f]+|[+-]?(\d+|\d{1,3}([,_]\d{3})+))$/i.test(value)) return BigInt(value.replace(/[,_]/g, ''));
    throw new UsageError(`Give --${name} a whole number.`);
  }

  /**
   * @param {string} name
   * @param {number} [least]
   */
  whole(name, least = 0) {
    const value = this.big(name);
    if (value === undefined) return undefined;
    if (value < least) throw new UsageError(`Give --${name} a whole number, ${least} or more.`);
    return Number(value);
  }
}

/**
 * No error repeats a value, as it may be secret.
 * @param {string} verb
 * @param {string[]} args
 * @param {{ values: string[], flags?: string[], repeatable?: string[] }} known
 */
export function parseArguments(verb, args, { values, flags = [], repeatable = [] }) {
  const given = new Arguments();
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name, attached] = /^--([a-z][a-z-]+)(?:=(.*))?$/s.exec(arg === '-h' ? '--help' : arg) ?? [];
    if (arg === '--') {
      given.positionals = given.positionals.concat(rest.splice(0));
    } else if (name === undefined && /^(?:--|[–—]-?)\p{L}{2}/u.test(arg)) {
      // A word processor turns two dashes into one long one.
      throw new UsageError(`An option is two plain dashes and a name in lower case. See radice ${verb} --help.`);
    } else if (name === undefined) {
      given.positionals.push(arg);
    } else if (given.options.has(name) && !repeatable.includes(name)) {
      throw new UsageError(`Give --${name} once only.`);
    } else if (['encoding', ...values, ...repeatable].includes(name)) {
      const value = attached ?? (/^--[a-z]/.test(rest[0]) ? undefined : rest.shift());
      if (value === undefined) throw new UsageError(`Give --${name} a value.`);
      // An unset shell variable gives this.
      if (name === 'seed' && value.trim() === '')
        throw new UsageError('--seed is empty, which would repeat one result. Give it some text, or leave it out.');
      given.options.set(name, [...given.all(name), value]);
    } else if (['json', 'help', ...flags].includes(name)) {
      if (attached !== undefined) throw new UsageError(`Give --${name} no value.`);
      given.options.set(name, []);
    } else {
      throw new UsageError(`There is no option --${name}. See radice ${verb} --help.`);
    }
  }
  return given;
}
