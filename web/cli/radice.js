#!/usr/bin/env node
/** @import { Verb } from './verb.js' */
import { readFileSync } from 'node:fs';
import { load, RadiceError } from '../lib/index.js';
import { parseArguments, UsageError } from './arguments.js';
import { convert, efficiency } from './conversion.js';
import { fairness, mnemonic, number, passphrase, shuffle } from './draws.js';
import { odds, roll } from './formulas.js';
import { toJson } from './output.js';

/** @type {Map<string, Verb>} */
const VERBS = new Map(
  Object.entries({ convert, efficiency, roll, odds, number, shuffle, passphrase, mnemonic, fairness }),
);
const EXIT = { refused: 1, usage: 2, moreRolls: 3 };

const HELP = `Radice: dice that are exactly fair.

Usage: radice <command> [options]

${[...VERBS].map(([name, verb]) => `  ${name.padEnd(12)}${verb.summary}`).join('\n')}

Each command takes --json and --help. Notes and errors go to standard error.`;

/** @param {string[]} args */
async function main([name, ...args]) {
  if (name === '--version')
    return console.log(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
  if (name === undefined || ['--help', '-h', 'help'].includes(name))
    return console.log(VERBS.get(args[0])?.help ?? HELP);
  const verb = VERBS.get(name);
  if (!verb) throw new UsageError(`That is not a command. Use one of ${[...VERBS.keys()].join(', ')}.`);
  const given = parseArguments(name, args, verb);
  if (given.flag('help')) return console.log(verb.help);
  const { data, text, notes = [], atLeast } = await verb.run(await load(), given);
  for (const note of notes) console.error(`Note: ${note.message}`);
  const output = given.flag('json') ? toJson(data) : text();
  if (output) process.stdout.write(output.endsWith('\n') ? output : `${output}\n`);
  if (atLeast) {
    console.error(`Not enough rolls yet. Throw at least ${atLeast} more, and give them after the same rolls.`);
    process.exitCode = EXIT.moreRolls;
  }
}

// A reader such as `head` may stop early.
process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof RadiceError || error instanceof UsageError)) throw error;
  console.error(`radice: ${error.message}`);
  process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.refused;
}
