export class Documents {
    /**
     * @param {RadiceOdds} host
     * @param {() => void} announce Tells the page that the host's settings have changed.
     */
    constructor(host: RadiceOdds, announce: () => void);
    /** @type {Store<{ documents: Saved[], last?: string }>} `last` is the one that a new tab opens. */
    store: Store<{
        documents: Saved[];
        last?: string;
    }>;
    /** Counts the times that other formulas have taken the place of those shown. */
    turn: number;
    /** Whether the page lets the element keep documents. */
    get enabled(): boolean;
    /** The newest first. */
    get all(): Saved[];
    get open(): Saved | undefined;
    get left(): Saved | undefined;
    /** Notices what has changed without the user: the host's settings by a link, or the document in another tab. */
    prepare(): void;
    /** Keeps a change that the user has just made. */
    save(): void;
    /** @param {Settings} settings Those of an example, or of a blank page. The open document is left as it is. */
    showUnsaved(settings: Settings): void;
    /** @param {Saved} saved */
    show({ id, settings }: Saved): void;
    /**
     * Adds documents, and replaces none. One that is here already is passed over.
     * @param {ReadonlyArray<{ settings: Settings, changed?: number }>} incoming
     * @returns {{ added: Saved[], known: Saved[] }}
     */
    add(incoming: ReadonlyArray<{
        settings: Settings;
        changed?: number;
    }>): {
        added: Saved[];
        known: Saved[];
    };
    /**
     * Opens a copy, under a name that no other document has.
     * @param {Saved} saved
     */
    copy({ settings }: Saved): void;
    /**
     * @param {Saved} saved
     * @returns {() => void} Puts it back.
     */
    remove(saved: Saved): () => void;
    #private;
}
/**
 * Attributes, as a link has them. `name` is among them.
 */
export type Settings = Record<string, string>;
/**
 * `changed` is in milliseconds since 1970.
 */
export type Saved = {
    id: string;
    changed: number;
    settings: Settings;
};
import { Store } from '../shared/store.js';
import type { RadiceOdds } from './odds.js';
