// The SVG of a plot. Colours are attributes, so that an exported file has them; on the page, classes override them.

import { css, html, nothing, svg, unsafeCSS } from 'lit';
import { COLORS } from '../shared/theme.js';

/** @import { Plot } from './plot.js' */

const SERIES_COLORS = Object.entries(COLORS).flatMap(([name, [light]]) => (name.startsWith('series') ? light : []));
/** After the six colours come the same six again, paler, and then all twelve repeat. */
export const MOST_COLORS = 2 * SERIES_COLORS.length;
export const INK = COLORS.text[0];

export const chartStyles = css`
  .chart { position: relative; border-radius: 6px; touch-action: pan-y; -webkit-user-select: none; user-select: none; cursor: crosshair; }
  .chart svg { display: block; width: 100%; }
  .chart text { fill: var(--_muted); }
  .chart .grid { stroke: var(--_border); }
  .chart .bars { fill: var(--_color); stroke: var(--_color); }
  .chart .trace { stroke: var(--_color); }
  .chart .layer, .chart .shade { fill: var(--_color); stroke: var(--_background); }
  .chart text.figure { fill: var(--_text); }
  .chart .curve, .chart .cursor { stroke: var(--_text); }
  .chart .mark { fill: var(--_text); stroke: var(--_background); }
  .chart .band { fill: var(--_text); stroke: var(--_text); }
  ${unsafeCSS(SERIES_COLORS.map((_, index) => `.series-${index} { --_color: var(--_series-${index + 1}); }`).join(' '))}
  .swatch { display: inline-block; flex: none; width: 0.8em; height: 0.8em; margin-right: 0.4em; border-radius: 3px; background: var(--_color); forced-color-adjust: none; }
  .name { display: inline-block; max-width: 100%; overflow: hidden; text-overflow: ellipsis; vertical-align: bottom; white-space: nowrap; }
  .swatch.pale { opacity: 0.45; }
  .readout { min-height: 2.9em; font-size: 0.875em; overflow-wrap: anywhere; }
  .bar-list { display: grid; gap: 2px; list-style: none; padding: 0; }
  .bar-list .entry {
    display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 2px 10px; align-items: center; align-content: center;
    width: 100%; min-height: 44px; padding: 4px 8px; border: 1px solid transparent; border-radius: 8px;
    background: none; color: inherit; font-weight: 400; text-align: left; overflow-wrap: anywhere;
  }
  .bar-list .entry[aria-current='true'] { border-color: var(--_accent); background: var(--_tint); }
  .bar-list .result { grid-column: 1 / -1; font-weight: 600; }
  .bar-list.single .result { grid-area: 1 / 1; }
  .bar-list.single .share { grid-area: 1 / 2; }
  .bar-list.single svg { grid-area: 2 / 1 / 3 / 3; }
  .bar-list svg { display: block; width: 100%; height: 10px; fill: var(--_color); }
  .bar-list .share { min-width: 4.2em; font-size: 0.875em; text-align: right; }
`;

/**
 * What gives a colour, by its number: a class for the page, and attributes for a file.
 * @param {number} color
 */
export const paintOf = (color) => ({
  name: `series-${color % SERIES_COLORS.length}`,
  hex: SERIES_COLORS[color % SERIES_COLORS.length],
  opacity: color % MOST_COLORS < SERIES_COLORS.length ? 1 : 0.45,
});

/** @param {number} color */
export function swatchView(color) {
  const { name, opacity } = paintOf(color);
  return html`<span class="swatch ${name}${opacity < 1 ? ' pale' : ''}"></span>`;
}

/** Dots closer than this would run together. */
const DOT_ROOM = 9;

/** @param {Plot} plot */
function seriesDrawing(plot) {
  const { series, colors, shape } = plot.data;
  const bands = shape === 'bands' ? plot.bands() : [];
  const crowded = series.length > MOST_COLORS;
  // The more lines, the thinner, so that their shapes still show through each other.
  const thickness = Math.max(0.6, Math.min(2, 6 / Math.sqrt(series.length))).toFixed(1);
  return series.map((_, index) => {
    const { name, hex, opacity } = paintOf(colors?.[index] ?? index);
    if (shape === 'bands') {
      return svg`<path class="layer ${name}" fill=${hex} fill-opacity=${opacity} stroke="#ffffff"
        stroke-width=${plot.slot < DOT_ROOM ? 0 : 1} d=${bands[index]}/>`;
    }
    if (shape === 'lines') {
      return svg`<g class="trace ${name}" fill="none" stroke=${hex} opacity=${opacity} stroke-linecap="round" stroke-linejoin="round">
        <path stroke-width=${thickness} d=${plot.line(index)}/>
        ${plot.slot < DOT_ROOM || crowded ? nothing : svg`<path stroke-width="7" d=${plot.dots(index)}/>`}
      </g>`;
    }
    const [fill, outline] = plot.sideBySide ? [opacity, 0] : [0.16, 1.75];
    return svg`<path class="bars ${name}" fill=${hex} fill-opacity=${fill}
      stroke=${hex} stroke-width=${outline} stroke-linejoin="round" d=${plot.bars(index)}/>`;
  });
}

/**
 * A whisker through each point that is only estimated.
 * @param {Plot} plot
 */
const marginsDrawing = (plot) =>
  plot.data.margins?.map((margins, index) =>
    margins
      ? svg`<path class="curve margin" fill="none" stroke=${INK} stroke-width="1" d=${plot.whiskers(index)}/>`
      : nothing,
  ) ?? nothing;

/** @param {Plot} plot */
export function plotDrawing(plot) {
  return svg`<g font-size="11" fill=${COLORS.muted[0]}>
      ${plot.yTicks.map(
        ({ y, text }) => svg`<path class="grid" stroke=${COLORS.border[0]} d="M${plot.left} ${y}H${plot.right}"/>
          <text x=${plot.left - 5} y=${y + 4} text-anchor="end">${text}</text>`,
      )}
      ${plot.xTicks.map(({ x, text, anchor }) => svg`<text x=${x} y=${plot.bottom + 16} text-anchor=${anchor}>${text}</text>`)}
    </g>
    ${seriesDrawing(plot)}${marginsDrawing(plot)}`;
}

/** @param {string} path */
export const curveDrawing = (path) =>
  svg`<path class="curve" fill="none" stroke=${INK} stroke-width="1.5" stroke-dasharray="5 3" d=${path}/>`;
