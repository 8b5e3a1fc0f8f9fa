/**
 * @param {Form} form
 * @param {Lists} lists
 * @returns {Job}
 */
export function readJob(form: Form, lists: Lists): Job;
/**
 * The settings of the form that give a public job, but for its list.
 * @param {PublicJob} job
 * @returns {Record<string, string | boolean>}
 */
export function formOf(job: PublicJob): Record<string, string | boolean>;
/**
 * @param {Secrets | undefined} secrets
 * @param {Job} job
 * @param {Rolls} rolls
 * @param {boolean} [anyway] A secret is made even from rolls that can't be random.
 * @returns {Draw<Drawn>}
 */
export function runJob(secrets: Secrets | undefined, job: Job, rolls: Rolls, anyway?: boolean): Draw<Drawn>;
/**
 * Such as "2 of 5 items, from a d6".
 * @param {Wanted & { die: string, debias: boolean }} job
 */
export function describeJob(job: Wanted & {
    die: string;
    debias: boolean;
}): string;
export namespace JOBS {
    let number: string;
    let shuffle: string;
    let passphrase: string;
    let mnemonic: string;
}
export function inFormWords(message: string): string;
export function isSecret({ job, secret }: Pick<Form, "job" | "secret">): boolean;
/** @type {(job: Job) => job is PublicJob & { secret: false }} */
export const isPublic: (job: Job) => job is PublicJob & {
    secret: false;
};
export function isHashed({ job, method }: {
    job: string;
    method?: string;
}): boolean;
export type Secrets = Awaited<ReturnType<typeof import("../../lib/secrets.js").load>>;
/**
 * The attributes of <radice-draw>.
 */
export type Form = {
    job: string;
    die: string;
    debias: boolean;
    min: string;
    max: string;
    bits: string;
    base: string;
    secret: boolean;
    items: string;
    count: string;
    words: string;
    method: string;
};
/**
 * Plain data. Bounds are decimal text, as they may be of any size.
 */
export type Wanted = {
    job: "number";
    min?: string;
    max?: string;
    bits?: number;
    base: 2 | 10 | 16;
} | {
    job: "shuffle";
    items: string[];
    tickets?: number[];
    count?: number;
} | {
    job: "passphrase";
    words: number;
    list?: string[];
} | {
    job: "mnemonic";
    words: number;
    method: "exact" | "sha256";
};
/**
 * `die` names a die, a handful or cards.
 */
export type Job = Wanted & {
    die: string;
    debias: boolean;
    secret: boolean;
};
export type PublicJob = Extract<Job, {
    job: "number" | "shuffle";
}>;
/**
 * Each throws if its text can't be read.
 */
export type Lists = {
    entrants: () => {
        items: string[];
        tickets?: number[];
    };
    /**
     * The user's own words for a passphrase, if any.
     */
    words: () => string[] | undefined;
};
import type { Rolls } from '../../lib/types.js';
import type { Drawn } from '../../lib/records/job.js';
import type { Draw } from '../../lib/types.js';
