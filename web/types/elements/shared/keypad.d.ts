export function hasManyKeys({ kind, dice: [die] }: ShownSource): boolean;
/** The keys for the next roll of a source. A d100 takes two presses, so the keypad remembers the first. */
export class Keypad {
    get halfEntered(): boolean;
    clear(): void;
    /**
     * @param {object} options
     * @param {ShownSource} options.source
     * @param {ReadonlyArray<Face>} options.rolls Those entered so far.
     * @param {boolean} [options.masked] No key shows that it was pressed.
     * @param {() => unknown} [options.onReshuffle]
     * @param {(face: Face) => unknown} onFace
     */
    view({ source, rolls, masked, onReshuffle }: {
        source: ShownSource;
        rolls: ReadonlyArray<Face>;
        masked?: boolean | undefined;
        onReshuffle?: (() => unknown) | undefined;
    }, onFace: (face: Face) => unknown): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
export type Key = {
    text: string;
    onPress: () => unknown;
    pressed?: boolean;
    label?: string;
    spent?: boolean;
};
import type { ShownSource } from './source.js';
import type { Face } from '../../lib/types.js';
import { nothing } from 'lit';
