/**
 * Adds the draws that an old tab kept to those of the device. That tab may be a duplicate of another, so where both have
 * one draw, only the copy that has gone further stays. Otherwise the other could take its later rolls back.
 * @param {KeptDraws} device
 * @param {KeptDraws} tab
 * @returns {KeptDraws}
 */
export function join(device: KeptDraws, tab: KeptDraws): KeptDraws;
/**
 * Makes an earlier draw the current one, and sets aside the one that was.
 * @param {KeptDraws} draws
 * @param {KeptRun} wanted
 * @returns {KeptDraws}
 */
export function reopen({ current, earlier }: KeptDraws, wanted: KeptRun): KeptDraws;
export function drawStore(host: StoreHost): Store<KeptDraws>;
export function fitsStorage(job: PublicJob): boolean;
export function keptRun({ faces, settled }: Run, job: PublicJob): KeptRun;
export function resume({ job, rolls, settled }: KeptRun): Run;
export function setAside({ current, earlier }: KeptDraws, typed?: boolean): KeptDraws;
export type KeptRun = {
    job: PublicJob;
    rolls: (number | string)[];
    settled: number;
};
/**
 * The earlier draws are latest first.
 */
export type KeptDraws = {
    current: KeptRun | null;
    earlier: KeptRun[];
};
import type { StoreHost } from '../shared/store.js';
import { Store } from '../shared/store.js';
import type { PublicJob } from './jobs.js';
import { Run } from './run.js';
