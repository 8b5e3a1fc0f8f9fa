// A link to a view of the site: `#/odds?v=1&formula=2d6`. Its parameters are the attributes of the view's element.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { areSettings } from './stored-data.js';

const PLAIN_VERSIONS = ['1', '2'];
/** Its one parameter, `z`, holds all the settings: as JSON, deflated, in base64url. */
const PACKED_VERSION = '3';
/** A shorter query is left as it is, so that people can read and edit it. */
const LONGEST_PLAIN = 400;
/** A link unpacks to at most this, so that a short one can't fill the memory. */
const MOST_BYTES = 1_000_000;

/**
 * A copy of Radice that reads only version 1 would drop these settings, and give another answer in silence.
 * So a link that has one is of version 2, which such a copy refuses. The two are otherwise the same.
 */
const NEEDS_VERSION_2 = ['variables', 'dialect'];

/**
 * @param {string} view
 * @param {Record<string, string>} [settings]
 */
export function formatLink(view, settings) {
  if (!settings) return `#/${view}`;
  const version = NEEDS_VERSION_2.some((name) => name in settings) ? '2' : '1';
  const plain = String(new URLSearchParams({ v: version, ...settings }));
  const json = strToU8(JSON.stringify(settings));
  if (plain.length <= LONGEST_PLAIN || json.length > MOST_BYTES) return `#/${view}?${plain}`;
  const packed = `v=${PACKED_VERSION}&z=${toBase64url(deflateSync(json, { level: 9 }))}`;
  return `#/${view}?${packed.length < plain.length ? packed : plain}`;
}

/**
 * @param {string} packed
 * @returns {Record<string, string> | undefined} Nothing if the text is damaged.
 */
function unpack(packed) {
  try {
    const settings = JSON.parse(strFromU8(inflateSync(fromBase64url(packed), { out: new Uint8Array(MOST_BYTES) })));
    return areSettings(settings) && !Array.isArray(settings) ? settings : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} hash
 * @returns {{ view: string, settings?: Record<string, string>, unknownVersion?: string, damaged?: boolean }}
 */
export function parseLink(hash) {
  const [, view, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  if (!query) return { view };
  const { v: version = '1', ...settings } = Object.fromEntries(new URLSearchParams(query));
  if (PLAIN_VERSIONS.includes(version)) return { view, settings };
  if (version !== PACKED_VERSION) return { view, unknownVersion: version };
  const unpacked = unpack(settings.z);
  return unpacked ? { view, settings: unpacked } : { view, damaged: true };
}

/**
 * Whether a page at this address is on the network, where a link to it works for others.
 * @param {string} site
 */
export const isHosted = (site) => !/^(file|content|blob|data|filesystem):/i.test(site);

/**
 * A link to give to others. The path of a local file would tell them its user's name and folders, so it is left out.
 * @param {string} site The page's address, without its `#`.
 * @param {string} view
 * @param {Record<string, string>} settings
 */
export const shareLink = (site, view, settings) =>
  `${isHosted(site) ? site : 'radice.html'}${formatLink(view, settings)}`;

/**
 * A link turns a switch on by naming it, as in `auto=`, unless its value says otherwise.
 * @param {string} value
 */
export const meansOff = (value) => /^(false|off|no|0)$/i.test(value.trim());
