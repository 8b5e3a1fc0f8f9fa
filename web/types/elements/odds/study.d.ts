/** The odds of several fields, each worked out in the background on its own. */
export class Study {
    /**
     * @param {import('lit').ReactiveControllerHost & HTMLElement} host
     * @param {(all: Odds[]) => void} onOdds
     */
    constructor(host: import("lit").ReactiveControllerHost & HTMLElement, onOdds: (all: Odds[]) => void);
    /** @type {Field[]} */
    fields: Field[];
    /** @type {Series[]} What is shown. It stays, out of date, until there is something to take its place. */
    series: Series[];
    /** @type {JobOptions} What `series` was worked out with. */
    limits: JobOptions;
    /** Whether `series` is for the formulas now typed. */
    current: boolean;
    get running(): Work[];
    /** Some formula has no answer yet. */
    get busy(): boolean;
    /** How long the work that is going on has taken, in milliseconds. It is 0 until that is long enough to notice. */
    get waited(): number;
    stop(): void;
    /** Another document has opened. The last one's odds then stay only for the moment that quick ones take. */
    reset(): void;
    /** @param {Question} question */
    update(question: Question): void;
    hostUpdated(): void;
    #private;
}
export type Field = {
    reading: Reading;
    /**
     * All that its odds depend on.
     */
    meaning: string;
    /**
     * Whether its odds have the whole budget.
     */
    harder: boolean | undefined;
    /**
     * That of its first series.
     */
    color: number;
    /**
     * How many it has. It keeps them while it is half typed, so that the others keep theirs.
     */
    colors: number;
    work?: Work | undefined;
};
export type Question = {
    written: Written[];
    /**
     * Nothing if they could not be read. No odds are worked out with a guess.
     */
    variables: Variables | undefined;
    limits: JobOptions;
    /**
     * Where exact odds are refused, they are estimated.
     */
    estimate: boolean;
    /**
     * A program's loops are shown as sweeps.
     */
    loops: boolean;
};
import type { Series } from './series.js';
import type { JobOptions } from '../worker/odds-job.js';
import { Work } from './work.js';
import type { Odds } from '../../lib/index.js';
import type { Reading } from './field.js';
import type { Written } from './formulas.js';
import type { Variables } from '../shared/variables.js';
