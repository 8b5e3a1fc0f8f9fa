// The page's side of the service worker.
import { download } from '../elements/shared/files.js';

/** Without a service worker (a private window, no connection) the site still works, only not offline. */
const ignore = () => {};

/** Offers a reload when a newer site takes over. It never reloads by itself: rolls would be lost. */
function offerUpdates() {
  const { serviceWorker } = navigator;
  const notice = /** @type {HTMLElement} */ (document.getElementById('update-notice'));
  const running = document.querySelector('script[src^="start-"]')?.getAttribute('src');
  notice.querySelector('button')?.addEventListener('click', () => location.reload());
  serviceWorker.addEventListener('message', ({ data }) => {
    notice.hidden = data.files.includes(running);
  });
  // An installed app can stay open for weeks without loading a page.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    serviceWorker
      .getRegistration()
      .then((registration) => registration?.update())
      .catch(ignore);
  });
}

/**
 * The click on a link that is not in the page reaches no listener.
 * @param {string} href
 */
const downloadAsUsual = (href) => Object.assign(document.createElement('a'), { href, download: '' }).click();

/**
 * Chromium sends a download past the service worker, so offline it would fail. The page saves the stored copy itself.
 * @param {MouseEvent} event
 */
async function downloadStoredCopy(event) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link?.hasAttribute('download') || !navigator.serviceWorker.controller) return;
  event.preventDefault();
  const stored = await caches.match(link.href, { ignoreVary: true }).catch(ignore);
  const name = link.href.slice(link.href.lastIndexOf('/') + 1);
  if (stored) download(name, 'application/octet-stream', await stored.blob());
  else downloadAsUsual(link.href);
}

/**
 * Stores the site for use offline, and keeps it up to date.
 * @param {{ fallback: boolean }} needs Whether this browser needs the engine in plain JavaScript too.
 * @param {Promise<unknown>} idle Storing waits for this.
 */
export function keepOffline({ fallback }, idle) {
  if (!navigator.serviceWorker) return;
  offerUpdates();
  document.addEventListener('click', downloadStoredCopy);
  const address = fallback ? 'service-worker.js?fallback' : 'service-worker.js';
  idle.then(() => navigator.serviceWorker.register(address)).catch(ignore);
}
