// What "Use my dice" and the coach keep on the device. docs/formats.md describes each version.

import { isRequest, plainRequest, withComment } from './request.js';

/** @import { SavedHand } from '../../lib/types.js' */
/** @import { StoreFormat } from '../shared/store.js' */
/** @import { Job } from './hand-job.js' */

/**
 * @typedef {object} Kept
 * @property {SavedHand | null} saved The hand, with its pool, as the last finished roll left it.
 * @property {Job | null} job The roll that is waiting for a throw or a choice.
 */

/** @param {any} move */
const isMove = (move) => Number.isSafeInteger(move) || Number.isSafeInteger(move.pick);

/** @param {any} job */
const isJob = ({ request, owned, moves }) =>
  isRequest(request) && (owned === null || Array.isArray(owned.dice)) && moves.every(isMove);

/**
 * Version 1 kept a job as a list of formulas in standard spelling, and only a Roll20 roll as it was written.
 * @param {any} old
 * @returns {Kept}
 */
function fromVersion1({ owned, saved, job }) {
  if (job === null) return { saved, job };
  const { name, character, formulas, comment, written, faces } = job;
  const formula = withComment(formulas.join(', '), comment);
  return {
    saved,
    job: { request: { ...plainRequest({ formula, name, character }), ...written }, owned, moves: faces },
  };
}

/** @type {StoreFormat<Kept>} */
export const HAND = {
  area: 'device',
  name: 'hand',
  label: 'throws',
  version: 2,
  empty: { saved: null, job: null },
  isValid: ({ saved, job }) => typeof saved === 'object' && (job === null || isJob(job)),
  migrations: { 1: fromVersion1 },
  exclusive: true,
};
