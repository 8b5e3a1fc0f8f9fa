// A link to a view of the site: `#/odds?v=1&formula=2d6`. Its parameters are the attributes of the view's element.

const VERSION = '1';

/**
 * @param {string} view
 * @param {Record<string, string>} [settings]
 */
export function formatLink(view, settings) {
  return settings ? `#/${view}?${new URLSearchParams({ v: VERSION, ...settings })}` : `#/${view}`;
}

/**
 * @param {string} hash
 * @returns {{ view: string, settings?: Record<string, string>, unknownVersion?: string }}
 */
export function parseLink(hash) {
  const [, view, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  if (!query) return { view };
  const { v: version = VERSION, ...settings } = Object.fromEntries(new URLSearchParams(query));
  return version === VERSION ? { view, settings } : { view, unknownVersion: version };
}
