// What the tests share that run in Chromium, Firefox and WebKit.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { missingBrowsers } from '../../../scripts/browsers.js';
import { DRIVERS } from './drivers.js';
import { seedRandomness } from './seed.js';

/** Defines the same tests for each engine. `define` gets a driver, which has its methods once the tests run. */
export function inEachEngine(define) {
  for (const [engine, start] of Object.entries(DRIVERS)) {
    if (missingBrowsers().includes(engine)) {
      test(engine, { skip: !process.env.CI && `NOT RUN: ${engine} is not installed` }, () =>
        assert.fail(`${engine} is not installed`),
      );
      continue;
    }
    describe(engine, () => {
      const driver = {};
      before(async () => Object.assign(driver, await start()));
      after(() => driver.close?.());
      define(driver);
    });
  }
}

/** WebDriver can't read every engine's console, so each page reports on itself. Only a reload finds anything stored. */
function watch() {
  if (performance.getEntriesByType('navigation')[0].type !== 'reload') {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
  }
  window.faults = [];
  window.workerAnswers = 0;
  const report = (fault) => window.faults.push(String(fault));
  for (const level of ['error', 'warn']) console[level] = (...parts) => report(parts.join(' '));
  addEventListener(
    'error',
    (event) => report(event.message ?? `could not load ${event.target.src ?? event.target.href}`),
    true,
  );
  addEventListener('unhandledrejection', (event) => report(event.reason));
  addEventListener('securitypolicyviolation', (event) =>
    report(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries())
      if (/^https?:/.test(name) && !name.startsWith(`${location.origin}/`)) report(name);
  }).observe({ type: 'resource', buffered: true });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => data.memoryUsed && window.workerAnswers++);
    }
  };
}

/** The watcher goes before the page's policy, which so stays as it was built. `first` is a script to run before it. */
export const watched = (page, first = '') =>
  String(page).replace(
    /<meta http-equiv="Content-Security-Policy"/,
    (meta) => `<script>${first}(${watch})();(${seedRandomness})('radice')</script>${meta}`,
  );

/** Fails if the watcher of the present page has seen anything go wrong. */
export const assertNoFaults = async (driver) => assert.deepEqual(await driver.evaluate(() => window.faults), []);
