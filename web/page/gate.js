// Tells an older browser that it is too old. The site's own script would only fail there, as such a browser can't even
// read it, so this one stands apart and keeps to the JavaScript of 2015.

/** Each of these came to some browser only shortly before the oldest version that Radice supports. */
const isRecent = () =>
  ['BigInt', 'customElements', 'ResizeObserver'].every((name) => name in window) &&
  'replaceAll' in String.prototype &&
  CSS.supports('aspect-ratio', '1') &&
  CSS.supports('selector(:where(a))');

// main.js does not start the site in a page that is marked as old, and marks the page once it has started it.
if (!isRecent()) document.documentElement.setAttribute('data-old', '');
window.addEventListener('load', () => {
  if (document.documentElement.hasAttribute('data-started')) return;
  document.getElementById('old-browser-notice')?.removeAttribute('hidden');
  document.querySelector('nav')?.remove();
});

export {};
