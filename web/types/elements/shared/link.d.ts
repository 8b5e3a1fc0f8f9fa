/**
 * @param {string} view
 * @param {Record<string, string>} [settings]
 */
export function formatLink(view: string, settings?: Record<string, string>): string;
/**
 * @param {string} hash
 * @returns {{ view: string, settings?: Record<string, string>, unknownVersion?: string }}
 */
export function parseLink(hash: string): {
    view: string;
    settings?: Record<string, string>;
    unknownVersion?: string;
};
