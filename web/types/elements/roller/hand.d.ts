/**
 * @param {Engine} radice
 * @param {string} dice
 * @param {(dice: string) => void} onChange
 */
export function ownedView(radice: Engine, dice: string, onChange: (dice: string) => void): import("lit-html").TemplateResult<1>;
/** Rolls formulas with the dice that someone owns, asking for each throw. */
export class Throws {
    /**
     * @param {import('lit').ReactiveControllerHost} host
     * @param {(rolls: Roll[]) => void} onRolls
     */
    constructor(host: import("lit").ReactiveControllerHost, onRolls: (rolls: Roll[]) => void);
    /** A throw is wanted. */
    get waiting(): boolean;
    /** Forgets the pool too, so that a mistyped throw can't reach a later roll. */
    reset(): void;
    /**
     * @param {Engine} radice
     * @param {string} dice
     * @param {string} text
     */
    start(radice: Engine, dice: string, text: string): void;
    /** @param {Engine} radice */
    view(radice: Engine): typeof nothing | import("lit-html").TemplateResult<1>;
    /** What a screen reader should hear while a throw is wanted. */
    get prompt(): string | undefined;
    #private;
}
import type { Engine } from '../shared/element.js';
import { nothing } from 'lit';
import type { Roll } from '../../lib/types.js';
