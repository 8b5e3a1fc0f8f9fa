/** Installs the service worker, and offers a reload when a newer site takes over. It never reloads by itself: rolls would be lost. */
export function keepUpToDate() {
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const notice = /** @type {HTMLElement} */ (document.getElementById('update-notice'));
  const running = document.querySelector('script[src^="app-"]')?.getAttribute('src');
  notice.querySelector('button')?.addEventListener('click', () => location.reload());
  serviceWorker.addEventListener('message', ({ data }) => {
    notice.hidden = data.files.includes(running);
  });

  // Without a service worker (a private window, no connection) the site still works, only not offline.
  const ignore = () => {};
  // Storing the site is work for a slow phone, so it waits until the first view is up.
  setTimeout(() => serviceWorker.register('service-worker.js').catch(ignore), 1500);
  // An installed app can stay open for weeks without loading a page.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden)
      serviceWorker
        .getRegistration()
        .then((registration) => registration?.update())
        .catch(ignore);
  });
}
