/**
 * Reads a JSON object, which may be nested: `{"abilities": {"dex": 3}}` gives `{"abilities.dex": 3}`.
 * @param {string | object | null | undefined} given The text, or the object itself.
 * @returns {Variables}
 */
export function parseVariables(given: string | object | null | undefined): Variables;
export function formatVariables(variables: Variables): string;
/**
 * By their full names, such as `abilities.dex`.
 */
export type Variables = Record<string, string | number>;
