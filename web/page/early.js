// Takes over the work that loader.js has begun. On the hosted site, this stands in the place of web/engine/unpack.js.

/**
 * @typedef {object} Early
 * @property {Promise<WebAssembly.Module>} [engine] There is none where WebAssembly is off.
 * @property {() => void} prepareWorker Starts a worker ahead of need, unless one has been started.
 * @property {import('../elements/worker/spawn.js').Way} takeWorker Gives that worker, and after it new ones.
 */

/** @type {Early | undefined} The site as one script has none. */
export const early = Reflect.get(window, 'radiceEarly');

export const getWebAssembly = async () => early?.engine;
