/** One pool, with what went in, what came out and the steps between. */
export class Session {
    /**
     * @param {Engine} radice
     * @param {(result: Shown) => void} onResult
     * @param {() => void} onProgress
     */
    constructor(radice: Engine, onResult: (result: Shown) => void, onProgress: () => void);
    /** @type {Shown[]} */
    rolls: Shown[];
    /** @type {Shown[]} */
    results: Shown[];
    /** @type {Step[]} The latest only. */
    steps: Step[];
    stepCount: number;
    /** @type {Step['kind'] | 'used' | undefined} What last happened. `used`: a roll could not be taken back. */
    status: Step["kind"] | "used" | undefined;
    /** Rolls are still being fed in, between paints. */
    busy: boolean;
    closed: boolean;
    /** How many results the user's last action gave. One roll of a large die can give several. */
    fresh: number;
    converter: import("../../lib/converter.js").Converter;
    /**
     * Adds all the rolls or, past the pool's limit, none.
     * @param {DieFacts} die
     * @param {Face[]} faces
     */
    add(die: DieFacts, faces: Face[]): void;
    /** @param {Target} target */
    drawOne(target: Target): void;
    /**
     * The first slice runs at once, so a die that the engine refuses is thrown to the caller.
     * @param {DieFacts} die
     * @param {Face[]} faces
     * @param {Target} target
     */
    feed(die: DieFacts, faces: Face[], target: Target): void;
    undo(): void;
    #private;
}
export type Shown = {
    die: DieFacts;
    face: Face;
};
export type Step = AddStep | DrawStep | {
    kind: "many" | "undo";
    count: number;
    after: Pool;
};
export type Target = {
    to: DieFacts;
    method: PoolMethod;
};
import type { DieFacts } from '../../lib/types.js';
import type { Face } from '../../lib/types.js';
import type { Engine } from '../shared/element.js';
import type { AddStep } from '../../lib/types.js';
import type { DrawStep } from '../../lib/types.js';
import type { Pool } from '../../lib/types.js';
import type { PoolMethod } from '../../lib/types.js';
