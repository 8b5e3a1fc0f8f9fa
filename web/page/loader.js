// The hosted site's first script. It asks at once for all that the linked view needs, so that no file waits for another.
// Like gate.js, it keeps to the JavaScript of 2015.
import './gate.js';

/**
 * The build puts these before the script. `views` names the module of each view, and `whole` all of the site as one
 * classic script.
 * @type {{ engine: string, fingerprint: string, worker: string, views: Record<string, string>, whole: string }}
 */
const files = Reflect.get(window, 'radiceFiles');

/**
 * @param {'link' | 'script'} tag
 * @param {Record<string, string>} properties
 */
const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));

/**
 * A browser compiles a file of WebAssembly in the background, whereas unpacking it from a script holds a slow phone for
 * a quarter of a second. The worker then has the engine ready while the page is still being built.
 * @param {import('./early.js').Early} early
 */
function startEngine(early) {
  // Unlike `compileStreaming`, this works whatever type the host gives the file.
  early.engine = fetch(files.engine)
    .then((response) => response.arrayBuffer())
    .then(WebAssembly.compile);
  // Whatever fails here is tried again, or reported, once the library has loaded.
  const forget = () => {
    early.worker?.terminate();
    early.worker = undefined;
  };
  early.engine
    .then((wasm) => early.worker?.postMessage({ fingerprint: files.fingerprint, wasm, early: true }))
    .catch(forget);
  try {
    early.worker = Object.assign(new Worker(files.worker), { onerror: forget });
  } catch {
    forget();
  }
}

function loadInParts() {
  const radiceEarly = { workerAddress: files.worker };
  Object.assign(window, { radiceEarly });
  if (window.WebAssembly) startEngine(radiceEarly);
  const view = Object.keys(files.views).find((name) => location.hash.startsWith(`#/${name}`)) || 'convert';
  // compat: a browser that ignores this link fetches the module when it is imported.
  add('link', { rel: 'modulepreload', href: files.views[view] });
}

// From disk, a browser refuses both modules and `fetch`.
if (location.protocol === 'file:') addEventListener('DOMContentLoaded', () => add('script', { src: files.whole }));
else loadInParts();
