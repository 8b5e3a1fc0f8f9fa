// A designer's afternoon in Chromium, Firefox and WebKit, on the served site and in the offline file.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { readFiles, serve } from '../../scripts/site/serve.js';
import { dist } from '../../scripts/site/write.js';
import { eventually, hostPage } from './support/chromium.js';
import { assertNoFaults, inEachEngine, watched } from './support/engines.js';

/** Runs in the page. It keeps what would be saved or copied. */
function keepOutput() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    if (blob.type === 'image/png') window.picture = blob;
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
  const writeText = async (text) => Object.assign(window, { copied: text });
  Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
}

/** Runs in the page: the control of a role that has this name. WebDriver has no such search of its own. */
function find([role, name]) {
  const selector = { button: 'button', editor: '[role=textbox]', field: 'input[type=text]' }[role];
  const all = document.querySelector('radice-odds')?.shadowRoot?.querySelectorAll(selector) ?? [];
  const nameOf = (each) => each.getAttribute('aria-label') ?? (each.closest('label') ?? each).textContent.trim();
  const control = [...all].find((each) => nameOf(each) === name && !each.disabled);
  control?.scrollIntoView({ block: 'center' });
  return control ?? null;
}

function read(selector) {
  const all = document.querySelector('radice-odds')?.shadowRoot?.querySelectorAll(selector) ?? [];
  // biome-ignore lint/performance/useDomNodeTextContent: the cells of a row must be read with spaces between them.
  return Array.from(all, (each) => each.innerText.replace(/\s+/g, ' ').trim()).join(' ');
}

/** Runs in the page: the saved PNG's width, and whether it has the first series' green. */
async function readPicture() {
  const image = await createImageBitmap(window.picture);
  const { width, height } = image;
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, height / 2, width, height / 2).data.buffer);
  return [width, pixels.includes(0xff668a2b)];
}

function designerAt(driver) {
  const ready = async (role, name) => {
    await eventually(async () => Boolean(await driver.evaluate(find, [role, name])), true);
    return [role, name];
  };
  return {
    press: async (name) => driver.click(find, await ready('button', name)),
    type: async (role, name, text) => driver.type(find, await ready(role, name), text),
    sees: (selector, expected) => eventually(() => driver.evaluate(read, selector), expected),
  };
}

/** Long enough for the link to be compressed. */
const REMARK = `\\ ${'(keep the best) '.repeat(14)}\\`;

async function spendAfternoon(driver, address) {
  const { press, type, sees } = designerAt(driver);
  await driver.goto(`${address}#/odds?v=1&formula=`);

  await type('editor', 'Formula', `${REMARK} loop N over {2..6} { output [highest 2 of Nd6] named "[N] dice" }`);
  await press('Read it as AnyDice');
  await sees('.token-keyword', 'loop over output named');
  await press('Summary');
  await sees('.overview tbody tr:first-child', /^2 dice 7 2\.42 /);
  await press('Bars');
  await press('At least');
  await sees('.card:first-child tbody tr:last-child', '12 2.78%');

  await press('Chart');
  await press('Add a formula to compare');
  await type('editor', 'Formula 2', 'n = 2..6; 2d6 + n - 2 # Flat');
  await press('Add a formula to compare');
  await type('editor', 'Formula 3', 'n = 2..6; 2 * (n)d6kh1 # Doubled');
  await sees('.readout', /At n = 4 \[highest 2 of Nd6\] 9\.34 Flat 9 Doubled 10\.49/);
  await press('Export PNG');
  await eventually(() => driver.evaluate(readPicture), [1600, true]);
  await type('field', 'Name of the document', 'Pools');
  await press('Copy link');
  await sees('.exports', /Copied/);
  const link = await driver.evaluate(() => window.copied);
  assert.match(link, /#\/odds\?v=3&z=[\w-]+$/);

  await press('Documents');
  await press('New document');
  await type('editor', 'Formula', 'first = d6; best(fi');
  await sees('[role=option][aria-selected]', /^first /);
  await type('editor', 'Formula', 'rst[Keep], d6[Reroll])');
  await sees('.advice', /Reroll up to 3\. Keep from 4/);
  await press('Strategy');
  await sees('.sorted tbody tr:first-child', /^1 Reroll 3\.5 Keep: 1$/);
  await assertNoFaults(driver);

  await driver.reload();
  await sees('.advice', /Keep from 4/);
  await driver.goto('about:blank');
  await driver.goto(link);
  await sees('.readout', /9\.34 Flat 9 Doubled 10\.49/);

  await driver.evaluate(() => location.assign('#/odds?v=1&show=summary&formula='));
  await sees('.vacant', /^Type a formula/);
  await type('editor', 'Formula', '&{template:default} {{attack=[[1d20+@{str}]]}}');
  await press('Read it as Roll20');
  await type('field', 'str', '12');
  await sees('.overview tbody', /^attack 22\.5 /);

  await driver.evaluate(() => location.assign('#/odds?v=1&formula=2d10000000'));
  await press('Estimate it');
  await sees('[part=figures]', /^Mean [\d,.]+ ± /);
  await assertNoFaults(driver);
}

const files = readFiles(dist);
const withOutput = (page) => watched(page, `(${keepOutput})();`);
const PAGES = { 'the site': 'site.html', 'the offline file': 'offline.html' };
let server;

before(async () => {
  const pages = { 'site.html': withOutput(files['index.html']), 'offline.html': withOutput(files['radice.html']) };
  pages['embed.html'] = watched(hostPage('<radice-odds formula=""></radice-odds>'));
  server = await serve({ ...files, ...pages }, { base: '/dice/' });
});
after(() => server?.close());

inEachEngine((driver) => {
  for (const [place, page] of Object.entries(PAGES)) {
    test(`brings over a program, compares it, finds a best play and shares it, in ${place}`, {
      timeout: 300_000,
    }, async () => {
      await driver.goto('about:blank');
      await spendAfternoon(driver, `${server.url}${page}`);
    });
  }

  test('an embed fetches the editor under a strict policy', { timeout: 300_000 }, async () => {
    const { type, sees } = designerAt(driver);
    await driver.goto(`${server.url}embed.html`);
    await eventually(() => driver.evaluate(read, '.vacant'), /./);
    await driver.evaluate(() => document.querySelector('radice-odds').shadowRoot.querySelector('textarea').focus());
    await type('editor', 'Formula', '2d6+1');
    await sees('.token-dice', '2d6');
    await sees('[part=figures]', /^Mean 8 /);
    await assertNoFaults(driver);
  });
});
