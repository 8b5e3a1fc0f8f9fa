/** @param {OfferedChoice} choice */
export function adviceText({ options, aim, from }: OfferedChoice): string;
export const coachStyles: import("lit").CSSResult;
export class Coach {
    /** @param {import('lit').LitElement} host */
    constructor(host: import("lit").LitElement);
    focus(): void;
    /**
     * @param {Replay} replay It must be at a choice.
     * @param {string} name
     * @param {(place: number) => void} onPick
     */
    view(replay: Replay, name: string, onPick: (place: number) => void): import("lit-html").TemplateResult<1>;
    #private;
}
import type { OfferedChoice } from '../../lib/types.js';
import type { Replay } from './hand-job.js';
