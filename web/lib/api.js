import { combine, convert, efficiency, split, table } from './conversion.js';
import { Converter as PoolConverter } from './converter.js';
import { describe } from './describe.js';
import { die } from './dice.js';
import { fairness, number, shuffle } from './draws.js';
import { estimate, estimateAll } from './estimate.js';
import { Hand as OwnDice } from './hand.js';
import { completions, inspect } from './inspect.js';
import { message } from './message.js';
import { compare, odds, oddsAll, restoreOdds } from './odds.js';
import { checkRecord, record, terms } from './records.js';
import { roll, rollAll, sample } from './rolling.js';
import { dialects, variablesIn } from './script.js';
import { read, source } from './sources.js';
import { strategy } from './strategy.js';
import { markdown, tokens } from './tokens.js';

/** What `load()` gives. The command and the elements import it from here, and call it only once `load()` has finished. */
export const radice = Object.freeze({
  die,
  source,
  read,
  convert,
  /** @param {ConstructorParameters<typeof PoolConverter>[0]} [settings] */
  converter: (settings) => new PoolConverter(settings),
  combine,
  split,
  efficiency,
  table,
  dialects,
  describe,
  inspect,
  completions,
  variablesIn,
  roll,
  rollAll,
  message,
  sample,
  tokens,
  markdown,
  /** @param {ConstructorParameters<typeof OwnDice>[0]} settings */
  hand: (settings) => new OwnDice(settings),
  odds,
  oddsAll,
  restoreOdds,
  compare,
  estimate,
  estimateAll,
  strategy,
  number,
  shuffle,
  terms,
  record,
  checkRecord,
  fairness,
});
