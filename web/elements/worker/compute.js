// A few workers, shared by every element on the page. Where none can start, jobs run on the main thread.

import { radice } from '../../lib/api.js';
import { pause } from '../shared/pause.js';
import { isSmallDevice } from './device.js';
import { perform } from './jobs.js';
import { spawn, ways } from './spawn.js';

/** @import { Attempt } from '../shared/problem.js' */
/** @import { Job, Jobs } from './jobs.js' */
/** @typedef {{ job: Job, signal: AbortSignal, settle: (answer: Attempt<any> | undefined) => void }} Task */

/** Each worker may take a whole budget of memory, and a phone has room for one. */
const mostWorkers = () => (isSmallDevice() ? 1 : 3);
/** A cancelled job may finish within this time, which is cheaper than starting another worker. */
const GRACE_MS = 150;
/** The engine's memory never shrinks, so a worker that has grown past this is ended, and the next job starts another. */
const MOST_BYTES_KEPT = 100_000_000;

/** @type {Task[]} */
let queue = [];
/** @type {Set<Runner>} */
const runners = new Set();
let runningHere = false;

class Runner {
  ready = false;
  /** @type {Task | undefined} */
  task;
  #worker = spawn();

  constructor() {
    this.#worker.onmessage = ({ data }) => (this.ready ? this.#receive(data) : this.#start(data));
    this.#worker.onmessageerror = () => this.#fail();
    this.#worker.onerror = (event) => {
      event.preventDefault();
      if (this.ready) this.#fail();
      else this.#start(false);
    };
  }

  /** @param {boolean} ready */
  #start(ready) {
    this.ready = ready;
    if (!ready) {
      ways.shift();
      this.#stop();
    }
    dispatch();
  }

  /** @param {Task} task */
  run(task) {
    this.task = task;
    this.#worker.postMessage(task.job);
  }

  /** @param {Task} task */
  cancel(task) {
    setTimeout(() => {
      if (this.task !== task) return;
      this.#stop();
      dispatch();
    }, GRACE_MS);
  }

  /** @param {{ answer: Attempt<unknown>, memoryUsed: number }} message */
  #receive({ answer, memoryUsed }) {
    if (memoryUsed > MOST_BYTES_KEPT) this.#stop();
    this.#finish(answer);
  }

  /** @param {Attempt<unknown>} answer */
  #finish(answer) {
    this.task?.settle(answer);
    this.task = undefined;
    dispatch();
  }

  #fail() {
    this.#stop();
    this.#finish({ problem: { code: 'limit', message: 'This device could not finish that. Try something smaller.' } });
  }

  #stop() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    runners.delete(this);
  }
}

async function runHere() {
  if (runningHere) return;
  runningHere = true;
  try {
    while (queue.length > 0) {
      await pause();
      const task = queue.shift();
      task?.settle(perform(radice, task.job));
    }
  } finally {
    runningHere = false;
  }
}

function dispatch() {
  for (const runner of runners) {
    const task = runner.ready && !runner.task ? queue.shift() : undefined;
    if (task) runner.run(task);
  }
  if (queue.length === 0) return;
  // A worker that is starting, or whose job was cancelled, is about to be free.
  const soonFree = [...runners].some((runner) => !runner.ready || runner.task?.signal.aborted);
  if (!soonFree && runners.size < mostWorkers()) addRunner();
  if (runners.size === 0) runHere();
}

function addRunner() {
  while (ways.length > 0) {
    try {
      return runners.add(new Runner());
    } catch {
      ways.shift();
    }
  }
}

/**
 * Does a slow call off the page's thread. The engine must have started.
 * @template {keyof Jobs} Name
 * @param {AbortSignal} signal
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} args
 * @returns {Promise<Attempt<ReturnType<Jobs[Name]>> | undefined>} Nothing if it was cancelled.
 */
export function compute(signal, name, ...args) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(undefined);
    const cancel = () => {
      queue = queue.filter((other) => other !== task);
      for (const runner of runners) if (runner.task === task) runner.cancel(task);
      resolve(undefined);
    };
    /** @type {Task} */
    const task = {
      job: { name, args },
      signal,
      settle(answer) {
        signal.removeEventListener('abort', cancel);
        resolve(answer);
      },
    };
    signal.addEventListener('abort', cancel, { once: true });
    queue.push(task);
    dispatch();
  });
}
