export const oddsStyles: import("lit").CSSResult;
/** The odds of what was last rolled or typed, with the last roll and the history marked on them. */
export class RollOdds {
    /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
    constructor(host: import("lit").ReactiveControllerHost & HTMLElement);
    /** @param {Rolled} rolled */
    follow(rolled: Rolled): void;
    followField(): void;
    /**
     * @param {Described | undefined} typed The field, if it can be read.
     * @param {Described | undefined} thrown What real dice are being thrown for.
     */
    prepare(typed: Described | undefined, thrown: Described | undefined): void;
    /** @param {ReadonlyArray<Entry>} history */
    view(history: ReadonlyArray<Entry>): import("lit-html").TemplateResult<1>;
    #private;
}
/**
 * One roll whose odds can be shown.
 */
export type Subject = {
    /**
     * It tells the subjects apart.
     */
    formula: string;
    /**
     * What the roll is called within its list or message. It may be empty.
     */
    label: string;
    /**
     * Which odds of which text are this roll's.
     */
    source: [text: string, options: OddsOptions, place: number];
    /**
     * What it last gave.
     */
    result?: Result | undefined;
};
export type Described = {
    request: Request;
    description: Description;
};
import type { Rolled } from './rolled.js';
import type { Entry } from './history-format.js';
import type { OddsOptions } from '../../lib/types.js';
import type { Result } from '../../lib/types.js';
import type { Request } from './request.js';
import type { Description } from '../../lib/types.js';
