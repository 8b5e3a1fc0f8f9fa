/** @import { Face } from '../../lib/types.js' */
/** @import { Engine } from '../shared/element.js' */
/** @import { EntryOptions } from '../shared/roll-entry.js' */
/** @import { Job, Secrets } from './jobs.js' */
/** @typedef {{ job: string, result: string[], record: string }} PublicResult */
/** One job, from its first roll to its result. It alone holds the rolls: dropping it clears them. */
export class Run {
    /**
     * @param {import('lit').ReactiveControllerHost} host
     * @param {{ radice: Engine, secrets?: Secrets, job: Job, onPublicResult: (result: PublicResult) => void }} options
     */
    constructor(host: import("lit").ReactiveControllerHost, { radice, secrets, job, onPublicResult }: {
        radice: Engine;
        secrets?: Secrets;
        job: Job;
        onPublicResult: (result: PublicResult) => void;
    });
    /** A secret is in the page's text only while this is set. */
    revealed: boolean;
    job: Job;
    /** @param {() => void} onClear */
    view(onClear: () => void): import("lit-html").TemplateResult<1>;
    #private;
}
export type PublicResult = {
    job: string;
    result: string[];
    record: string;
};
import type { Job } from './jobs.js';
import type { Engine } from '../shared/element.js';
import type { Secrets } from './jobs.js';
