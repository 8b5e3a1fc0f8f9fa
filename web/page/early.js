// Takes over the work that loader.js has begun. On the hosted site, this stands in the place of web/engine/unpack.js.

/**
 * @typedef {object} Early
 * @property {Promise<WebAssembly.Module>} [engine] There is none where WebAssembly is off.
 * @property {Worker} [worker] One that is running, until it is taken.
 * @property {string} workerAddress
 */

/** @type {Early | undefined} The site as one script has none. */
const early = Reflect.get(window, 'radiceEarly');

export const getWebAssembly = async () => early?.engine;

/** @type {import('../elements/worker/spawn.js').Way | undefined} */
export const siteWorker =
  early &&
  (() => {
    const { worker = new Worker(early.workerAddress) } = early;
    early.worker = undefined;
    return worker;
  });
