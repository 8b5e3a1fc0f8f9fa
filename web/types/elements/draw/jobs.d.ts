/**
 * @param {Engine} radice
 * @param {Form} form
 * @param {string} list
 * @returns {Job}
 */
export function readJob(radice: Engine, form: Form, list: string): Job;
/**
 * @param {Engine} radice
 * @param {Secrets | undefined} secrets
 * @param {Job} job
 * @param {Rolls} rolls
 * @returns {Draw<string[]>} A number is a list of one.
 */
export function runJob(radice: Engine, secrets: Secrets | undefined, job: Job, rolls: Rolls): Draw<string[]>;
export namespace JOBS {
    let number: string;
    let shuffle: string;
    let passphrase: string;
    let mnemonic: string;
}
export function linesOf(text: string): string[];
export function isSecret({ job, secret }: Pick<Form, "job" | "secret">): boolean;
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
export type Job = Wanted & {
    die: string;
    debias: boolean;
    secret: boolean;
};
import type { Engine } from '../shared/element.js';
import type { Rolls } from '../../lib/types.js';
import type { Draw } from '../../lib/types.js';
