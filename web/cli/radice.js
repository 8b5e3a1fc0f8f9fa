#!/usr/bin/env node
/** @import { Verb } from './verb.js' */
import { readFileSync } from 'node:fs';
import { load, RadiceError } from '../lib/index.js';
import { parseArguments, UsageError } from './arguments.js';
import { convert, efficiency, table } from './conversion.js';
import { mnemonic, number, passphrase, shuffle } from './draws.js';
import { fairness } from './fairness.js';
import { odds } from './formulas/odds.js';
import { roll } from './formulas/roll.js';
import { strategy } from './formulas/strategy.js';
import { columnLines, ended, inform, jsonLine, print, WriteError } from './output.js';
import { check } from './records.js';

/** @type {Map<string, Verb>} */
const VERBS = new Map(
  Object.entries({
    convert,
    table,
    efficiency,
    roll,
    odds,
    strategy,
    number,
    shuffle,
    check,
    passphrase,
    mnemonic,
    fairness,
  }),
);
const EXIT = { refused: 1, usage: 2, moreRolls: 3 };
/** @type {Record<string, string | undefined>} What to add to an error of any command. */
const HINTS = { encoding: 'Or name its encoding, as in --encoding windows-1252 for a Western file.' };

const HELP = `Radice: dice that are exactly fair.

Usage: radice <command> [options]

${[...VERBS].map(([name, verb]) => `  ${name.padEnd(12)}${verb.summary}`).join('\n')}

Each command takes --json and --help. Notes and errors go to standard error. A file that is not in UTF-8 and has no
byte-order mark needs --encoding, as in --encoding windows-1252.`;

/**
 * The library names its options in quotes, as in “count”. Here they are spelled as the user typed them, and an error
 * in a table lists its columns.
 * @param {RadiceError} error
 * @param {Verb | undefined} verb
 */
function inPlainWords({ message, columns = [], hint }, verb) {
  const known = [...(verb?.values ?? []), ...(verb?.flags ?? [])];
  const spelled = message.replace(/(^|[(]in |[.:] Give |, or |, and | and | than )“([a-z]+)”/g, (all, before, name) =>
    known.includes(name) ? `${before}--${name}` : all,
  );
  const option = hint && (verb?.hints?.[hint] ?? HINTS[hint]);
  return [option ? spelled.replace(/$/m, () => ` ${option}`) : spelled, ...columnLines(columns)].join('\n');
}

/** @param {string[]} args */
async function main([name, ...args]) {
  if (name === '--version')
    return print(ended(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version));
  if (name === undefined || ['--help', '-h', 'help'].includes(name))
    return print(ended(VERBS.get(args[0])?.help ?? HELP));
  const verb = VERBS.get(name);
  if (!verb) throw new UsageError(`That is not a command. Use one of ${[...VERBS.keys()].join(', ')}.`);
  const given = parseArguments(name, args, verb);
  if (given.flag('help')) return print(ended(verb.help));
  given.refuseBoth('csv', 'json');
  await load();
  const { data, text, notes = [], atLeast, failed } = await verb.run(given);
  for (const note of notes) inform(`Note: ${note.message}`);
  await print(given.flag('json') ? jsonLine(data) : ended(text()));
  if (failed) process.exitCode = EXIT.refused;
  if (atLeast) {
    console.error(`Not enough rolls yet. Add at least ${atLeast} more, after the same ones.`);
    process.exitCode = EXIT.moreRolls;
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof RadiceError || error instanceof UsageError || error instanceof WriteError)) throw error;
  const message = error instanceof RadiceError ? inPlainWords(error, VERBS.get(process.argv[2])) : error.message;
  inform(`radice: ${message}`);
  process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.refused;
}
