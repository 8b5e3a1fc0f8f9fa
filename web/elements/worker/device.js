/** @type {MediaQueryList | undefined} */
let touch;

/** Whether this is a phone, a tablet or a small computer, whose browser ends a page that takes much memory. */
export function isSmallDevice() {
  touch ??= matchMedia('(pointer: coarse)');
  // Only Chromium tells the memory, in gigabytes.
  return touch.matches || Reflect.get(navigator, 'deviceMemory') <= 2;
}
