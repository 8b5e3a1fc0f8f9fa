// The built site in Chromium with the CPU slowed four times: from opening to the first result, and tasks while typing.
import { launchChromium } from '../browsers.js';
import { serve } from '../site/serve.js';
import { writeSite } from '../site/write.js';

/** @import { Browser, Page } from 'playwright-core' */

const SLOWDOWN = 4;
const OPENINGS = 5;

/** @type {[name: string, link: string, element: string, result: string][]} */
const OPENED = [
  ['Convert: 2 1 5 6, Calculate', '#/convert?v=1&to=10', 'radice-converter', '[part=result]'],
  ['Roll: 4d6kh3+2', '#/roll?v=1&formula=4d6kh3%2B2', 'radice-roller', '[part=result]'],
  ['Odds: 4d6kh3', '#/odds', 'radice-odds', '.figures'],
];

/** @type {[name: string, link: string, texts: string[]][]} */
const TYPED = [
  ['Convert: rolls', '#/convert?v=1&auto=', ['2\n1\n5\n6\n3\n3\n4\n1\n6\n2\n']],
  ['Roll: formulas', '#/roll', ['4d6kh3+2\n', '10d10!kh5\n', '6#4d6dl1\n']],
  ['Odds: formulas', '#/odds', ['100d100', '1000d6', '1d10000', '10d10!!kh5, 50d20kh25']],
];

/**
 * Runs in the page. It acts as soon as there is something to act on, so that no time of the driver's is counted.
 * @param {string[]} selectors
 */
function timeFirstResult([element, result]) {
  const wait = () => new Promise(requestAnimationFrame);
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement | null | undefined} */ (
      document.querySelector(element)?.shadowRoot?.querySelector(selector)
    );
  const measure = async () => {
    while (!find('[part=input]')) await wait();
    const rolls = find('textarea');
    if (rolls) Object.assign(rolls, { value: '2 1 5 6' }).dispatchEvent(new Event('input'));
    find('.primary')?.click();
    while (!find(result)) await wait();
    await wait();
    return performance.now();
  };
  Object.assign(window, { firstResult: measure() });
}

/**
 * A first visit: nothing is cached.
 * @template Figure
 * @param {Browser} browser
 * @param {(page: Page) => Promise<Figure>} measure
 */
async function onSlowPhone(browser, measure) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const page = await context.newPage();
  // A new window keeps the browser itself busy for a moment.
  await page.waitForTimeout(1500);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return measure(page).finally(() => context.close());
}

/**
 * @param {Page} page
 * @param {string[]} texts
 * @returns {Promise<number>} The longest task in milliseconds, or 0 if none reached 50, the least that browsers report.
 */
async function longestTask(page, texts) {
  await page.locator('.formula, textarea').first().focus();
  await page.waitForTimeout(1500);
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
      type: 'longtask',
    });
    return durations;
  });
  for (const text of texts) {
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type(text, { delay: 120 });
    await page.waitForTimeout(1500);
  }
  return Math.max(...(await tasks.jsonValue()));
}

export async function benchPage() {
  const server = await serve(await writeSite());
  const browser = await launchChromium();
  try {
    console.log(
      `\nThe page, CPU slowed ${SLOWDOWN} times. From opening to the first result (median of ${OPENINGS}; target under 1,000 ms)`,
    );
    for (const [name, link, ...selectors] of OPENED) {
      const open = async (/** @type {Page} */ page) => {
        await page.addInitScript(timeFirstResult, selectors);
        await page.goto(server.url + link);
        return Number(await page.evaluate('firstResult'));
      };
      const times = [];
      while (times.length < OPENINGS) times.push(await onSlowPhone(browser, open));
      console.log(`  ${name.padEnd(30)}${Math.round(times.sort((a, b) => a - b)[OPENINGS >> 1])} ms`);
    }
    console.log('The longest task while typing (target at most 100 ms)');
    for (const [name, link, texts] of TYPED) {
      const longest = await onSlowPhone(browser, (page) =>
        page.goto(server.url + link).then(() => longestTask(page, texts)),
      );
      console.log(`  ${name.padEnd(30)}${Math.round(longest) || 'under 50'} ms`);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
