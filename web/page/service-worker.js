// Keeps one whole version of the site for use offline. The network is asked first for anything whose name
// does not change with its content, so a visit while online is never stale.

// The DOM's types, which the rest of the page needs, exclude those of a service worker.
const worker = /** @type {any} */ (self);
/** @type {{ version: string, files: string[] }} The build puts this before the script. */
const { version, files: common } = worker.site;
/** The engine in plain JavaScript is large, so only a page that needs it asks for it to be kept. */
const files = worker.location.search === '?fallback' ? [...common, 'radice-fallback.js'] : common;

const { scope } = worker.registration;
/** Several sites may share an origin, and with it their caches. */
const PREFIX = `radice ${scope} `;
const CACHE = PREFIX + version;
const PATIENCE_MS = 3000;

/** Stores every file that is missing: all of them at first, and later whatever the browser or the user has cleared. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = await Promise.all(files.map((file) => cache.match(file, { ignoreVary: true })));
  await cache.addAll(files.filter((_, i) => !kept[i]).map((file) => new Request(file, { cache: 'no-cache' })));
}

async function install() {
  await fill();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage({ files });
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function respond(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (/-([\da-f]{12}|[\dA-Z]{8})\./.test(file)) return kept;
  const fresh = fetch(request.url, { cache: 'no-cache', redirect: request.redirect }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { url, method, mode } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const file = url
    .slice(scope.length)
    .replace(/[?#].*/, '')
    .replace(/^(index\.html)?$/, './');
  if (!files.includes(file)) return;
  event.respondWith(respond(event.request, file));
  // Offline there is nothing to fill from, and the next visit tries again.
  if (mode === 'navigate') event.waitUntil(fill().catch(() => {}));
};

export {};
