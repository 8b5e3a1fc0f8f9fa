// The public draws that the device keeps. docs/formats.md gives the format. A secret never comes here.

import { InputError } from '../shared/problem.js';
import { areFaces, packFaces, Store, unpackFaces } from '../shared/store.js';
import { fitting } from '../shared/stored-data.js';
import { Run } from './run.js';

/** @import { StoreHost } from '../shared/store.js' */
/** @import { PublicJob } from './jobs.js' */

/** @typedef {{ job: PublicJob, rolls: (number | string)[], settled: number }} KeptRun */
/** @typedef {{ current: KeptRun | null, earlier: KeptRun[] }} KeptDraws The earlier draws are latest first. */

const MOST_EARLIER = 20;
/** Long lists must not fill the site's storage, which in Safari holds about 2.5 million characters. */
const MOST_EARLIER_CHARACTERS = 500_000;
/** A write that does not fit would lose the earlier draws too, so a larger draw is not stored at all. */
const MOST_CHARACTERS = 2_000_000;

/** @param {unknown} text */
const isWhole = (text) => typeof text === 'string' && /^-?\d+$/.test(text);

/** @param {KeptRun} kept */
function isKeptRun({ job, rolls, settled }) {
  const wanted =
    job.job === 'shuffle'
      ? job.items.every((item) => typeof item === 'string') && (job.tickets ?? []).every(Number.isInteger)
      : job.job === 'number' && (Number.isInteger(job.bits) || (isWhole(job.min) && isWhole(job.max)));
  return wanted && job.secret === false && typeof job.die === 'string' && areFaces(rolls) && settled <= rolls.length;
}

/**
 * @param {StoreHost} host
 * @returns {Store<KeptDraws>}
 */
export const drawStore = (host) =>
  new Store(host, {
    area: 'device',
    name: 'draws',
    label: 'draws',
    version: 2,
    empty: /** @type {KeptDraws} */ ({ current: null, earlier: [] }),
    isValid: ({ current, earlier }) => (current === null || isKeptRun(current)) && earlier.every(isKeptRun),
    // Version 2 only adds tickets.
    migrations: { 1: (draws) => draws },
    exclusive: true,
    join,
  });

/**
 * Whether a draw is another as it was at some time: the same job, with the same first rolls.
 * @param {KeptRun} early
 * @param {KeptRun} late
 */
const leadsTo = (early, late) =>
  early.rolls.every((roll, i) => roll === late.rolls[i]) && JSON.stringify(early.job) === JSON.stringify(late.job);

/**
 * Adds the draws that an old tab kept to those of the device. That tab may be a duplicate of another, so where both have
 * one draw, only the copy that has gone further stays. Otherwise the other could take its later rolls back.
 * @param {KeptDraws} device
 * @param {KeptDraws} tab
 * @returns {KeptDraws}
 */
export function join(device, tab) {
  const [ours, theirs] = [device, tab].map(({ current, earlier }) => (current ? [current, ...earlier] : earlier));
  const added = theirs.filter((kept) => !ours.some((other) => leadsTo(kept, other)));
  const stays = (/** @type {KeptRun} */ kept) =>
    kept.rolls.length === 0 || !added.some((other) => leadsTo(kept, other));
  const current =
    [device.current, tab.current].find(
      (kept) => kept && (added.includes(kept) || (ours.includes(kept) && stays(kept))),
    ) ?? null;
  return { current, earlier: [...added, ...ours.filter(stays)].filter((kept) => kept !== current) };
}

/** @param {PublicJob} job */
export const fitsStorage = (job) => JSON.stringify(job).length <= MOST_CHARACTERS;

/**
 * @param {Run} run
 * @param {PublicJob} job That of the run.
 * @returns {KeptRun}
 */
export const keptRun = ({ faces, settled }, job) => ({ job, rolls: packFaces(faces), settled });

/** @param {KeptRun} kept */
export const resume = ({ job, rolls, settled }) => new Run(undefined, job, unpackFaces(rolls), settled);

/**
 * The latest draws that fit. The very latest always stays, so that setting it aside can be undone.
 * @param {KeptRun[]} earlier
 */
const trimmed = (earlier) => earlier.slice(0, fitting(earlier.slice(0, MOST_EARLIER), MOST_EARLIER_CHARACTERS));

/**
 * Moves the current draw among the earlier ones, unless it has no rolls.
 * @param {KeptDraws} draws
 * @param {boolean} typed It has rolls that are typed, and not yet added.
 * @returns {KeptDraws}
 */
export const setAside = ({ current, earlier }, typed = false) => ({
  current: null,
  earlier: current && (typed || current.rolls.length > 0) ? trimmed([current, ...earlier]) : earlier,
});

/**
 * Makes an earlier draw the current one, and sets aside the one that was.
 * @param {KeptDraws} draws
 * @param {KeptRun} wanted
 * @returns {KeptDraws}
 */
export function reopen({ current, earlier }, wanted) {
  const index = earlier.findIndex((each) => JSON.stringify(each) === JSON.stringify(wanted));
  // An old copy of a draw that has gone on since would take its later rolls back.
  if (index < 0) throw new InputError('That draw has been opened since, or is no longer kept.');
  const others = earlier.filter((_, place) => place !== index);
  return { ...setAside({ current, earlier: others }), current: wanted };
}
