// The icon, a d20, as SVG and as PNG from the same polygons.
import { crc32, deflateSync } from 'node:zlib';

/** @typedef {[x: number, y: number]} Point */

export const GREEN = '#17664a';

// On a 100 by 100 grid, inside the circle that a launcher's mask always leaves.
/** @type {Point[]} */
const [top, right1, right2, bottom, left2, left1] = [
  [50, 13],
  [82, 31.5],
  [82, 68.5],
  [50, 87],
  [18, 68.5],
  [18, 31.5],
];
/** @type {Point[]} */
const [peak, right, left] = [
  [50, 27],
  [70, 61.5],
  [30, 61.5],
];

/** @type {[color: string, ...corners: Point[]][]} */
const FACETS = [
  ['#fffefb', peak, right, left],
  ['#d9efe3', peak, left, left1],
  ['#b2dfc8', peak, right1, right],
  ['#8fd0b0', left, right, bottom],
  ['#f0f8f2', top, peak, left1],
  ['#d9efe3', top, right1, peak],
  ['#b2dfc8', left1, left, left2],
  ['#74c19c', right1, right2, right],
  ['#74c19c', left2, left, bottom],
  ['#55ab83', right, right2, bottom],
];

export function iconSvg() {
  const facets = FACETS.map(([color, ...corners]) => `<path fill="${color}" d="M${corners.join(' ')}Z"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true"><rect width="100" height="100" rx="22" fill="${GREEN}"/>${facets.join('')}</svg>`;
}

/**
 * @param {number} x
 * @param {number} y
 */
function colorAt(x, y) {
  const side = (/** @type {Point} */ from, /** @type {Point} */ to) =>
    (to[0] - from[0]) * (y - from[1]) >= (to[1] - from[1]) * (x - from[0]);
  const facet = FACETS.find(([, a, b, c]) => side(a, b) && side(b, c) && side(c, a));
  return Number.parseInt((facet?.[0] ?? GREEN).slice(1), 16);
}

/**
 * @param {string} type
 * @param {Buffer} data
 */
function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** @param {number} size */
export function iconPng(size) {
  const stride = 1 + 3 * size;
  const pixels = Buffer.alloc(size * stride);
  const offsets = [
    [0.375, 0.125],
    [0.875, 0.375],
    [0.625, 0.875],
    [0.125, 0.625],
  ];
  for (let row = 0; row < size; row += 1) {
    for (let column = 0; column < size; column += 1) {
      const samples = offsets.map(([x, y]) => colorAt(((column + x) * 100) / size, ((row + y) * 100) / size));
      for (const channel of [0, 1, 2]) {
        const sum = samples.reduce((total, color) => total + ((color >> (16 - 8 * channel)) & 255), 0);
        pixels[row * stride + 1 + 3 * column + channel] = sum / samples.length;
      }
    }
  }
  // Width, height, 8 bits a channel, red-green-blue.
  const header = Buffer.from([0, 0, size >> 8, size & 255, 0, 0, size >> 8, size & 255, 8, 2, 0, 0, 0]);
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
  return Buffer.concat([
    signature,
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
