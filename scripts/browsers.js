// Finds the browsers that the tests drive, and installs them where it can.
import { existsSync } from 'node:fs';
import { onPath, run, Stop } from './lib/run.js';
import { toolPath } from './lib/toolchain.js';

/**
 * @param {string} setting An environment variable that overrides the search.
 * @param {string[]} candidates Names on PATH, or whole paths.
 */
function find(setting, candidates) {
  const chosen = process.env[setting];
  return (chosen ? [chosen] : candidates)
    .map((name) => (/[\\/]/.test(name) ? name : onPath(name)))
    .find((path) => path && existsSync(path));
}

/** The programs that each engine needs. One that is undefined is missing. */
export const findBrowsers = () => ({
  Chromium: {
    browser: find('RADICE_CHROMIUM', [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ]),
  },
  Firefox: {
    browser: find('RADICE_FIREFOX', ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox']),
    driver: find('RADICE_GECKODRIVER', [toolPath('geckodriver'), 'geckodriver']),
  },
  WebKit: { driver: find('RADICE_WEBKITDRIVER', ['WebKitWebDriver']), display: find('RADICE_XVFB', ['Xvfb']) },
});

/** @type {Record<string, string[]>} */
const DEBIAN_PACKAGES = { Chromium: ['chromium'], Firefox: ['firefox-esr'], WebKit: ['webkit2gtk-driver', 'xvfb'] };

export const missingBrowsers = () =>
  Object.entries(findBrowsers()).flatMap(([name, programs]) => (Object.values(programs).every(Boolean) ? [] : name));

/** @param {string[]} packages */
async function install(packages) {
  const isRoot = process.getuid?.() === 0;
  // sudo may ask for a password, which only a terminal can give.
  const sudo = isRoot ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['-n'])];
  if (!onPath('apt-get') || (!isRoot && !onPath('sudo'))) return;
  console.log(`Installing ${packages.join(', ')} with apt-get`);
  for (const task of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    const [program, ...args] = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', ...task];
    await run(program, args, { quiet: true }).catch((error) => console.error(error.message));
  }
}

/**
 * Makes sure of Chromium, or with `all` of every engine.
 * @param {{ all?: boolean }} [options]
 * @returns {Promise<string[]>} The engines that can't run.
 */
export async function ensureBrowsers({ all = false } = {}) {
  const lacking = () => missingBrowsers().filter((name) => all || name === 'Chromium');
  const packages = () => lacking().flatMap((name) => DEBIAN_PACKAGES[name]);
  if (lacking().length > 0) await install(packages());
  if (lacking().length > 0) {
    throw new Stop(
      `The browser tests need ${lacking().join(' and ')}, which could not be installed. On Debian: sudo apt-get install ${packages().join(' ')}.\n` +
        'Elsewhere, install Chromium or Chrome and put it on PATH, or set RADICE_CHROMIUM to the program.',
    );
  }
  return missingBrowsers();
}

/** Starts Chromium, with no traffic of its own. Playwright sees to the sandbox flag. */
export async function launchChromium() {
  const executablePath = findBrowsers().Chromium.browser;
  if (!executablePath) throw new Stop('Chromium was not found. `npm test` installs it; or set RADICE_CHROMIUM.');
  const { chromium } = await import('playwright-core');
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  return chromium.launch({ executablePath, args });
}
