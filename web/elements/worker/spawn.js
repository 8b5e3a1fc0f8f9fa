/** Bundlers know this exact form. The one-file builds replace this module, to start the worker from a Blob. */
export const spawn = () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
