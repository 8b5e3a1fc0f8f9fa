import { newId } from './stored-data.js';
import { readText, writeText } from './web-storage.js';

/** What this page writes to claim some data. A reload makes another. */
const THIS_TAB = JSON.stringify({ version: 1, tab: newId() });

/**
 * Which tab may use a pool or a draw that the device keeps.
 *
 * The device has one copy of it, and every action starts from that copy, so tabs that take turns can't repeat a draw.
 * But a write takes a moment to reach other tabs, and two that acted within that moment would draw from the same pool.
 * So only the tab that made the latest claim shows its controls. No tab ever waits for another to let go, so one that
 * has crashed or been discarded blocks nothing.
 *
 * The claim has a key of its own, so that making it never writes an older copy of the data back.
 */
export const claimKey = (/** @type {string} */ key) => `${key}-tab`;

/** @param {string} key Of the data. */
export function isClaimedElsewhere(key) {
  const claim = readText('device', claimKey(key));
  return Boolean(claim) && claim !== THIS_TAB;
}

/** @param {string} key Of the data. */
export function claim(key) {
  // In full storage the other tab's claim must still go, or this tab could never take its turn.
  if (!writeText('device', claimKey(key), THIS_TAB)) writeText('device', claimKey(key), null);
}
