// The SVG of a plot. Colours are attributes, so that an exported file has them; on the page, classes override them.

import { css, svg, unsafeCSS } from 'lit';
import { COLORS } from '../shared/theme.js';

/** @import { Plot } from './plot.js' */

export const SERIES_COLORS = Object.entries(COLORS).flatMap(([name, [light]]) =>
  name.startsWith('series') ? light : [],
);
export const INK = COLORS.text[0];

export const chartStyles = css`
  .chart { position: relative; border-radius: 6px; touch-action: pan-y; user-select: none; -webkit-user-select: none; cursor: crosshair; }
  .chart svg { display: block; width: 100%; }
  .chart text { fill: var(--_muted); }
  .chart .grid { stroke: var(--_border); }
  .chart .bars { fill: var(--_color); stroke: var(--_color); }
  .chart .curve, .chart .cursor { stroke: var(--_text); }
  .chart .mark { fill: var(--_text); stroke: var(--_background); }
  .chart .band { fill: var(--_text); stroke: var(--_text); }
  ${unsafeCSS(SERIES_COLORS.map((_, index) => `.series-${index} { --_color: var(--_series-${index + 1}); }`).join(' '))}
  .swatch { display: inline-block; flex: none; width: 0.8em; height: 0.8em; margin-right: 0.4em; border-radius: 3px; background: var(--_color); forced-color-adjust: none; }
  .readout { min-height: 2.9em; font-size: 0.9em; overflow-wrap: anywhere; }
`;

/** @param {Plot} plot */
export function plotDrawing(plot) {
  const [opacity, outline] = plot.sideBySide ? [1, 0] : [0.16, 1.75];
  return svg`<g font-size="11" fill=${COLORS.muted[0]}>
      ${plot.yTicks.map(
        ({ y, text }) => svg`<path class="grid" stroke=${COLORS.border[0]} d="M${plot.left} ${y}H${plot.right}"/>
          <text x=${plot.left - 5} y=${y + 4} text-anchor="end">${text}</text>`,
      )}
      ${plot.xTicks.map(({ x, text, anchor }) => svg`<text x=${x} y=${plot.bottom + 16} text-anchor=${anchor}>${text}</text>`)}
    </g>
    ${plot.data.series.map(
      (_, index) =>
        svg`<path class="bars series-${index}" fill=${SERIES_COLORS[index]} fill-opacity=${opacity}
          stroke=${SERIES_COLORS[index]} stroke-width=${outline} stroke-linejoin="round" d=${plot.bars(index)}/>`,
    )}`;
}

/** @param {string} path */
export const curveDrawing = (path) =>
  svg`<path class="curve" fill="none" stroke=${INK} stroke-width="1.5" stroke-dasharray="5 3" d=${path}/>`;
