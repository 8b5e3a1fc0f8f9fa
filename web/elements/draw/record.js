// The record of a public draw: everything needed to get the same result again. docs/site.md gives the format.

import { InputError } from '../shared/problem.js';
import { runJob } from './jobs.js';

/** @import { Face } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { Job } from './jobs.js' */

const FORMAT = 'radice-draw';
const VERSION = 1;

/**
 * @param {Job} job
 * @param {Face[]} faces
 * @param {string[]} result
 */
export function formatRecord({ secret: _, debias, ...job }, faces, result) {
  const fields = {
    format: FORMAT,
    version: VERSION,
    method: debias ? 'debias' : 'exact',
    ...job,
    rolls: faces.join(' '),
    result,
  };
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${JSON.stringify(value)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every((item) => typeof item === 'string');

/**
 * Takes the record out of whatever surrounds it, such as the rest of an email.
 * @param {string} text
 */
function parseRecord(text) {
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  // Mail and chat programs indent with no-break spaces.
  for (const candidate of [json, json.replaceAll('\u00a0', ' ')]) {
    try {
      const record = JSON.parse(candidate);
      if (record.format === FORMAT) return record;
    } catch {}
  }
  throw new InputError('This is not a whole draw record. Paste all of it as plain text, from { to }.');
}

/**
 * Draws again from a record's own list and rolls. The result that it claims is only compared.
 * @param {Engine} radice
 * @param {string} text
 */
export function checkRecord(radice, text) {
  const record = parseRecord(text);
  if (record.version !== VERSION) {
    throw new InputError(
      `This record is of version ${JSON.stringify(record.version)}, and this page reads version ${VERSION}. Use a newer Radice.`,
    );
  }
  const { job, method, die, rolls, result, items, count, min, max, bits, base } = record;
  const bounded = bits === undefined ? isTexts([min, max]) : min === undefined && max === undefined;
  const sound = {
    job: job === 'shuffle' ? isTexts(items) : job === 'number' && bounded,
    method: method === 'exact' || method === 'debias',
    'die or rolls': isTexts([die, rolls]),
    result: isTexts(result),
  };
  const damaged = Object.entries(sound).find(([, isSound]) => !isSound);
  if (damaged)
    throw new InputError(`The ${damaged[0]} in this record is missing or damaged. Ask for the record again.`);

  const wanted = { job, items, count, min, max, bits, base, die, debias: method === 'debias', secret: false };
  const draw = runJob(radice, undefined, wanted, rolls);
  if (!draw.done)
    throw new InputError(`The rolls in this record are too few for its draw: it needs at least ${draw.atLeast} more.`);
  return { job, result: draw.value, notes: draw.notes, matches: JSON.stringify(draw.value) === JSON.stringify(result) };
}
