// A duplicated tab starts with a copy of the first tab's storage. Both would then draw the same results from the same
// rolls, so a tab that opens with stored rolls asks the other tabs whether they hold them too.

/** The stores that hold a pool: Convert's, and that of "Use my dice". */
const KEYS = ['radice:convert', 'radice:hand'];

/** @param {string} key */
function stored(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key */
function holdsRolls(key) {
  try {
    const { pool, saved, job } = JSON.parse(stored(key) ?? '{}');
    return Boolean(pool || saved || job);
  } catch {
    return false;
  }
}

/** @param {Set<string>} keys Those that another tab has too. */
function offerToClear(keys) {
  const notice = /** @type {HTMLElement} */ (document.getElementById('copy-notice'));
  notice.hidden = false;
  notice.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    notice.hidden = true;
    if (target.name !== 'clear') return;
    for (const key of keys) sessionStorage.removeItem(key);
    location.reload();
  };
}

export function watchForCopies() {
  // compat: before 15.4, Safari's tabs can't ask each other.
  const channel = window.BroadcastChannel && new BroadcastChannel('radice-copies');
  if (!channel) return;
  const asked = KEYS.filter(holdsRolls);
  // compat: as above.
  const tell = (/** @type {object} */ message) => channel.postMessage(message);
  /** @type {Set<string>} */
  const copied = new Set();
  channel.onmessage = ({ data: { key, text, answer } }) => {
    if (!KEYS.includes(key) || stored(key) !== text) return;
    if (!answer) tell({ key, text, answer: true });
    else if (asked.includes(key)) offerToClear(copied.add(key));
  };
  for (const key of asked) tell({ key, text: stored(key) });
}
