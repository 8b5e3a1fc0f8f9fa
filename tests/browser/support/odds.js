// What the tests of the Odds view share.
import { parseLink } from '../../../web/elements/shared/link.js';
import { downloaded, eventually, field, press } from './chromium.js';

export const DESKTOP = { viewport: { width: 1360, height: 900 } };
export const TOUCH = { hasTouch: true, isMobile: true };

const linkTo = (settings) => `#/odds?${new URLSearchParams({ v: 1, ...settings })}`;
export const oddsOpener = (site, usual) => (t, settings, options) =>
  site.open(t, linkTo(settings), { ...usual, ...options });
export const visit = (page, settings) => page.goto(new URL(linkTo(settings), page.url()).href);
export const setting = (page, name) => () => parseLink(new URL(page.url()).hash).settings?.[name];

export const statistics = (page) => page.locator('[part=figures]').first();
export const readout = (page) => page.locator('.readout');
export const rowsOf = (page, name) => page.getByRole('table', { name, exact: true }).locator('tbody tr');

/** Waits until the fields hold these texts. */
export function hasTexts(page, expected) {
  const textOf = (editor) =>
    editor.value ??
    Array.from(editor.querySelectorAll('.cm-line'), (line) =>
      line.querySelector('.cm-placeholder') ? '' : line.textContent,
    ).join('\n');
  const editors = page.getByRole('textbox', { name: /^Formula/ });
  return eventually(async () => Promise.all((await editors.all()).map((editor) => editor.evaluate(textOf))), expected);
}

/** A field, once CodeMirror has taken the place of its text area. */
export async function editor(page, name = 'Formula') {
  await field(page, name).and(page.locator('[contenteditable]')).waitFor();
  return field(page, name);
}

export const write = async (page, text, name) => (await editor(page, name)).fill(text);

/** The file's name, and then its lines. */
export async function csvOf(page, button = 'Export CSV') {
  const { name, text } = await downloaded(page, () => press(page, button));
  return [name, ...text.trimEnd().split('\r\n')];
}

export async function svgOf(page) {
  const { name, text } = await downloaded(page, () => press(page, 'Export SVG'));
  const read = (markup) => {
    const parsed = new DOMParser().parseFromString(markup, 'image/svg+xml');
    const all = (selector) => [...parsed.querySelectorAll(selector)];
    const { namespaceURI, dataset } = parsed.documentElement;
    return {
      sound: namespaceURI === 'http://www.w3.org/2000/svg' && all('parsererror, script').length === 0,
      version: dataset?.radiceVersion,
      title: parsed.title,
      shapes: all('.bars, .trace, .layer, .shade').map((shape) => shape.classList[0]),
      text: all('text')
        .map(({ textContent }) => textContent)
        .join('|'),
    };
  };
  return { name, ...(await page.evaluate(read, text)) };
}

/** For an `init` script: no worker hears of the first job of this name, which so takes as long as any could. */
export function stickOnce(name) {
  window.Worker = class extends Worker {
    postMessage(job) {
      if (job.name === name && !window.stuck) window.stuck = this;
      else super.postMessage(job);
    }
    terminate() {
      window.ended = this === window.stuck;
      super.terminate();
    }
  };
}
