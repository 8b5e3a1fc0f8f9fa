/** Numbers, shuffles, passphrases and wallet words from real dice. */
export class RadiceDraw extends RadiceElement {
    static properties: {
        job: {
            useDefault: boolean;
        };
        die: {
            useDefault: boolean;
        };
        debias: {
            type: BooleanConstructor;
        };
        min: {
            useDefault: boolean;
        };
        max: {
            useDefault: boolean;
        };
        bits: {
            useDefault: boolean;
        };
        base: {
            useDefault: boolean;
        };
        secret: {
            type: BooleanConstructor;
        };
        items: {
            useDefault: boolean;
        };
        count: {
            useDefault: boolean;
        };
        words: {
            useDefault: boolean;
        };
        method: {
            useDefault: boolean;
        };
        offline: {
            useDefault: boolean;
        };
        storage: {};
    };
    static styles: import("lit").CSSResultGroup[];
    /** `number`, `shuffle`, `passphrase` or `mnemonic`. */
    job: string;
    /** The die that is thrown, a handful such as `d4,d6,d8`, or `cards`. */
    die: string;
    /** Give exactly fair results from a loaded die. */
    debias: boolean;
    min: string;
    max: string;
    /** A number of so many bits, in place of `min` and `max`. */
    bits: string;
    /** `10`, `16` or `2`. */
    base: string;
    /** Treat the number as a secret. Passphrases and wallet words always are. */
    secret: boolean;
    /** What to shuffle, one item on each line. */
    items: string;
    /** How many items to pick. Empty for all. */
    count: string;
    /** Empty for 6 in a passphrase and 12 in a mnemonic. */
    words: string;
    /** For a mnemonic: `exact` or `sha256`. */
    method: string;
    /** The address of the offline file, to which a hosted page points for real secrets. */
    offline: string;
    /** @type {string | null} A name under which the device keeps the list and the public draws. */
    storage: string | null;
    /** Other settings would end a run that has rolls, and that is unfinished or not stored. */
    get holdsWork(): boolean;
    /** Forgets the rolls and the results. */
    clear: () => void;
    /** Hides a secret that was revealed. */
    conceal: () => void;
    /** @protected */
    protected view(): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * The detail of `radice-result`, which only a public draw sends.
 */
export type Result = {
    job: string;
    result: string[];
    /**
     * For a shuffle, the place in the list of each item of the result, from 1.
     */
    places?: number[] | undefined;
    record: string;
};
import { RadiceElement } from '../shared/element.js';
