// What the tests of the Draw view share.
import { buttonOf, eventually, listen, shows } from './chromium.js';

export const ITEMS = 'Items, one on each line';
export const ROLLS = '3516242615435126634125536142263541152643461325524613315264';
export const SMALL_PHONE = { hasTouch: true, viewport: { width: 360, height: 640 } };

export const verdictIn = (draw) => draw.getByRole('status', { name: 'Verdict' });
export const countIs = (draw, count) => shows(draw.locator('[part=figures]'), new RegExp(`entered ${count}$`));

/** Waits until the draw asks for this, or shows it as its result. */
export const ask = (draw, expected) => shows(draw.getByRole('status', { name: 'The draw' }), expected);

/** Waits until all of something is on a small phone's screen, above the site's tabs. */
export const inSight = (locator) =>
  eventually(async () => {
    const { y, height } = await locator.boundingBox();
    return y >= 0 && y + height <= SMALL_PHONE.viewport.height - 64 ? 'in sight' : `from ${y} to ${y + height}`;
  }, 'in sight');

export const drawOpener =
  (site) =>
  async (t, settings, options = { init: listen }) => {
    const page = await site.open(t, `#/draw?${new URLSearchParams({ v: 1, ...settings })}`, options);
    const draw = page.locator('radice-draw');
    await buttonOf(draw, 'Enter rolls').waitFor();
    return { page, draw, result: draw.locator('[part=result]') };
  };
